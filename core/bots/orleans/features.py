"""An Orléans position as numbers. They tell of the end of the round, as `Forecast` expects it."""

from collections.abc import Iterator
from functools import lru_cache

from core.bots.encoding import Thermometer
from core.bots.orleans.forecast import Forecast
from core.bots.strategy import own_score
from core.games.orleans import moves as m
from core.games.orleans import tracks
from core.games.orleans.components import Map
from core.games.orleans.pieces import (
    BOARD_PLACES,
    DEVELOPMENT_HONOURS,
    FOOD,
    HOURGLASS_TILES,
    NEUTRAL,
    ROLE_OF,
    ROLES,
    TILES,
    TOWER,
    Good,
    Honour,
    Phase,
    Place,
    Role,
    Town,
)
from core.games.orleans.state import Orleans

_PLACES = {place: number for number, place in enumerate(BOARD_PLACES + TILES)}
_ROLES = {role: number for number, role in enumerate(Role)}
_ROLE_OF = {follower: _ROLES[role] for follower, role in ROLE_OF.items()}
_FARMER, _BOATMAN, _CRAFTSMAN, _TRADER, _KNIGHT, _SCHOLAR, _MONK = ROLES
_EVENTS = HOURGLASS_TILES
_ON_BOARD, _TILE_COUNT = len(BOARD_PLACES), len(TILES)
_DEVELOPING = (Place.SCRIPTORIUM, Place.LIBRARY, Place.SHIPPING_LINE, Place.PHARMACY)

_KEY_TILES = (Place.BATHHOUSE, Place.SCHOOL, Place.HERB_GARDEN, Place.HOSPITAL, Place.TAILOR_SHOP)
_NO_BATHHOUSE = [0.0] * 5
_DREAD = 1.5
"""For a station lost to torture. A spare one costs no points, but people do not pay that way."""

_ROUNDS = Thermometer(1, 2, 3, 5, 8, 12, 15)
_TRACK, _FARM = Thermometer(1, 2, 3, 4, 5), Thermometer(2, 4, 6, 8)
_FEW, _SOME = Thermometer(1, 2), Thermometer(1, 2, 3, 4)
_LEAD = Thermometer(-1, 0, 1, 2)
_CROWD = Thermometer(-1, 0, 2, 4, 6)


def outcome(game: Orleans, seat: int) -> float:
    return own_score(game, seat) - _DREAD * _stations_forfeited(game, seat)


def _stations_forfeited(game: Orleans, seat: int) -> int:
    player = game.players[seat]
    return game.components.supply.stations - player.unbuilt - len(player.stations)


