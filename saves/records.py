"""How each person has done, by game and set-up. Worked out from the finished games."""

from collections.abc import Iterable

from msgspec import Struct

from core.engine.words import fold
from core.games import GAMES
from saves.storage.rows import GameRow

RECENT_SCORES = 20


class Record(Struct, frozen=True, kw_only=True):
    name: str
    game: str
    opponents: tuple[str, ...]
    """The other seats' kinds, in order of the alphabet. Empty for the solo mode."""
    options: tuple[str, ...]
    played: int
    """A game that was given up counts here, but has no score."""
    won: int
    """A shared win counts."""
    best: int | None
    mean: float | None
    recent: tuple[int, ...]
    """The latest scores, oldest first."""
    best_verdict: str
    """What the rules said of the best solo game, such as its rank."""
    hints: int
    take_backs: int
    earliest_win: int | None = None
    """The round. Only a scenario has one, and it has no scores: it is just won or lost."""


def records(rows: Iterable[GameRow]) -> list[Record]:
    """From `Library.on_record()`. The set-up that was played last comes first."""
    groups: dict[tuple[str, str, tuple[str, ...], tuple[str, ...]], list[tuple[GameRow, int]]] = {}
    for row in rows:
        for number, seat in enumerate(row.seats):
            if seat.is_person:
                key = (fold(seat.name), row.game, _opponents(row, number), row.options)
                groups[key] = groups.pop(key, [])  # This moves it to the end.
                groups[key].append((row, number))
    return [_record(sittings) for sittings in reversed(groups.values())]


def _opponents(row: GameRow, seat: int) -> tuple[str, ...]:
    return tuple(sorted(other.kind for number, other in enumerate(row.seats) if number != seat))


def _record(sittings: list[tuple[GameRow, int]]) -> Record:
    last, last_seat = sittings[-1]
    is_scenario = GAMES[last.game].scenario_in(last.options)
    wins = [row.round for row, seat in sittings if seat in row.winners]
    played_out = [] if is_scenario else [pair for pair in sittings if pair[0].resigned is None]
    scored = [(row.scores[seat], row) for row, seat in played_out]
    scores = [score for score, _ in scored]
    best, best_row = max(scored, key=lambda pair: pair[0], default=(None, None))
    return Record(
        name=last.seats[last_seat].name,
        game=last.game,
        opponents=_opponents(last, last_seat),
        options=last.options,
        played=len(sittings),
        won=len(wins),
        best=best,
        mean=sum(scores) / len(scores) if scores else None,
        recent=tuple(scores[-RECENT_SCORES:]),
        best_verdict=best_row.verdict if best_row and len(best_row.seats) == 1 else "",
        hints=sum(row.hints for row, _ in sittings),
        take_backs=sum(row.take_backs for row, _ in sittings),
        earliest_win=min(wins, default=None) if is_scenario else None,
    )
