"""Who sits at a new table."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

from core.bots.levels import DEFAULT_LEVEL
from core.engine.log import YOU
from core.engine.match import HUMAN, Seat
from core.engine.words import fold
from core.games import GAMES
from saves.config.settings import Settings, Setup
from saves.names import BOT_NAMES

LONGEST_NAME = 16


def seats_for(
    kinds: Sequence[str], own_name: str = YOU, typed: Mapping[int, str] | None = None
) -> list[Seat]:
    """Seats with different names: those `typed` for them, the user's own, and stock ones.

    The first person is the user; with company, "You" would not say who.
    """
    names = {seat: name for seat, name in (typed or {}).items() if seat < len(kinds)}

    def give(seat: int, candidates: Iterable[str]) -> None:
        taken = set(map(fold, names.values()))
        names.setdefault(seat, next(name for name in candidates if fold(name) not in taken))

    people = [seat for seat, kind in enumerate(kinds) if kind == HUMAN]
    for person, seat in enumerate(people, 1):
        is_user = person == 1 and (own_name != YOU or len(people) == 1)
        give(seat, chain([own_name] if is_user else [], (f"P{n}" for n in count(person))))
    for seat in range(len(kinds)):
        give(seat, chain(BOT_NAMES, (f"Bot {n}" for n in count(1))))
    return [Seat(names[seat], kind) for seat, kind in enumerate(kinds)]


def quick_setup(game: str, settings: Settings) -> Setup:
    """The game's last one-person set-up: at first its printed opponent, or else one bot."""
    info = GAMES[game]
    fewest = info.player_counts[1 if info.scenarios else 0]
    return settings.setups.get(game) or Setup((HUMAN, *[DEFAULT_LEVEL] * (fewest - 1)), ())
