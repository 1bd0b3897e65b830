"""Who sits at a new table."""

from collections.abc import Sequence

from core.bots.levels import DEFAULT_LEVEL
from core.engine.log import YOU
from core.engine.match import HUMAN, Seat
from core.games import GAMES
from saves.names import BOT_NAMES
from saves.settings import Settings, Setup

LONGEST_NAME = 16


def seats_for(kinds: Sequence[str], own_name: str = YOU) -> list[Seat]:
    """Named seats. The first person is the user; with company, "You" would not say who."""
    bots = iter(BOT_NAMES)
    seats: list[Seat] = []
    for kind in kinds:
        person = 1 + sum(seat.is_person for seat in seats)
        if kind != HUMAN:
            name = next(bots)
        elif person == 1 and (own_name != YOU or kinds.count(HUMAN) == 1):
            name = own_name
        else:
            name = f"P{person}"
        seats.append(Seat(name, kind))
    return seats


def quick_setup(game: str, settings: Settings) -> Setup:
    """The game's last one-person set-up: at first its solo mode, or else one bot."""
    fewest = GAMES[game].player_counts[0]
    return settings.setups.get(game) or Setup((HUMAN, *[DEFAULT_LEVEL] * (fewest - 1)), ())
