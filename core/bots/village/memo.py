"""The positions of one search have much in common, so parts of a judgement are worked out once."""

from collections.abc import Callable, Hashable
from operator import itemgetter
from typing import TypeVar

from core.games.village.pieces import KEPT
from core.games.village.state import Village

T = TypeVar("T")
Reading = Callable[[Village, int], T]

_MOST_KEPT = 1024
_amounts = itemgetter(*KEPT)


def depends_on(key: Reading[Hashable]) -> Callable[[Reading[T]], Reading[T]]:
    """`key` must hold all that the function reads, except the game's components and options."""

    def remembering(work: Reading[T]) -> Reading[T]:
        known: dict[Hashable, T] = {}
        components: object = None
        options: object = None

        def recall(game: Village, seat: int) -> T:
            nonlocal components, options
            if game.components is not components or game.options is not options:
                components, options = game.components, game.options
                known.clear()
            facts = key(game, seat)
            if (found := known.get(facts)) is None:
                if len(known) == _MOST_KEPT:
                    known.clear()
                found = known[facts] = work(game, seat)
            return found

        return recall

    return remembering


def lineage(game: Village, seat: int) -> Hashable:
    """The family's living members, all the dead, and the room that is left for more."""
    return seat, game.families[seat].members, game.dead, *game.room.values()


def stock(game: Village, seat: int) -> Hashable:
    amounts: Hashable = _amounts(game.families[seat].stock)
    return amounts
