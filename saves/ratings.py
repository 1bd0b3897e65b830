"""A person's rating in one game, from their honest games against bots."""

from collections.abc import Iterable
from math import exp, sqrt
from typing import NamedTuple

from msgspec import Struct

from core.bots.ladder import SCALE, bot_ratings
from core.bots.levels import LEVELS
from saves.records import Result

START = 1200
PROVISIONAL = 10
"""The games before which a rating is only a first guess."""
OUTCLASSED = 500
"""A win over bots that are all so far below proves nothing, however often it is repeated."""
REMEMBERED = 500
"""Earlier games have faded to nothing, and would only take time."""

_DOUBT_AT_THE_START = 300
_DRIFT = 15
"""How far a person's strength may change from game to game."""
_SETTLING = 100
"""The first of the remembered games, in which the rating finds its level again."""


class Change(NamedTuple):
    result: Result
    before: int
    after: int


class Rating(Struct, frozen=True):
    game: str
    games: int
    """All that were rated."""
    history: list[Change]
    """Oldest first. A very long one lacks its start."""

    @property
    def value(self) -> int:
        return self.history[-1].after if self.history else START

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL

    @property
    def even_level(self) -> str:
        """The bot that comes closest to an even game."""
        bots = bot_ratings(self.game)
        return min(bots, key=lambda level: abs(bots[level] - self.value))

    def chance_against(self, level: str) -> float:
        return 1 / (1 + exp((bot_ratings(self.game)[level] - self.value) / SCALE))


def is_rated(result: Result) -> bool:
    opponents = result.opponents
    return result.is_honest and bool(opponents) and all(kind in LEVELS for kind in opponents)


def rating_in(game: str, own: Iterable[Result]) -> Rating:
    """From one person's results, oldest first. Each bot at the table counts as one opponent."""
    rated = [result for result in own if result.row.game == game and is_rated(result)]
    history = _rate(game, rated[-REMEMBERED:]) if rated else []
    return Rating(game, len(rated), history[_SETTLING if len(rated) > REMEMBERED else 0 :])


def _rate(game: str, rated: list[Result]) -> list[Change]:
    from openskill.models import BradleyTerryFull  # Home and a first game start without it.

    # With this beta its chances are Elo's, and with this gamma its doubt falls as in Glicko.
    model = BradleyTerryFull(
        START, _DOUBT_AT_THE_START, beta=SCALE / sqrt(2), gamma=lambda *_: 1, tau=_DRIFT
    )
    bots, person, history = bot_ratings(game), model.rating(), []
    for result in rated:
        seats, before = result.row.seats, person.mu
        standings = [result.standing(seat) for seat in range(len(seats))]
        ranks: list[float] = [sum(other > own for other in standings) for own in standings]
        is_easy = all(bots[level] < before - OUTCLASSED for level in result.opponents)
        if not (is_easy and result.row.winners == (result.seat,)):
            teams = [[person if s.is_person else model.rating(bots[s.kind], 0)] for s in seats]
            (person,) = model.rate(teams, ranks)[result.seat]
        history.append(Change(result, round(before), round(person.mu)))
    return history
