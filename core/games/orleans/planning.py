"""The Planning phase: who fits which action space, and putting them there."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.orleans.components import OrleansComponents
from core.games.orleans.events import Planned
from core.games.orleans.moves import DONE, Planning, Put
from core.games.orleans.pieces import (
    ALWAYS_ON,
    BOARD_PLACES,
    FOLLOWERS,
    OWN,
    ROLE_OF,
    ROLES,
    SENDERS,
    TOWER,
    Follower,
    Place,
    Player,
    Role,
    Spaces,
    without,
)
from core.games.orleans.texts import name
from core.games.orleans.units import ROLE_UNITS

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

STAND_INS: dict[Place, tuple[Role, tuple[Role, ...]]] = {
    Place.HERB_GARDEN: (Role.BOATMAN, (Role.FARMER, Role.CRAFTSMAN, Role.TRADER)),
    Place.SCHOOL: (Role.SCHOLAR, tuple(role for role in ROLES if role is not Role.MONK)),
}
"""For the owner of each tile: who may stand in, and for whom."""


def aids_of(player: Player) -> tuple[Place, ...]:
    return tuple([tile for tile in ALWAYS_ON if tile in player.tiles]) if player.tiles else ()


@cache
def fit_refusal(
    follower: Follower, place: Place, space: Role, aids: tuple[Place, ...]
) -> Refusal | None:
    role = ROLE_OF[follower]
    if place is Place.TOWN_HALL and follower in OWN:
        return Refusal(
            "starting-follower", "Your four starting followers never go to the Town Hall"
        )
    if space in (role, Role.ANY) or role is Role.MONK:
        return None
    if any(role is STAND_INS[tile][0] and space in STAND_INS[tile][1] for tile in aids):
        return None
    return Refusal("wrong-follower", f"A {name(role)} cannot stand in for a {name(space)}")


def open_spaces(components: OrleansComponents, player: Player, place: Place) -> list[Role]:
    spaces = zip(components.needs[place], player.places[place], strict=True)
    return [space for space, piece in spaces if piece is None]


def is_activated(place: Place, spaces: Spaces) -> bool:
    if place in SENDERS:
        return any(piece and piece not in OWN for piece in spaces)
    return bool(spaces) and None not in spaces


def activated(player: Player) -> list[Place]:
    places = player.places
    return [p for p in BOARD_PLACES + player.tiles if any(places[p]) and is_activated(p, places[p])]


@cache
def _puts_on(
    place: Place, needs: tuple[Role, ...], spaces: Spaces, aids: tuple[Place, ...], from_tower: bool
) -> dict[Follower, tuple[Put, ...]]:
    """The ways to put each follower on a place. Like spaces are offered once."""
    empty = dict.fromkeys(need for need, piece in zip(needs, spaces, strict=True) if not piece)
    return {
        follower: tuple(
            Put(follower, place, space, from_tower)
            for space in empty
            if place is not TOWER and not fit_refusal(follower, place, space, aids)
        )
        for follower in FOLLOWERS
    }


def puts(
    components: OrleansComponents,
    player: Player,
    followers: Iterable[Follower],
    from_tower: bool = False,
) -> list[Put]:
    needs, places, aids = components.needs, player.places, aids_of(player)
    tables = [
        _puts_on(p, needs[p], places[p], aids, from_tower) for p in BOARD_PLACES + player.tiles
    ]
    found: list[Put] = []
    for follower in dict.fromkeys(followers):
        for table in tables:
            found += table[follower]
    return found


def placements(game: Orleans, planning: Planning) -> list[Move]:
    player = game.players[planning.seat]
    moves: list[Move] = [DONE]
    if player.market:
        moves += puts(game.components, player, player.market)
    if TOWER in player.places:
        moves += puts(game.components, player, player.in_tower, from_tower=True)
    return moves


def barred(game: Orleans, planning: Planning) -> dict[Move, Refusal]:
    player, refusals = game.players[planning.seat], dict[Move, Refusal]()
    for place in BOARD_PLACES + player.tiles:
        empty = open_spaces(game.components, player, place)
        for space in game.components.needs[place] if place is not TOWER else ():
            for follower in FOLLOWERS:
                refusal = fit_refusal(follower, place, space, aids_of(player))
                if follower not in player.market:
                    refusal = Refusal(
                        "not-on-market",
                        f"Your market has no {name(follower)}",
                        (ROLE_UNITS[ROLE_OF[follower]](),),
                    )
                elif space not in empty:
                    refusal = Refusal("space-taken", f"That space of the {name(place)} is taken")
                if refusal:
                    refusals[Put(follower, place, space)] = refusal
    return refusals


def occupy(components: OrleansComponents, player: Player, move: Put) -> None:
    spaces = player.places[move.place]
    for index, need in enumerate(components.needs[move.place]):
        if need is move.space and spaces[index] is None:
            return player.set_space(move.place, index, move.follower)
    raise AssertionError(f"no space for {move}")


def put(components: OrleansComponents, player: Player, move: Put) -> None:
    if move.from_tower:
        player.set_space(TOWER, player.places[TOWER].index(move.follower), None)
    else:
        player.market = without(player.market, move.follower)
    occupy(components, player, move)


def finish(game: Orleans) -> None:
    game.events.append(Planned(game.to_act, tuple(activated(game.player))))


@cache
def _preferences(aids: tuple[Place, ...]) -> list[dict[Role, list[Follower]]]:
    """Who is tried for each space: exact kinds, then each stand-in, then Monks.

    Each rank fits every space that the one before could have moved to, so taking them in this
    order fills all the spaces whenever that can be done.
    """
    of_role = {role: [f for f in FOLLOWERS if ROLE_OF[f] is role] for role in ROLES}
    stand_ins = [dict.fromkeys(STAND_INS[tile][1], of_role[STAND_INS[tile][0]]) for tile in aids]
    return [of_role, *stand_ins, dict.fromkeys(ROLES, of_role[Role.MONK])]


def fill(
    components: OrleansComponents, player: Player, places: Sequence[Place]
) -> tuple[list[Put], list[Role]]:
    """The thriftiest way to fill these places, and the spaces that it leaves empty.

    The player's own followers go before neutral ones, and the market before the Tower, since
    the others could still go to the deeds. A space for any follower is left to the player.
    """
    empty = [(p, space) for p in places for space in open_spaces(components, player, p)]
    market, tower = list(player.market), list(player.in_tower)
    moves = []
    for candidates in _preferences(aids_of(player)):
        for place, space in empty.copy():
            for follower in candidates.get(space, ()):
                if follower in market or follower in tower:
                    from_tower = follower not in market
                    (tower if from_tower else market).remove(follower)
                    moves.append(Put(follower, place, space, from_tower))
                    empty.remove((place, space))
                    break
    return moves, [space for _, space in empty]
