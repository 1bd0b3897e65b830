"""The Salesman's bill: a tour of the towns, the goods that it does not pass, and the meals."""

from core.bots.orleans.solo.bill import UNCLAIMED, Bill
from core.bots.orleans.solo.purse import earn
from core.games.orleans.pieces import FOOD, GOODS, Good, Place, Town
from core.games.orleans.solo import goals, schedule
from core.games.orleans.solo.atlas import Atlas, Tour
from core.games.orleans.solo.pieces import Level
from core.games.orleans.solo.values import MEALS, printed, progress

_MOVES_A_ROUND = 1.2
_WAITING = 0.5
"""The share in the estimate of the longest chain of purchases and moves."""
_CHEAP_MEALS = 0.84
"""What meals cost of their price in coins, since grain is cheaper."""
_HUNGER = 0.25
"""Rounds, for each food that is not in hand for the meal after next."""


def bill_for(bill: Bill, atlas: Atlas) -> Bill:
    game = bill.game
    wanted = [printed(game).objectives[objective] for objective in goals.open_objectives(game)]
    orders = {order.town or bill.player.town: order.goods for order in wanted}
    ordered = progress(game).level is Level.B
    tours = atlas.tours(bill.player.town, tuple(orders), len(orders), ordered)
    ways = [_along(bill.copy(), t, orders) for t in tours[:2] if t.moves <= tours[0].moves + 1]
    bill = min(ways, key=lambda way: way.placings() + 5 * way.delay)
    _mind_hunger(bill)
    bill.want_monks()
    bill.delay += UNCLAIMED * len(wanted)
    return bill


def _along(bill: Bill, tour: Tour, orders: dict[Town, tuple[Good, ...]]) -> Bill:
    game, player, prices = bill.game, bill.player, bill.values.goods
    makers = {bill.values.places[tile].good: tile for tile in player.tiles}
    held, due = dict(player.goods), dict.fromkeys(GOODS, 0)
    for goods in orders.values():
        for good in goods:
            due[good] += 1
    coins, purchases, moves = float(player.coins), 0.0, 0
    longest = tour.moves / _MOVES_A_ROUND
    passed: set[int] = set()
    for town, links in tour.legs:
        moves += len(links)
        for link in links:
            if game.routes[link] and link not in passed:
                found = max(
                    game.routes[link], key=lambda g: prices[g].points + 2 * (due[g] > held[g])
                )
                held[found] += 1
                passed.add(link)
        for good in orders[town]:
            due[good] -= 1
            if held[good]:
                held[good] -= 1
            elif good in makers and bill.uses.get(makers[good], 0) < 1 + moves / 2:
                bill.add(makers[good], 1)
                purchases += 0.5
            else:
                coins -= prices[good].points
                purchases += 1
                bill.add(Place.MARKET_STAND, 0.5 if game.goods[good] else 1.5)
        # The merchant cannot go on before this order has been bought.
        wait = purchases / 1.3 + max(0, -coins) / 5
        longest = max(longest, wait + (tour.moves - moves) / _MOVES_A_ROUND)
    bill.travel(tour.moves, tour.by_water)
    bill.delay += _WAITING * longest
    rate = printed(game).coins_per_food
    meals = sum([entry.number for entry in bill.events if entry.event in MEALS])
    for good in GOODS:
        eaten = min(held[good], meals) if good in FOOD and prices[good].points <= rate else 0
        meals -= eaten
        coins += (held[good] - eaten) * prices[good].points
        bill.add(Place.MARKET_STAND, 0.4 * (held[good] - eaten))
    earn(bill, _CHEAP_MEALS * rate * meals - coins)
    return bill


def _mind_hunger(bill: Bill) -> None:
    """Enough should be in hand for the next meals, whatever is drawn."""
    player, rate = bill.player, printed(bill.game).coins_per_food
    meals = player.coins // rate + schedule.food_held(player)
    due = 0
    for wait, entry in enumerate(bill.events[:3], 1):
        due += entry.number * (entry.event in MEALS)
        bill.delay += _HUNGER * max(0, due - meals) * (2 / wait) ** 2
