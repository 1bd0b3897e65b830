"""The scenarios' events. Each round has its own, and all are known from the start."""

from __future__ import annotations

from collections import Counter
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.orleans import planning
from core.games.orleans.events import Bathed
from core.games.orleans.moves import DONE, Drawing, Put
from core.games.orleans.pieces import (
    BOARD_PLACES,
    FOOD,
    NEUTRAL,
    TECHNOLOGY,
    VEHICLES,
    Follower,
    Hourglass,
    Place,
    Player,
    Role,
    without,
)
from core.games.orleans.rewards import demand_coins
from core.games.orleans.solo import goals
from core.games.orleans.solo import moves as s
from core.games.orleans.solo.events import Banished, Dined, Dismantled, RoundOpened
from core.games.orleans.solo.pieces import Ending
from core.games.orleans.solo.texts import NO_RECRUITS
from core.games.orleans.solo.values import MEALS, Scheduled, printed, scenario_values, scheduled
from core.games.orleans.texts import name

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

_SABOTAGE = Refusal("sabotage", "No place with technology can be used during the Sabotage")
_STORM = Refusal("storm", "Your merchant cannot move during the Storm")
_AXLE = Refusal("axle-fracture", "The Stage Coach has a broken axle in this round")
_NO_STATIONS = Refusal("no-stations", "This scenario has no trading stations")
_NO_RECRUIT = {
    (event, role): Refusal(event, f"No {name(role)} can be recruited during the {name(event)}")
    for event, role in NO_RECRUITS.items()
}


def open_round(game: Orleans) -> None:
    """There is no census."""
    game.events.append(RoundOpened(None, game.round, scheduled(game)))


def recruit_refusal(game: Orleans, role: Role) -> Refusal | None:
    return _NO_RECRUIT.get((game.event, role))


def place_refusal(game: Orleans, player: Player, place: Place) -> Refusal | None:
    if game.event is Hourglass.SABOTAGE and TECHNOLOGY in player.places.get(place, ()):
        return _SABOTAGE
    if game.event is Hourglass.STORM and place in VEHICLES:
        return _STORM
    if game.event is Hourglass.AXLE_FRACTURE and place is Place.STAGE_COACH:
        return _AXLE
    if place is Place.GUILDHALL and not scenario_values(game).stations:
        return _NO_STATIONS
    return None


def offer_amnesty(game: Orleans, seat: int, role: Role) -> None:
    """It is asked once the place is cleared and the track's reward is taken."""
    if game.event is Hourglass.AMNESTY:
        game.pending.append(s.Pardoning(seat, NEUTRAL[role]))


def pardons(game: Orleans, pardoning: s.Pardoning) -> list[Move]:
    return [*planning.puts(game.components, game.player, [pardoning.follower]), DONE]


def pardon(game: Orleans, move: Put) -> None:
    player = game.player
    player.bag = without(player.bag, move.follower)
    planning.occupy(game.components, player, move)
    game.events.append(Bathed(game.pending.pop().seat, move.follower, move.place))


def begin_banishment(game: Orleans, drawing: Drawing, drawn: tuple[Follower, ...]) -> None:
    game.pending.append(s.Banishing(drawing.seat, drawn, scheduled(game).number, drawing.recalled))


def banishments(game: Orleans, banishing: s.Banishing) -> list[Move]:
    return [s.Banish(follower) for follower in dict.fromkeys(banishing.drawn)]


def banish(game: Orleans, move: s.Banish) -> None:
    banishing, player = game.pending.pop(), game.player
    assert isinstance(banishing, s.Banishing)
    player.market = without(player.market, move.follower)
    player.add_to_bag(move.follower)
    game.events.append(Banished(banishing.seat, move.follower))
    staying = without(banishing.drawn, move.follower)
    game.pending.append(
        s.Banishing(banishing.seat, staying, banishing.left - 1, banishing.recalled)
    )


def automated(player: Player) -> list[Place]:
    return [place for place in BOARD_PLACES + player.tiles if TECHNOLOGY in player.places[place]]


def coins_at_stake(game: Orleans, entry: Scheduled) -> int:
    """What an event would pay as things stand; negative if it would cost coins."""
    player = game.players[0]
    match entry.event:
        case Hourglass.INCOME:
            return entry.number * game.status(0)
        case Hourglass.TRADING_DAY:
            return entry.number * len(player.stations)
        case Hourglass.DUES:
            return -entry.number
        case Hourglass.TECHNOLOGY_TAX:
            return -entry.number * len(automated(player))
        case Hourglass.GOODS_TAX:
            return -(sum(player.goods.values()) // entry.number)
        case Hourglass.HARVEST if not food_held(player):
            return -game.components.supply.harvest_fine
        case event if event in MEALS and food_held(player) < entry.number:
            return -meal_price(game, entry)
    return 0


def strike(game: Orleans, seat: int) -> bool:
    """Resolves an event that is more than the base game's gain or demand, and says if it did."""
    if game.event is Hourglass.TECHNOLOGY_TAX:
        _tax_technology(game, seat)
    elif game.event is Hourglass.DUES and not game.hourglass and not goals.open_objectives(game):
        # Torture takes no citizen, so after the last action it cannot change the result.
        demand_coins(game, seat, min(scheduled(game).number, game.player.coins), game.event)
    elif game.event not in MEALS:
        return False
    elif meals(game):
        game.pending.append(s.Dining(seat))
    else:
        goals.end(game, Ending.STARVED)
    return True


def _tax_technology(game: Orleans, seat: int) -> None:
    """Nobody may give a tile up to save the tax, and there is no torture."""
    player, rate = game.players[seat], scheduled(game).number
    placed = len(automated(player))
    if paid_for := min(placed, player.coins // rate):
        demand_coins(game, seat, paid_for * rate, game.event)
    if paid_for < placed:
        game.pending.append(s.Dismantling(seat, placed - paid_for))


def dismantlings(game: Orleans, dismantling: s.Dismantling) -> list[Move]:
    places = automated(game.player)
    has_choice = dismantling.left < len(places)
    return [s.Dismantle(place) for place in (places if has_choice else places[:1])]


def dismantle(game: Orleans, move: s.Dismantle) -> None:
    dismantling, player = game.pending.pop(), game.player
    assert isinstance(dismantling, s.Dismantling)
    player.set_space(move.place, player.places[move.place].index(TECHNOLOGY), None)
    game.lost_technology += 1
    game.events.append(Dismantled(dismantling.seat, move.place))
    if dismantling.left > 1:
        game.pending.append(s.Dismantling(dismantling.seat, dismantling.left - 1))


def food_held(player: Player) -> int:
    return sum([player.goods[food] for food in FOOD])


def meal_price(game: Orleans, entry: Scheduled) -> int:
    return entry.number * printed(game).coins_per_food


def meals(game: Orleans, dining: s.Dining | None = None) -> list[Move]:
    """All in food, of any kinds, or all in coins."""
    player, entry = game.players[0], scheduled(game)
    moves: list[Move] = [
        s.Pay(food)
        for food in combinations_with_replacement(FOOD, entry.number)
        if all(player.goods[kind] >= number for kind, number in Counter(food).items())
    ]
    return [*moves, s.Pay(())] if player.coins >= meal_price(game, entry) else moves


def dine(game: Orleans, move: s.Pay) -> None:
    coins = 0 if move.goods else meal_price(game, scheduled(game))
    goals.hand_over(game, coins, move.goods)
    game.events.append(Dined(game.pending.pop().seat, game.event, coins, move.goods))
