"""The Bathhouse: draw followers, and put some of them to work at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move
from core.games.orleans import planning
from core.games.orleans.events import Bathed
from core.games.orleans.moves import DONE, Bathing, Put
from core.games.orleans.pieces import Follower, Place, Player, without

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans


def _puts(game: Orleans, player: Player, drawn: tuple[Follower, ...]) -> list[Put]:
    return [
        p for p in planning.puts(game.components, player, drawn) if p.place is not Place.BATHHOUSE
    ]


def _compel(puts: list[Put]) -> bool:
    """The Town Hall may be chosen, but nobody is forced to give a follower away."""
    return any(put.place is not Place.TOWN_HALL for put in puts)


def placements(game: Orleans, bathing: Bathing) -> list[Move]:
    """Two must be placed if they can be, so the first may not take the only space of the second."""
    player = game.players[bathing.seat]
    puts = _puts(game, player, bathing.drawn)

    def leaves_room(put: Put) -> bool:
        after = player.copy()
        planning.occupy(game.components, after, put)
        return _compel(_puts(game, after, without(bathing.drawn, put.follower)))

    if bathing.left > 1 and _compel(openers := [put for put in puts if leaves_room(put)]):
        return [*openers]
    return [*puts] if _compel(puts) else [*puts, DONE]


def put(game: Orleans, move: Put) -> None:
    bathing = game.pending.pop()
    assert isinstance(bathing, Bathing)
    planning.occupy(game.components, game.player, move)
    game.events.append(Bathed(bathing.seat, move.follower, move.place))
    game.pending.append(
        Bathing(bathing.seat, without(bathing.drawn, move.follower), bathing.left - 1)
    )


def end_if_over(game: Orleans, bathing: Bathing) -> bool:
    player = game.players[bathing.seat]
    if bathing.left and _puts(game, player, bathing.drawn):
        return False
    game.pending.pop()
    player.add_to_bag(*bathing.drawn)
    return True
