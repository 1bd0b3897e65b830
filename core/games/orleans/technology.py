"""Technology tiles, which a player may place after passing."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.orleans.events import Installed
from core.games.orleans.moves import DONE, Install, Installing
from core.games.orleans.pieces import BOARD_PLACES, SENDERS, TECHNOLOGY, Place, Player, Role
from core.games.orleans.planning import open_spaces

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

_LONE = Refusal("lone-space", "Technology cannot go on a place that needs only one follower")
_SECOND = Refusal("has-technology", "A place holds only one technology tile")
_MONK = Refusal("monk-space", "Technology never replaces a Monk")
_FIRST = Refusal("farmer-first", "Your first technology tile must replace a Farmer")
_TAKEN = Refusal("space-taken", "A follower stands on that space")


def install_refusal(game: Orleans, player: Player, place: Place, space: Role) -> Refusal | None:
    if place in SENDERS or len(player.places[place]) == 1:
        return _LONE
    if TECHNOLOGY in player.places[place]:
        return _SECOND
    if space is Role.MONK:
        return _MONK
    if not player.has_placed_technology and space is not Role.FARMER:
        return _FIRST
    return None if space in open_spaces(game.components, player, place) else _TAKEN


def _spaces(game: Orleans, player: Player) -> Iterator[tuple[Place, Role]]:
    for place in BOARD_PLACES + player.tiles:
        for space in dict.fromkeys(game.components.needs[place]):
            yield place, space


def installs(game: Orleans, installing: Installing) -> list[Move]:
    player = game.players[installing.seat]
    free = [spot for spot in _spaces(game, player) if not install_refusal(game, player, *spot)]
    return [*(Install(*spot) for spot in free), DONE]


def barred(game: Orleans, installing: Installing) -> dict[Move, Refusal]:
    player = game.players[installing.seat]
    refusals = {spot: install_refusal(game, player, *spot) for spot in _spaces(game, player)}
    return {Install(*spot): refusal for spot, refusal in refusals.items() if refusal}


def offer(game: Orleans, seat: int) -> None:
    """After the last round's pass no action is left for it to help with, so nobody is asked."""
    player = game.players[seat]
    if not (player.technology and game.hourglass):
        return
    if not all(install_refusal(game, player, *spot) for spot in _spaces(game, player)):
        game.pending.append(Installing(seat))


def install(game: Orleans, move: Install) -> None:
    seat, player = game.pending.pop().seat, game.player
    spaces = zip(game.components.needs[move.place], player.places[move.place], strict=True)
    player.set_space(move.place, list(spaces).index((move.space, None)), TECHNOLOGY)
    player.technology -= 1
    player.has_placed_technology = True
    game.events.append(Installed(seat, move.place, move.space))
    offer(game, seat)
