"""Each seat's chance to win: the bots' forecast of the points, and how far that tends to be off.

`python -m tests.tools.benchmarks.chances` fits each game's `chances.toml` to self-play.
"""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.resources import files
from math import exp
from typing import Any, Protocol

import msgspec
from msgspec import Struct

from core.bots.levels import Bot
from core.bots.strategy import strategy_for
from core.engine.state import State
from core.games import GAMES

_FORECASTER = Bot("hard", 0)
_LEAST_DOUBT = 0.01
"""Self-play cannot vouch for smaller odds than these, while the game runs."""


class Forecast(Struct, frozen=True):
    points: list[float]
    """What each seat can expect. For a lone seat, how far it can expect to get beyond its aim."""
    left: float
    """The share of the game that is still to come."""


class Curve(Struct, frozen=True, forbid_unknown_fields=True):
    """Each pair is the figure at the start of a game, and at its end."""

    spread: tuple[float, float]
    """The lead in points that makes the odds e to 1."""
    par: tuple[float, float] = (0, 0)
    """The forecast at which a lone seat's odds are even."""

    def chances(self, forecast: Forecast) -> list[float]:
        left, points = forecast.left, forecast.points
        spread = (self.spread[0] ** 2 * left + self.spread[1] ** 2 * (1 - left)) ** 0.5
        par = [self.par[0] * left + self.par[1] * (1 - left)] if len(points) == 1 else []
        return _shares([value / spread for value in (*points, *par)])[: len(points)]


_UNFITTED = Curve((8, 2))


class Aim(Protocol):
    """A module `core.bots.<game>.aim`, in a game that a lone seat does not win on points."""

    def name(self, state: Any) -> str: ...

    def is_reached(self, state: Any) -> bool: ...

    def forecast(self, state: Any) -> Forecast: ...


def win_chances(state: State) -> list[float]:
    """By seat, from 0 to 1. It reads every secret, so give it a redeal where they must be kept."""
    if state.to_act is None:
        return results(state)
    return chances_from(state.game, curve_name(state), forecast(state))


def chances_from(game: str, curve: str, expected: Forecast) -> list[float]:
    chances = curves(game).get(curve, _UNFITTED).chances(expected)
    outcomes = max(2, len(chances))
    return [_LEAST_DOUBT + chance * (1 - outcomes * _LEAST_DOUBT) for chance in chances]


def chance_of(state: State) -> str:
    """What `win_chances` gives the chance of: "chance to win", or "chance of 60 VP"."""
    aim = _aim(state)
    return aim.name(state) if aim else "chance to win"


def results(state: State) -> list[float]:
    """Of a finished game: 1 for a win, and a share of it for a tie."""
    if aim := _aim(state):
        return [float(aim.is_reached(state))]
    winners = state.winners()
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(state.seat_count)]


def forecast(state: State) -> Forecast:
    aim = _aim(state)
    return aim.forecast(state) if aim else by_network(state)


def by_network(state: State) -> Forecast:
    features = strategy_for(state).learning.features
    rows = [features(state, seat, True) for seat in range(state.seat_count)]
    left = sum(row[1] for row in rows) / len(rows)
    return Forecast(_FORECASTER.network(state).points(rows), min(1.0, max(0.0, left)))


def curve_name(state: State) -> str:
    """Set-ups share a curve if they share a forecaster: a network, or a scenario's estimate."""
    if scenarios := [name for name in GAMES[state.game].scenarios if name in state.options]:
        return scenarios[0]
    network = strategy_for(state).learning.network(state)
    return f"{network}-{'alone' if state.seat_count == 1 else 'rivals'}"


def _aim(state: State) -> Aim | None:
    if state.seat_count > 1 or state.rival():
        return None
    aim: Aim = import_module(f"core.bots.{state.game}.aim")
    return aim


@cache
def curves(game: str) -> dict[str, Curve]:
    file = files(f"core.bots.{game}").joinpath("chances.toml")
    text = file.read_text(encoding="utf-8") if file.is_file() else ""
    return msgspec.convert(tomllib.loads(text), dict[str, Curve])


def _shares(strengths: Sequence[float]) -> list[float]:
    weights = [exp(strength - max(strengths)) for strength in strengths]
    return [weight / sum(weights) for weight in weights]
