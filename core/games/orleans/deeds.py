"""The Beneficial Deeds, reached from the Town Hall and the Gunpowder Tower."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.orleans.events import Sent, WonCitizen
from core.games.orleans.moves import DONE, Send, Sending
from core.games.orleans.pieces import OWN, ROLE_OF, Place, Player, without
from core.games.orleans.rewards import develop, gain_coins

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

_NO_SPACE = Refusal("not-wanted", "No deed has a free space for those followers")


def sends(game: Orleans, player: Player, place: Place) -> list[Move]:
    """A deed takes exactly the followers that it shows: nobody stands in."""
    moves: list[Move] = []
    for follower in dict.fromkeys(player.places[place]):
        if follower and follower not in OWN:
            for deed in game.deeds_in_play:
                if ROLE_OF[follower] in game.deeds[deed]:
                    moves.append(Send(place, follower, deed))
                    if game.components.deeds[deed].development:
                        moves.append(Send(place, follower, deed, for_development=True))
    return moves


def send_refusal(game: Orleans, player: Player, place: Place) -> Refusal | None:
    return None if sends(game, player, place) else _NO_SPACE


def second_sends(game: Orleans, sending: Sending) -> list[Move]:
    return [*sends(game, game.player, sending.place), DONE]


def send(game: Orleans, seat: int, move: Send) -> None:
    player, role, values = (
        game.players[seat],
        ROLE_OF[move.follower],
        game.components.deeds[move.deed],
    )
    player.set_space(move.place, player.places[move.place].index(move.follower), None)
    game.deeds[move.deed] = without(game.deeds[move.deed], role)
    game.events.append(Sent(seat, role, move.deed))
    if move.for_development:
        develop(game, seat, values.development)
    else:
        gain_coins(game, seat, values.coins)
    if not game.deeds[move.deed] and game.has_citizen(move.deed):
        player.deeds += (move.deed,)
        game.events.append(WonCitizen(seat, move.deed))
    if sends(game, player, move.place):
        game.pending.append(Sending(seat, move.place))
