"""A scenario has no points: it is won by reaching its goal in time."""

from core.bots.chances import Forecast
from core.bots.orleans.solo.judge import Judge
from core.games.orleans.state import Orleans


def name(game: Orleans) -> str:
    return "chance to win"


def is_reached(game: Orleans) -> bool:
    return bool(game.winners())


def forecast(game: Orleans) -> Forecast:
    """In rounds to spare. That estimate starts far too low, and mends most of it early on."""
    left = len(game.hourglass)
    return Forecast([Judge(game)(game)], (left / game.rounds) ** 2)
