"""Which day it is, and which deal is each day's. Nothing here loads a game."""

import re
import time
from contextlib import suppress
from datetime import date, timedelta

from core.deals import SEEDS, Deal
from core.engine.match import HUMAN, Match
from core.engine.words import SetupError
from core.games import GAMES

FIRST_DAY = date(1970, 1, 1)
ONE_DAY = timedelta(days=1)

_FIRST_SEED = 0xF1E0_0000
"""Each day's is the next, so that any game can be told to be a day's deal."""


def clock() -> float:
    return time.time()


def today() -> date:
    """In UTC, whatever the time zone."""
    return FIRST_DAY + timedelta(seconds=max(0, clock()))


def deal_for(day: date) -> Deal:
    """The games take turns, and so do the scenarios of a game that has them."""
    games = [info for info in GAMES.values() if 1 in info.player_counts]
    number = (day - FIRST_DAY).days
    turn, place = divmod(number, len(games))
    scenarios = [name for name, option in games[place].scenarios.items() if not option.implies]
    options = (scenarios[turn % len(scenarios)],) if scenarios else ()
    return Deal(games[place].name, (HUMAN,), options, _FIRST_SEED + number)


def day_of(match: Match) -> date | None:
    """The day whose game and seed it has. With other seats or options it still gives that away."""
    number = match.seed % SEEDS - _FIRST_SEED
    if not 0 <= number <= (date.max - FIRST_DAY).days:
        return None
    day = FIRST_DAY + number * ONE_DAY
    return day if deal_for(day).game == match.state.game else None


def is_deal_of(day: date, match: Match) -> bool:
    """Whether it is that day's very game: its set-up, its first position and the shipped values."""
    deal, first = deal_for(day), match.kept.get(1)
    if Deal.of(match) != deal or first is None:
        return False
    dealt = deal.first_position()
    return (first.position(), first.components.by_key) == (
        dealt.position(),
        dealt.components.by_key,
    )


def read_day(typed: str) -> date:
    """Raises `SetupError` unless it is a day that has a deal and has come."""
    day = None
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", typed.strip()):
        with suppress(ValueError):
            day = date.fromisoformat(typed.strip())
    if day is None:
        raise SetupError(f"{typed[:40]!r} is not a date: write it as YYYY-MM-DD, like {today()}")
    check_day(day)
    return day


def check_day(day: date) -> None:
    if day > today():
        raise SetupError(f"{day} has not come yet: the day changes in UTC, where it is {today()}")
    if day < FIRST_DAY:
        raise SetupError(f"{day} has no deal: the first is that of {FIRST_DAY}")
