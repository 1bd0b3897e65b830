"""A game as lists show it."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from core.engine.match import Match, Seat
from core.games import GAMES
from saves.errors import Damaged

_JSON_COLUMNS = ("options", "seats", "scores", "winners")
_MARKS = ("finished", "practice", "guided", "shared")


class GameRow(Struct, frozen=True, kw_only=True):
    id: int
    game: str
    options: tuple[str, ...]
    seats: tuple[Seat, ...]
    to_act: int | None
    round: int
    scores: tuple[int, ...]
    rival_score: int | None
    """That of the printed solo opponent, if there is one that scores."""
    winners: tuple[int, ...]
    """Empty until the end, and in a game that was given up."""
    verdict: str
    moves: int
    finished: bool
    resigned: int | None
    practice: bool
    guided: bool = False
    hints: int
    take_backs: int
    shared: bool
    played_at: float
    last_line: str
    """The latest sentence of the log that everyone may read."""

    def __post_init__(self) -> None:
        seats = {None, *range(len(self.seats))}
        if self.game not in GAMES or not set(self.options) <= set(GAMES[self.game].options):
            raise ValueError("this release does not know its game or options")
        if (
            len(self.scores) != len(self.seats)
            or {self.to_act, self.resigned, *self.winners} - seats
        ):
            raise ValueError("its seats do not fit together")


def summarise(match: Match) -> dict[str, Any]:
    """The columns of the `games` table that follow from the match."""
    state, rival, people = match.state, match.state.rival(), match.people
    on_record = match.finished and people and not match.practice
    winners = state.winners() if match.resigned is None else []
    return {
        "game": state.game,
        "options": as_json(state.options),
        "seats": as_json(match.seats),
        "seed": str(match.seed),
        "steps": len(match.steps),
        "moves": match.move_count,
        "round": state.round,
        "to_act": match.to_act,
        "scores": as_json(state.scores()),
        "rival_score": rival.score if rival else None,
        "winners": as_json(winners),
        "verdict": state.verdict() if state.to_act is None else "",
        "last_line": _last_line(match),
        "person_moved": any(step.by_person for step in match.steps),
        "finished": match.finished,
        "won": people[0] in winners if on_record else None,
        "resigned": match.resigned,
        "practice": match.practice,
        "guided": match.guided,
        "hints": match.hints,
        "take_backs": match.take_backs,
    }


def read_row(columns: Mapping[str, Any]) -> GameRow:
    try:
        lists = {name: msgspec.json.decode(columns[name]) for name in _JSON_COLUMNS}
        marks = {name: bool(columns[name]) for name in _MARKS}
        return msgspec.convert({**columns, **lists, **marks}, GameRow)
    except (msgspec.MsgspecError, TypeError, ValueError, KeyError) as error:
        raise Damaged(str(error)) from error


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _last_line(match: Match) -> str:
    names = [seat.name for seat in match.seats]
    for step in reversed(match.steps):
        for line in reversed(step.lines):
            if line.visible_to(None):
                return line.sentence(names)
    return ""
