"""A plan that is being drafted, and the moves that it comes to."""

from typing import NamedTuple

from core.games.orleans import planning
from core.games.orleans.moves import Put
from core.games.orleans.pieces import Place, Player, Role
from core.games.orleans.state import Orleans


class Layout(NamedTuple):
    """A draft worked out."""

    puts: list[Put]
    missing: list[Role]
    player: Player

    def puts_on(self, place: Place) -> list[Put]:
        return [put for put in self.puts if put.place is place]

    def applied_to(self, game: Orleans) -> Orleans:
        after = game.clone()
        after.players[game.pending[-1].seat] = self.player
        return after


class Draft(NamedTuple):
    by_hand: tuple[Put, ...] = ()
    filled: tuple[Place, ...] = ()
    """Their followers are chosen afresh for all of them together, so one can make way."""

    def filling(self, place: Place) -> "Draft":
        return Draft(self.by_hand, (*self.filled, place))

    def without(self, place: Place) -> "Draft":
        by_hand = tuple(put for put in self.by_hand if put.place is not place)
        return Draft(by_hand, tuple(other for other in self.filled if other is not place))

    def laid_out(self, game: Orleans) -> Layout:
        components, player = game.components, game.player.copy()
        for put in self.by_hand:
            planning.put(components, player, put)
        puts, missing = planning.fill(components, player, self.filled)
        for put in puts:
            planning.put(components, player, put)
        return Layout([*self.by_hand, *puts], missing, player)
