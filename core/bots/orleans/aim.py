"""A scenario has no points: it is won by reaching its goal in time."""

from core.bots.chances import Forecast
from core.bots.orleans.solo.judge import Judge
from core.games.orleans.state import Orleans

_SPEEDING_UP = 0.8
"""The judge counts the rounds that today's followers would need, but more will come. So the
further off the goal is, the more it overestimates."""


def name(game: Orleans) -> str:
    return "chance to win"


def is_reached(game: Orleans) -> bool:
    return bool(game.winners())


def forecast(game: Orleans) -> Forecast:
    """In rounds to spare."""
    bill = Judge(game).bill(game)
    needed = max(0.0, bill.time()) ** _SPEEDING_UP
    return Forecast([bill.rounds - needed], bill.rounds / game.rounds)
