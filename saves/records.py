"""How each person has done: by set-up, and against each friend. Worked out from finished games."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from core.engine.log import YOU
from core.engine.words import fold
from core.games import GAMES
from saves.storage.rows import GameRow

RECENT_SCORES = 20
_STAND_INS = (YOU, "P1")
"""What the user is called before they give a name: alone, and among other people."""

_folded = lru_cache(maxsize=1024)(fold)


class Result(NamedTuple):
    """One person's part in a finished game."""

    row: GameRow
    seat: int
    name: str

    @property
    def is_honest(self) -> bool:
        """The marks are the game's, so one person's hint counts for all at that keyboard."""
        return not (self.row.hints or self.row.take_backs)

    @property
    def won(self) -> bool:
        return self.seat in self.row.winners

    @property
    def score(self) -> int | None:
        """A scenario has none, and nor has a game that was given up."""
        row = self.row
        if row.resigned is not None or (row.options and GAMES[row.game].scenario_in(row.options)):
            return None
        return row.scores[self.seat]

    @property
    def opponents(self) -> tuple[str, ...]:
        """The other seats' kinds, in order of the alphabet. Empty for the solo mode."""
        return tuple(sorted([s.kind for n, s in enumerate(self.row.seats) if n != self.seat]))

    def standing(self, seat: int) -> tuple[bool, bool, int]:
        """Of any seat; the higher the better. Whoever resigns is last, whatever the score."""
        return seat != self.row.resigned, seat in self.row.winners, self.row.scores[seat]


class Record(Struct, frozen=True, kw_only=True):
    name: str
    game: str
    opponents: tuple[str, ...]
    options: tuple[str, ...]
    is_honest: bool
    """Games with hints or take-backs have a record of their own."""
    played: int
    """A game that was given up counts here, but has no score."""
    won: int
    """A shared win counts."""
    best: int | None
    mean: float | None
    recent: tuple[Result, ...]
    """The latest games with a score, oldest first."""
    best_game: GameRow
    """The latest, if none has a score or a win."""
    hints: int
    take_backs: int
    earliest_win: int | None = None
    """The round. Only a scenario has one, and it has no scores: it is just won or lost."""

    @property
    def best_verdict(self) -> str:
        """What the rules said of the best solo game, such as its rank."""
        return "" if self.opponents or self.best is None else self.best_game.verdict


class Meeting(NamedTuple):
    result: Result
    friend: int
    """Their seat."""

    @property
    def place(self) -> int:
        """1 if the player finished ahead of the friend, -1 if behind, and 0 if level."""
        own, other = self.result.standing(self.result.seat), self.result.standing(self.friend)
        return (own > other) - (own < other)


class Rivalry(Struct, frozen=True):
    friend: str
    meetings: list[Meeting]
    """Oldest first."""

    def tally(self) -> tuple[int, int, int]:
        """How often the player was ahead, level and behind."""
        places = [meeting.place for meeting in self.meetings]
        return places.count(1), places.count(0), places.count(-1)


def results(rows: Iterable[GameRow], own_name: str = YOU) -> list[Result]:
    """From `Library.on_record()`. Games that the user played without a name are `own_name`'s."""
    return [
        Result(row, number, name_at(row, number, own_name))
        for row in rows
        for number, seat in enumerate(row.seats)
        if seat.is_person
    ]


def name_at(row: GameRow, seat: int, own_name: str) -> str:
    name = row.seats[seat].name
    if name in _STAND_INS and all(_folded(s.name) != _folded(own_name) for s in row.seats):
        return own_name
    return name


def by_person(found: Iterable[Result]) -> dict[str, list[Result]]:
    """Under the name as it was last spelt. Whoever played last comes first."""
    groups = _grouped((_folded(result.name), result) for result in found)
    return {group[-1].name: group for group in groups}


def records(found: Iterable[Result]) -> list[Record]:
    """The set-up that was played last comes first."""
    groups = _grouped(
        ((_folded(r.name), r.row.game, r.opponents, r.row.options, r.is_honest), r) for r in found
    )
    return [_record(group) for group in groups]


def rivalries(own: Iterable[Result], own_name: str = YOU) -> list[Rivalry]:
    """One person's, with each other person whom they have met. The last met comes first."""
    found: dict[str, Rivalry] = {}
    for result in own:
        for number, seat in enumerate(result.row.seats):
            if seat.is_person and number != result.seat:
                friend = name_at(result.row, number, own_name)
                earlier = found.pop(_folded(friend), None)
                found[_folded(friend)] = Rivalry(friend, earlier.meetings if earlier else [])
                found[_folded(friend)].meetings.append(Meeting(result, number))
    return list(reversed(found.values()))


def _grouped(keyed: Iterable[tuple[object, Result]]) -> list[list[Result]]:
    """The group that has the last result comes first."""
    groups: dict[object, list[Result]] = {}
    for key, result in keyed:
        groups[key] = group = groups.pop(key, [])  # This moves it to the end.
        group.append(result)
    return list(reversed(groups.values()))


def _record(group: Sequence[Result]) -> Record:
    last = group[-1]
    wins = [result.row for result in group if result.won]
    scored = [result for result in group if result.score is not None]
    scores = [result.row.scores[result.seat] for result in scored]
    earliest = None
    if GAMES[last.row.game].scenario_in(last.row.options):
        earliest = min(wins, key=lambda row: row.round, default=None)
    return Record(
        name=last.name,
        game=last.row.game,
        opponents=last.opponents,
        options=last.row.options,
        is_honest=last.is_honest,
        played=len(group),
        won=len(wins),
        best=max(scores, default=None),
        mean=sum(scores) / len(scores) if scores else None,
        recent=tuple(scored[-RECENT_SCORES:]),
        best_game=scored[scores.index(max(scores))].row if scores else earliest or last.row,
        hints=sum(result.row.hints for result in group),
        take_backs=sum(result.row.take_backs for result in group),
        earliest_win=earliest.round if earliest else None,
    )
