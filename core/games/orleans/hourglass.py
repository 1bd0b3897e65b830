"""The Event phase. It reaches the players one by one, from the start player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move
from core.games.orleans import moves as m
from core.games.orleans.actions import vacate
from core.games.orleans.events import Fed, Plagued, Sheltered
from core.games.orleans.pieces import (
    FOOD,
    GOODS_PER_TAX,
    OWN,
    ROLE_OF,
    Good,
    Hourglass,
    Place,
    Player,
    without,
)
from core.games.orleans.planning import is_activated
from core.games.orleans.rewards import demand_coins, gain_coins
from core.games.orleans.solo import schedule
from core.games.orleans.solo.values import scheduled

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans


def food_of(player: Player) -> list[Good]:
    return [food for food in FOOD if player.goods[food]]


def coins_at_stake(game: Orleans, seat: int) -> int:
    """What the event would pay the seat as things stand; negative if it would cost coins."""
    if game.solo:
        return schedule.coins_at_stake(game, scheduled(game))
    player = game.players[seat]
    match game.event:
        case Hourglass.INCOME:
            return game.status(seat)
        case Hourglass.TRADING_DAY:
            return len(player.stations)
        case Hourglass.TAXES:
            return -(sum(player.goods.values()) // GOODS_PER_TAX)
        case Hourglass.HARVEST if not food_of(player):
            return -game.components.supply.harvest_fine
    return 0


def would_harm(game: Orleans, seat: int) -> bool:
    """Whether the event could take anything from the seat if it struck now."""
    if game.event is Hourglass.PLAGUE:
        return any(follower not in OWN for follower in game.players[seat].bag)
    return game.event is Hourglass.HARVEST or coins_at_stake(game, seat) < 0


def can_shelter(game: Orleans, seat: int) -> bool:
    spaces = game.players[seat].places.get(Place.SACRISTY, ())
    harmful = (Hourglass.HARVEST, Hourglass.TAXES, Hourglass.GOODS_TAX, Hourglass.PLAGUE)
    return game.event in harmful and is_activated(Place.SACRISTY, spaces)


def strike_unless_sheltered(game: Orleans, facing: m.Facing) -> bool:
    if can_shelter(game, facing.seat):
        return False
    strike(game)
    return True


def strike(game: Orleans) -> None:
    seat = game.pending.pop().seat
    if game.solo and schedule.strike(game, seat):
        return
    player, coins = game.players[seat], coins_at_stake(game, seat)
    if coins > 0:
        gain_coins(game, seat, coins, game.event)
    elif coins < 0:
        demand_coins(game, seat, -coins, game.event)
    elif game.event is Hourglass.HARVEST and food_of(player):
        game.pending.append(m.Feeding(seat))
    elif game.event is Hourglass.PLAGUE and player.bag:
        victim = game.rng.choice(player.bag)
        game.events.append(Plagued(seat, victim))
        if victim not in OWN:
            player.bag = without(player.bag, victim)
            game.supply[ROLE_OF[victim]] += 1


def shelter(game: Orleans, move: m.Shelter) -> None:
    vacate(game.player, Place.SACRISTY)
    game.events.append(Sheltered(game.pending.pop().seat, game.event))


def meals(game: Orleans, feeding: m.Feeding) -> list[Move]:
    return [m.Feed(food) for food in food_of(game.player)]


def feed(game: Orleans, move: m.Feed) -> None:
    game.player.goods[move.food] -= 1
    game.goods[move.food] += 1
    game.events.append(Fed(game.pending.pop().seat, move.food))
