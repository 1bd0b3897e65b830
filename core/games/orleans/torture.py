"""Torture: one thing leaves the game for each coin that a player cannot pay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.orleans import moves as m
from core.games.orleans.events import Forfeited, ForfeitedFollower, Forgiven
from core.games.orleans.pieces import (
    BOARD_PLACES,
    GOODS,
    OWN,
    TECHNOLOGY,
    Player,
    standing_on,
    without,
)

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans


def _development_refusal(game: Orleans, player: Player) -> Refusal | None:
    """Nor may the marker leave a coin space, or it could earn those coins again."""
    if not player.development:
        return Refusal("no-development", "You have no development point")
    if {player.development, player.development - 1} & game.components.development.coins_at.keys():
        return Refusal("coin-space", "Your marker may not move back onto or off a space with coins")
    return None


def barred(game: Orleans, tortured: m.Tortured) -> dict[Move, Refusal]:
    player, refusals = game.players[tortured.seat], dict[Move, Refusal]()
    if not player.unbuilt:
        refusals[m.ForfeitStation(None)] = Refusal(
            "no-station-left", "You have no unbuilt trading station"
        )
    if all(follower in OWN for follower in player.bag):
        refusals[m.ForfeitFollower()] = Refusal(
            "no-neutral-follower", "Your bag holds no recruited follower"
        )
    if refusal := _development_refusal(game, player):
        refusals[m.ForfeitDevelopment()] = refusal
    return refusals


def forfeits(game: Orleans, tortured: m.Tortured) -> list[Move]:
    player, refusals = game.players[tortured.seat], barred(game, tortured)
    moves: list[Move] = [m.ForfeitStation(None), m.ForfeitFollower(), m.ForfeitDevelopment()]
    moves = [move for move in moves if move not in refusals]
    moves += [m.ForfeitGood(good) for good in GOODS if player.goods[good]]
    moves += [m.ForfeitStation(town) for town in player.stations]
    moves += [m.ForfeitTile(tile) for tile in player.tiles]
    if player.technology:
        moves.append(m.ForfeitTechnology(None))
    moves += [
        m.ForfeitTechnology(p)
        for p in BOARD_PLACES + player.tiles
        if TECHNOLOGY in player.places[p]
    ]
    return moves


def forgive_if_destitute(game: Orleans, tortured: m.Tortured) -> bool:
    if game.players[tortured.seat].unbuilt or forfeits(game, tortured):
        return False
    game.pending.pop()
    game.events.append(Forgiven(tortured.seat, tortured.owed))
    return True


def forfeit(game: Orleans, move: m.Forfeit) -> None:
    tortured, player = game.pending.pop(), game.player
    assert isinstance(tortured, m.Tortured)
    if tortured.owed > 1:
        game.pending.append(m.Tortured(tortured.seat, tortured.owed - 1))
    match move:
        case m.ForfeitFollower():
            victim = game.rng.choice([follower for follower in player.bag if follower not in OWN])
            player.bag = without(player.bag, victim)
            game.lost_followers += (victim,)
            game.events.append(ForfeitedFollower(tortured.seat, victim))
            return
        case m.ForfeitStation(town) if town:
            player.stations = without(player.stations, town)
        case m.ForfeitStation():
            player.unbuilt -= 1
        case m.ForfeitDevelopment():
            player.development -= 1
        case m.ForfeitGood(good):
            player.goods[good] -= 1
            game.lost_goods += (good,)
        case m.ForfeitTile(tile):
            spaces = player.places.pop(tile)
            player.tiles = without(player.tiles, tile)
            player.add_to_bag(*standing_on(spaces))
            game.lost_technology += TECHNOLOGY in spaces
        case m.ForfeitTechnology(place):
            if place:
                player.set_space(place, player.places[place].index(TECHNOLOGY), None)
            else:
                player.technology -= 1
            game.lost_technology += 1
    game.events.append(Forfeited(tortured.seat, move))
