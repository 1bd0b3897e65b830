"""Recruiting followers, and the character tracks that reward it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.orleans.events import Expanded, Recruited
from core.games.orleans.moves import Expanding, TakeTile
from core.games.orleans.pieces import NEUTRAL, Good, Honour, Hourglass, Place, Player, Role, without
from core.games.orleans.rewards import claim, develop, gain_coins, gain_good, gain_technology
from core.games.orleans.solo import schedule
from core.games.orleans.solo.values import has_goods
from core.games.orleans.texts import name, plural

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

RECRUITS = {
    Place.FARM_HOUSE: Role.FARMER,
    Place.UNIVERSITY: Role.SCHOLAR,
    Place.CASTLE: Role.KNIGHT,
    Place.MONASTERY: Role.MONK,
}

_PILGRIMAGE = Refusal("pilgrimage", "No Monk can be recruited during a Pilgrimage")
_NO_TILE = Refusal("no-tile-left", "No place tile is left that you may take")
_STACK_II = Refusal("second-stack", "Your first Trader takes a tile from stack I")
_NO_TECHNOLOGY = Refusal("no-technology-left", "No technology tile is left")
_NONE_LEFT = {
    role: Refusal("no-follower-left", f"No {name(role)} is left to recruit") for role in NEUTRAL
}
_AT_END = {
    role: Refusal("track-ended", f"You have reached the end of the {plural(role)} track")
    for role in NEUTRAL
}


def good_refusal(game: Orleans, good: Good) -> Refusal | None:
    if game.goods[good]:
        return None
    return Refusal("no-good-left", f"The supply has no {good} left")


def technology_refusal(game: Orleans) -> Refusal | None:
    return None if game.technology else _NO_TECHNOLOGY


def recruit_refusal(game: Orleans, player: Player, role: Role) -> Refusal | None:
    """An action cannot be played if any tile that it gives has run out."""
    if game.solo and (refusal := schedule.recruit_refusal(game, role)):
        return refusal
    if role is Role.MONK:
        if game.event is Hourglass.PILGRIMAGE:
            return _PILGRIMAGE
    elif player.tracks[role] == game.components.tracks.last[role]:
        return _AT_END[role]
    if not game.supply[role]:
        return _NONE_LEFT[role]
    if role is Role.FARMER and has_goods(game):
        return good_refusal(game, game.components.tracks.farmers[player.tracks[role]])
    if role is Role.CRAFTSMAN:
        return technology_refusal(game)
    if role is Role.TRADER and all(
        tile_refusal(game, t, player.tracks[role] + 1) for t in game.tiles
    ):
        return _NO_TILE
    return None


def recruit(game: Orleans, seat: int, role: Role) -> None:
    player, tracks = game.players[seat], game.components.tracks
    game.supply[role] -= 1
    player.add_to_bag(NEUTRAL[role])
    schedule.offer_amnesty(game, seat, role)
    if role is Role.MONK:
        game.events.append(Recruited(seat, role, 0))
        return
    player.tracks[role] = space = player.tracks[role] + 1
    game.events.append(Recruited(seat, role, space))
    match role:
        case Role.FARMER if has_goods(game):
            gain_good(game, seat, tracks.farmers[space - 1])
        case Role.BOATMAN:
            if coins := tracks.boatmen[space - 1]:
                gain_coins(game, seat, coins)
            if space == tracks.boatmen_citizen:
                claim(game, seat, Honour.BOATMEN)
        case Role.CRAFTSMAN:
            gain_technology(game, seat)
        case Role.TRADER:
            game.pending.append(Expanding(seat))
        case Role.SCHOLAR:
            develop(game, seat, tracks.scholars[space - 1])
        case Role.KNIGHT if space == tracks.knights_citizen:
            claim(game, seat, Honour.KNIGHTS)


def tile_refusal(game: Orleans, tile: Place, traders: int) -> Refusal | None:
    return _STACK_II if traders == 1 and game.components.places[tile].stack == 2 else None


def tile_choices(game: Orleans, expanding: Expanding) -> list[Move]:
    traders = game.player.tracks[Role.TRADER]
    return [TakeTile(tile) for tile in game.tiles if not tile_refusal(game, tile, traders)]


def barred_tiles(game: Orleans, expanding: Expanding) -> dict[Move, Refusal]:
    traders = game.player.tracks[Role.TRADER]
    return {
        TakeTile(tile): refusal
        for tile in game.tiles
        if (refusal := tile_refusal(game, tile, traders))
    }


def take_tile(game: Orleans, move: TakeTile) -> None:
    seat, player = game.pending.pop().seat, game.player
    game.tiles = without(game.tiles, move.tile)
    player.tiles += (move.tile,)
    player.places[move.tile] = (None,) * len(game.components.needs[move.tile])
    game.events.append(Expanded(seat, move.tile))