def features(game: Orleans, seat: int, own: bool) -> list[float]:
    player, components, phase = game.players[seat], game.components, game.phase
    waits = [decision for decision in game.pending if decision.seat == seat]
    kinds = [type(decision) for decision in waits]
    undrawn = m.Drawing in kinds or phase is Phase.CENSUS or phase is Phase.BANNING
    plans = not undrawn and (phase is Phase.FOLLOWERS or m.Planning in kinds)
    acts = not undrawn and not player.passed
    rounds = len(game.hourglass) + undrawn
    ahead = Forecast(game, seat, acts)
    holdings = ahead.stations + ahead.citizens
    goods = sum([components.goods[good].points * n for good, n in ahead.goods.items()])
    owed = max(0, -ahead.coins)
    market = [0] * len(ROLES)
    for follower in player.market:
        market[_ROLE_OF[follower]] += 1
    bathers = 0
    for decision in waits:
        if type(decision) is m.Tortured:
            owed += decision.owed
        elif type(decision) is m.Bathing:
            bathers = decision.left
            ahead.followers += decision.drawn
    nothing, dread = [0] * len(ROLES), _DREAD * (owed + _stations_forfeited(game, seat))
    return [
        ahead.coins + goods + holdings * ahead.status - dread,
        (rounds + 0.5 * plans) / components.rounds,
        *_ROUNDS[rounds],
        len(game.players),
        len(game.players) == 2,
        undrawn,
        plans,
        *(market + nothing if plans else nothing + market),
        *_SOME[len(player.market) // 2 * plans],
        bathers,
        m.Expanding in kinds,
        m.Installing in kinds,
        m.Feeding in kinds or m.Facing in kinds,
        owed,
        owed > 0,
        max(0, min(ahead.coins, 5)),
        sum(ahead.goods.values()) / 3,
        *_FEW[min(3, sum([ahead.goods[food] for food in FOOD]))],
        ahead.goods[FOOD[0]] > 0,
        *map(game.hourglass.count, _EVENTS),
        min(game.bank, 40) / 10,
        *_development(game, ahead, rounds),
        *_followers(game, ahead, plans),
        *_places(game, ahead, rounds),
        *_map(game, ahead),
        *_races(game, ahead),
        *_key_tiles(game, ahead, m.Expanding in kinds),
    ]


def _development(game: Orleans, ahead: Forecast, rounds: int) -> Iterator[float]:
    """What the stations and citizens will gain, at several paces along the track."""
    track, space, status = game.components.development, ahead.development, ahead.status
    holdings, last = ahead.stations + ahead.citizens, track.last
    yield from (space, status, space == last, holdings, ahead.stations, holdings * space / last)
    for pace in (0.5, 1, 2, 3):
        yield holdings * (track.status_at[min(last, space + int(pace * rounds))] - status)
    yield min(last, space + rounds)
    yield min(last, space + 2 * rounds)
    yield sum([coins for at, coins in track.coins if at > space])
    yield sum(game.components.tracks.scholars[ahead.tracks[_SCHOLAR] :]) + space >= last


def _followers(game: Orleans, ahead: Forecast, plans: bool) -> list[float]:
    player, spaces = ahead.player, ahead.tracks
    counts = [0] * len(ROLES)
    for follower in ahead.followers:
        counts[_ROLE_OF[follower]] += 1
    farmers, boatmen, craftsmen, traders, knights, scholars, monks = counts
    limit = game.components.tracks.knights[spaces[_KNIGHT]]
    total, parked = len(ahead.followers), sum(ahead.waiting.values())
    idle = 0 if plans else len(player.market)
    room = game.components.supply.market - idle + 2 * (TOWER in player.places)
    bag = total - idle - parked
    school, garden = Place.SCHOOL in player.tiles, Place.HERB_GARDEN in player.tiles
    jokers = monks + school * scholars + 0.6 * garden * boatmen
    return [
        *_FARM[spaces[_FARMER]],
        *_TRACK[spaces[_BOATMAN]],
        *_TRACK[spaces[_CRAFTSMAN]],
        *_TRACK[spaces[_TRADER]],
        *_TRACK[spaces[_SCHOLAR]],
        *_TRACK[spaces[_KNIGHT]],
        farmers,
        farmers > 1,
        boatmen,
        boatmen > 1,
        craftsmen,
        craftsmen > 1,
        traders,
        traders > 1,
        *_FEW[knights],
        *_FEW[scholars],
        *_SOME[monks],
        *_CROWD[total - limit],
        min(limit, total),
        min(limit, room, bag),
        max(0, limit - room),
        parked,
        school * scholars,
        garden * boatmen,
        jokers * min(1, limit / max(1, total)),
        (knights + jokers) * min(1, limit / max(1, total)),
    ]


def _places(game: Orleans, ahead: Forecast, rounds: int) -> list[float]:
    """The tiles, technology and waiting followers of the places that can still be used."""
    player, components = ahead.player, game.components
    hires = [
        not tracks.recruit_refusal(game, player, role) for role in (_BOATMAN, _CRAFTSMAN, _TRADER)
    ]
    last = components.tracks.last
    uses = {
        place: min(game.supply[role], last[role] - ahead.tracks[role] if role in last else 5)
        for place, role in tracks.RECRUITS.items()
    }
    uses[Place.VILLAGE] = 2 * sum(hires)
    uses[Place.GUILDHALL] = player.unbuilt + len(player.stations) - ahead.stations
    uses[Place.LABORATORY] = game.technology
    to_go = components.development.last - ahead.development
    for place in _DEVELOPING:
        uses[place] = (to_go + 1) // 2
    tiles, most = [0.0] * _TILE_COUNT, min(6, rounds) or 1
    for tile in player.tiles:
        if good := components.places[tile].good:
            uses[tile] = game.goods[good] - ahead.goods[good] + player.goods[good]
        tiles[_PLACES[tile] - _ON_BOARD] = min(1, uses.get(tile, most) / most)
    automated, replaced = [0.0] * len(_PLACES), [0.0] * len(_ROLES)
    for place, space in ahead.automated:
        automated[_PLACES[place]] = share = min(1, uses.get(place, most) / most)
        replaced[_ROLES[components.needs[place][space]]] += share
    waiting, stranded = [0] * (_ON_BOARD + 1), 0
    for place, number in ahead.waiting.items():
        if uses.get(place, 1) > 0:
            waiting[min(_PLACES[place], _ON_BOARD)] += number
        else:
            stranded += number
    village = Place.VILLAGE in ahead.unforeseen
    coins = components.tracks.boatmen[player.tracks[_BOATMAN]] if hires[0] else 0
    return [
        *tiles,
        *automated,
        *replaced[:-2],
        *waiting,
        stranded,
        *_FEW[ahead.technology],
        len(ahead.automated),
        *[min(uses[place], 4) for place in tracks.RECRUITS],
        min(uses[Place.GUILDHALL], rounds, 6),
        *hires,
        village and any(hires),
        village * coins,
        village and hires[0] and not coins and Honour.BOATMEN not in ahead.claimed,
        village and hires[1],
        village and hires[2],
        village and not any(hires),
        Place.BATHHOUSE in ahead.unforeseen,
        Place.SACRISTY in ahead.unforeseen,
        (Place.OFFICE in player.tiles) * ahead.stations,
        (Place.HOSPITAL in player.tiles) * ahead.status,
        len(game.tiles) / 4,
    ]


def _key_tiles(game: Orleans, ahead: Forecast, is_expanding: bool) -> list[float]:
    """Which are still to be had, and how much a Bathhouse would do for the player."""
    player, placed = ahead.player, game.components.bathhouse.placed
    may_hire = ahead.tracks[_TRADER] < game.components.tracks.last[_TRADER]
    is_choosing = Place.VILLAGE in ahead.unforeseen or is_expanding
    row: list[float] = [may_hire and tile in game.tiles for tile in _KEY_TILES]
    row += (row[0] * placed, row[0] * is_choosing, row[1] * is_choosing)
    if Place.BATHHOUSE not in player.tiles:
        return row + _NO_BATHHOUSE
    is_ready = Place.BATHHOUSE in ahead.unforeseen
    return [
        *row,
        placed - 1,
        is_ready * (placed - 1),
        is_ready * placed * min(3, len(ahead.waiting)),
        placed * (Place.HOSPITAL in player.tiles) * ahead.status / 3,
        placed * len(ahead.automated) / 2,
    ]


def _map(game: Orleans, ahead: Forecast) -> tuple[float, ...]:
    points = tuple([values.points for values in game.components.goods.values()])
    view = (ahead.town, frozenset(ahead.built), tuple(game.routes), tuple(ahead.emptied))
    return _surroundings(game.components.map, tuple(game.components.goods), points, *view)


@lru_cache(maxsize=64)
def _surroundings(
    chart: Map,
    kinds: tuple[Good, ...],
    points: tuple[int, ...],
    here: Town,
    built: frozenset[Town],
    routes: tuple[tuple[Good, ...], ...],
    emptied: tuple[int, ...],
) -> tuple[float, ...]:
    """By road and by water: the best good next door, a free town there, and the best two legs."""
    worth = dict(zip(kinds, points, strict=True))

    def cargo(link: int) -> int:
        goods = routes[link]
        if len(goods) < 2:
            return worth[goods[0]] if goods and link not in emptied else 0
        return (min if link in emptied else max)(worth[goods[0]], worth[goods[1]])

    row: list[float] = [here not in built]
    for by_water in (False, True):
        best = free = trip = tour = 0
        for town, link in chart.exits[here, by_water].items():
            good, vacant = cargo(link), town not in built
            best, free, trip = max(best, good), free or vacant, max(trip, good + 4 * vacant)
            for way in (False, True):
                for beyond, second in chart.exits[town, way].items():
                    if second != link:
                        tour = max(
                            tour, good + cargo(second) + 4 * (vacant + (beyond not in built))
                        )
        row += (best, free, trip, tour)
    return *row, max(row[3], row[7]), max(row[4], row[8]), len(built) / 4


def _races(game: Orleans, ahead: Forecast) -> list[float]:
    """For the citizens, and in the census."""
    others = [other for other in game.players if other is not ahead.player]
    farmers = [other.tracks[_FARMER] for other in others]
    row: list[float] = [
        *_LEAD[max(-4, min(4, ahead.stations - max([len(other.stations) for other in others])))],
        ahead.tracks[_FARMER] > max(farmers),
        len(others) > 1 and ahead.tracks[_FARMER] < min(farmers),
    ]
    for honour, role in ((Honour.BOATMEN, _BOATMAN), (Honour.KNIGHTS, _KNIGHT)):
        mine, is_open = ahead.tracks[role], honour not in ahead.claimed
        row += (is_open * mine, is_open * (mine - max([other.tracks[role] for other in others])))
    lead = ahead.development - max([other.development for other in others])
    unclaimed = sum([honour not in ahead.claimed for honour in DEVELOPMENT_HONOURS])
    row += (DEVELOPMENT_HONOURS[0] not in ahead.claimed, unclaimed * max(-6, min(6, lead)) / 3)
    within_reach, nearly = [0] * 3, [0] * 3
    for free in ahead.deeds.values():
        if 0 < len(free) <= 3:
            nearly[len(free) - 1] += 1
            within_reach[len(free) - 1] += all(NEUTRAL[role] in ahead.followers for role in free)
    return row + within_reach + nearly
