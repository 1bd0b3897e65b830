"""A scenario has no points: it is won by reaching its goal in time."""

from core.bots.chances import Forecast
from core.bots.levels import Bot
from core.games.orleans.pieces import Phase
from core.games.orleans.state import Orleans

_PLANNER = Bot("easy", 0)
_SPEEDING_UP = 0.8
"""The planner counts the rounds that today's followers would need, but more will come. So the
further off the goal is, the more it overestimates."""


def name(game: Orleans) -> str:
    return "chance to win"


def is_reached(game: Orleans) -> bool:
    return bool(game.winners())


def forecast(game: Orleans) -> Forecast:
    """In rounds to spare once the present one is played out, so that its phase does not matter."""
    rounds = len(game.hourglass) + (game.phase is Phase.FOLLOWERS)
    needed = rounds - _PLANNER.plans(game)[0].value
    return Forecast([rounds - min(needed, max(0, needed) ** _SPEEDING_UP)], rounds / game.rounds)
