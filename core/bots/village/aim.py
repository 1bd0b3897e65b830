"""Whoever plays alone always finishes first, so the aim is a rank: that of Grand Master."""

from core.bots.chances import Forecast, by_network
from core.games.village.scoring import solo_thresholds
from core.games.village.state import Village

_GRAND_MASTER = 2
_TOLLS = 42
"""The solo networks take off a toll for each turn to come: about so many points in a whole game."""


def name(game: Village) -> str:
    return f"chance of {_target(game)} VP"


def is_reached(game: Village) -> bool:
    return game.scores()[0] >= _target(game)


def forecast(game: Village) -> Forecast:
    expected = by_network(game)
    points = expected.points[0] + _TOLLS * expected.left
    return Forecast([points - _target(game)], expected.left)


def _target(game: Village) -> int:
    return solo_thresholds(game)[_GRAND_MASTER]
