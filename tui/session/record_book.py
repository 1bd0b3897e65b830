"""All that Records show of one person, for one game or for all."""

from core.engine.words import count, fold, listing
from core.games import GAMES
from saves.library import Library
from saves.ratings import Rating, rating_in
from saves.records import Record, Result, Rivalry, by_person, records, results, rivalries
from tui.session.point_sources import Comparison, compare

_NONE_YET = "No records yet. Every game that you finish counts here, practice games apart."


class RecordBook:
    def __init__(self, library: Library) -> None:
        self._library, self._own_name = library, library.settings.name
        self._results = by_person(results(library.on_record(), self._own_name))
        self.people = sorted(self._results, key=lambda name: fold(name) != fold(self._own_name))
        """The user first."""
        self.person = self.people[0] if self.people else ""
        self.game = ""
        """Empty for all of them."""
        self._ratings: dict[tuple[str, str], Rating] = {}
        self._comparisons: dict[tuple[Result, ...], Comparison | None] = {}

    def next_person(self) -> None:
        self.person = self.people[(self.people.index(self.person) + 1) % len(self.people)]

    def games(self) -> list[Result]:
        """The latest first."""
        return self._chosen()[::-1]

    def records(self) -> list[Record]:
        """By game, and within it the latest first."""
        return sorted(records(self._chosen()), key=lambda record: list(GAMES).index(record.game))

    def rivalries(self) -> list[Rivalry]:
        return rivalries(self._chosen(), self._own_name)

    def rating(self, game: str) -> Rating:
        if (self.person, game) not in self._ratings:
            self._ratings[self.person, game] = rating_in(game, self._results[self.person])
        return self._ratings[self.person, game]

    def ratings(self) -> list[Rating]:
        """Those that have been earned."""
        return [rating for game in GAMES if (rating := self.rating(game)).games]

    def comparison(self, record: Record) -> Comparison | None:
        if record.recent not in self._comparisons:
            self._comparisons[record.recent] = compare(self._library, record)
        return self._comparisons[record.recent]

    def _chosen(self) -> list[Result]:
        return [r for r in self._results.get(self.person, ()) if self.game in ("", r.row.game)]


def why_empty(library: Library) -> str:
    guided, others = library.count_practice()
    games = [
        count(n, kind) for n, kind in ((guided, "guided game"), (others, "practice game")) if n
    ]
    if not games:
        return _NONE_YET
    return (
        f"So far you have played {listing(games)}. Practice is left out here, so that it costs "
        "nothing. Finish a game from Quick start or New game, and your records begin."
    )
