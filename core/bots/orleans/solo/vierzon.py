"""Vierzon's bill: stations and status for the Capital, the way to two towns, and the money."""

from math import ceil

from core.bots.orleans.solo.bill import UNCLAIMED, Bill
from core.bots.orleans.solo.purse import earn
from core.games.orleans import travel
from core.games.orleans.pieces import DEVELOPMENT_HONOURS, Honour, Hourglass, Place, Role, Town
from core.games.orleans.rewards import is_unclaimed
from core.games.orleans.solo import goals, schedule
from core.games.orleans.solo.atlas import Atlas
from core.games.orleans.solo.pieces import Level
from core.games.orleans.solo.values import ObjectiveValues, printed, progress

_GOOD_ON_THE_WAY = 2
"""What a move is expected to bring, in coins."""
_NEARLY_ENOUGH = 9
_COINS_FROM_A_SALE = 7
"""From one use of the Market Stand."""
# In rounds, for each move, coin or station.
_DETOUR = 0.15
_MISSING_GOODS = 0.04
_DEADLINE = 0.3
_UNBUILT = 0.005


def bill_for(bill: Bill, atlas: Atlas) -> Bill:
    game, player = bill.game, bill.player
    wanted = [printed(game).objectives[objective] for objective in goals.open_objectives(game)]
    sites = [o.station for o in wanted if o.station and o.station not in player.stations]
    points = max([o.points for o in wanted], default=0)
    bill, stations = _capital(bill, points, len(sites))
    calls = (*sites, *(o.town for o in wanted if o.town))
    moves = _travel(bill, atlas, calls, stations)
    owed = sum([o.coins for o in wanted])
    worth = sum([o.goods_worth for o in wanted])
    goods = goals.goods_worth(game) + _GOOD_ON_THE_WAY * moves
    coins = player.coins + _income(bill, stations)
    bill.add(Place.MARKET_STAND, max(0, min(goods - worth, owed - coins)) / _COINS_FROM_A_SALE)
    earn(bill, owed + worth - coins - goods)
    if any(o.town for o in wanted):
        bill.delay += _MISSING_GOODS * max(0, worth - goals.goods_worth(game))
    for objective in wanted:
        if objective.last_round:
            _mind_deadline(bill, objective)
    bill.delay += UNCLAIMED * len(wanted) - _UNBUILT * player.unbuilt
    if progress(game).level is not Level.NORMAL:
        bill.delay += max(0, len(wanted) + 1 - bill.rounds)
    return bill


def _capital(bill: Bill, points: int, least: int) -> tuple[Bill, int]:
    """With the status that makes the points cheapest, and the stations that this takes."""
    game, player, track = bill.game, bill.player, bill.values.development
    if not points:
        bill.add(Place.GUILDHALL, least)
        return bill, least
    holdings = len(player.stations) + player.citizens
    knights = bill.values.tracks.knights_citizen - player.tracks[Role.KNIGHT]
    if is_unclaimed(game, Honour.KNIGHTS) and knights <= bill.spare(Role.KNIGHT):
        bill.recruit(Role.KNIGHT, knights)
        holdings += 1
    citizens = [
        space
        for space, honour in zip(track.citizens, DEVELOPMENT_HONOURS, strict=True)
        if is_unclaimed(game, honour)
    ]
    station = bill.cost(Place.GUILDHALL) + bill.cost(Place.WAGON) - 1
    ways = []
    aims = {max(space, player.development) for space in (*track.status[1:4], *citizens[:2])}
    for space in sorted(aims or {player.development}):
        way = bill.copy()
        way.develop_to(space)
        held = holdings + sum([citizen <= space for citizen in citizens])
        stations = max(least, ceil(points / track.status_at[space]) - held)
        price = way.placings() + station * (stations + max(0, stations - player.unbuilt))
        ways.append((price, space, stations, way))
    _, space, stations, way = min(ways)
    way.add(Place.GUILDHALL, stations)
    way.delay += max(0, stations - player.unbuilt)
    return way, stations


def _travel(bill: Bill, atlas: Atlas, calls: tuple[Town, ...], stations: int) -> int:
    game, player = bill.game, bill.player
    # The goods are gathered on the way, so their town comes last unless they are in hand.
    ordered = progress(game).level is Level.B or goals.goods_worth(game) < _NEARLY_ENOUGH
    tour = atlas.tours(player.town, calls, len(calls), ordered)[0]
    further = max(0, stations - (not travel.station_refusal(game, player)) - tour.moves)
    bill.travel(tour.moves + further, tour.by_water + further / 3)
    bill.delay += _DETOUR * tour.moves
    return tour.moves + further


def _income(bill: Bill, stations: int) -> float:
    """What the events and the development track will bring, less what the events will cost."""
    game, player = bill.game, bill.player
    reach = bill.development()
    coins = float(
        sum([c for at, c in bill.values.development.coins if player.development < at <= reach])
    )
    food = schedule.food_held(player)
    for wait, entry in enumerate(bill.events):
        if entry.event is Hourglass.HARVEST:
            coins -= 1.5 if food > 0 or wait > 2 else 3
            food -= 1
        elif entry.event is Hourglass.TRADING_DAY:
            coins += entry.number * (len(player.stations) + min(stations, wait / 4) * 0.5)
        elif entry.event in (Hourglass.INCOME, Hourglass.GOODS_TAX):
            coins += schedule.coins_at_stake(game, entry)
    return coins


def _mind_deadline(bill: Bill, objective: ObjectiveValues) -> None:
    game = bill.game
    rounds = objective.last_round - game.rounds + bill.rounds
    coins = bill.player.coins + 0.5 * min(8, goals.goods_worth(game))
    for entry in bill.events[: objective.last_round - game.round + 1]:
        if entry.event is Hourglass.INCOME:
            coins += schedule.coins_at_stake(game, entry)
    short = objective.coins - coins
    if short > 0:
        bill.delay += _DEADLINE * short * (4 / (rounds + 0.5)) ** 2
