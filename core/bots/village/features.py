"""A Village position as numbers.

The first includes the rules of thumb, so the network only has to learn where they go wrong.
"""

from functools import lru_cache
from itertools import repeat
from operator import itemgetter

from core.bots.encoding import Thermometer
from core.bots.village import expansions, lineage, market, memo
from core.bots.village.judge import WAITING, outlook, promises
from core.engine.scoring import total
from core.games.village import pending
from core.games.village.death import chronicle_room
from core.games.village.goals.pieces import GOLD
from core.games.village.inn.final_scoring import card_points
from core.games.village.inn.secret import open_hand
from core.games.village.pieces import (
    CHRONICLE,
    CHURCH,
    COIN,
    COLOURS,
    COUNCIL,
    FARM,
    GRAIN,
    HORSE,
    MARKER,
    OX,
    PLAGUE,
    PLOW,
    SCROLL,
    WAGON,
    WELL_CUBES,
    Item,
    Phase,
    Rest,
    Space,
)
from core.games.village.promos import WITH_A_BONUS
from core.games.village.scoring import by_table
from core.games.village.state import Village

_GOODS = (SCROLL, HORSE, OX, PLOW, WAGON, Item.BEER, Item.BREAD, Item.TOOL)
_RARITIES = (Item.COCOA, Item.TEA, Item.CHEST, MARKER)
_OPTIONS = ("inn", "port", "marriage", "goals", "promos")
_spaces = itemgetter(*tuple(Space)[:7])
_WAITS = {
    kind: number
    for number, kind in enumerate(
        (
            *(pending.Turn, pending.Selling, pending.BuyingOut, pending.Climbing),
            *(pending.Dying, pending.Gaining, pending.Privileged),
        )
    )
}
_GRAVE, _GREEN = Rest.GRAVE, Item.GREEN

_NO_GOALS = (0,) * len(GOLD)
_COUNCIL = Space.COUNCIL

_PAR_FOR_A_TURN = 1.3

_FEW, _SOME, _FIVE = Thermometer(1, 2), Thermometer(1, 2, 3), Thermometer(1, 2, 3, 4, 5)


def outcome(game: Village, seat: int) -> float:
    return total(game.score_parts(seat)) - _par(game)


def _par(game: Village) -> float:
    """A longer game raises every score, and so gains nothing, unless the family plays alone."""
    return 0 if game.conny else _PAR_FOR_A_TURN * game.turn / len(game.families)


def network(game: Village) -> str:
    is_expanded = not {"inn", "port", "marriage"}.isdisjoint(game.options)
    if game.conny:
        return "solo-expanded" if is_expanded else "solo"
    return "expanded" if is_expanded else "table"


def features(game: Village, seat: int, own: bool) -> list[float]:
    family, kin = game.families[seat], lineage.kin_of(game.families[seat].members)
    promised = promises(game, seat) if own else {}
    from_goals = sum(promised.values())
    hopes = outlook(game, seat, from_goals)
    clock, heritage = _clock(game, seat), lineage.heritage_of(game, seat)
    inn = expansions.inn(game, seat, left=clock[0])
    return [
        _points(game, seat, heritage) + hopes + inn[0] - _par(game),
        *clock,
        hopes,
        *kin.row,
        *_farm(game, seat),
        *_FEW[min(len(family.unborn), 4)],
        *lineage.next_death(game, seat, heritage),
        *market.features(game, seat),
        *_council_and_church(game, seat, kin),
        *_travel(game, seat),
        *_decisions(game, seat),
        *_options(game.options),
        *inn[1:],
        *expansions.ship(game, seat),
        from_goals,
        len(family.goals.secret) if own else 0,
        0 if own else ("goals" in game.options) * (2 - len(family.goals.achieved)),
        *expansions.wedding(game, seat),
        *lineage.rivals(game, seat),
        *lineage.race(game, seat, heritage, _room(game, seat)[0]),
        *_openings(game, seat, kin),
        *(map(promised.get, GOLD, repeat(0)) if promised else _NO_GOALS),
    ]


@lru_cache(maxsize=4)
def _options(chosen: tuple[str, ...]) -> tuple[bool, ...]:
    return tuple([option in chosen for option in _OPTIONS])


@memo.depends_on(memo.stock)
def _farm(game: Village, seat: int) -> list[float]:
    stock, row = game.families[seat].stock, list[float]()
    for colour in COLOURS:
        row += _SOME[stock[colour]]
    for good in _GOODS:
        row += (stock[good] > 0, stock[good] > 1, stock[good] > 2)
    row += (*_FIVE[stock[GRAIN]], *_SOME[stock[COIN]], *[stock[item] for item in _RARITIES])
    row += (stock[PLOW] > 0 and stock[OX] > 0, stock[PLOW] > 0 and stock[HORSE] > 0)
    row.append(max([stock[colour] for colour in COLOURS]) + stock[COIN] >= 3)
    return row


def _points(game: Village, seat: int, heritage: lineage.Heritage) -> int:
    """The score sheet takes long to write, and is needed only for two promo tiles."""
    family, values = game.families[seat], game.components
    if not WITH_A_BONUS.isdisjoint(family.customers):
        return total(game.score_parts(seat))
    points = heritage.points + sum(family.prestige.values())
    points += family.stock[COIN] * values.points.coin
    for name in family.customers:
        points += values.customers[name].points
    for card in open_hand(game, seat):
        points += card_points(game, seat, card)
    return points + by_table(values.travel.points, len(family.castles))


def _clock(game: Village, seat: int) -> list[float]:
    """How near the end of the game is, and the end of the round. The first is the share left."""
    size, ending, room = game.table_size, game.ending, _room(game, seat)
    spent = sum([family.time for family in game.families]) / game.components.lifetime.spaces
    deaths, turns = max(0.0, room[0] - spent / 2) / size, 0
    if ending:
        deaths = 0
        turns = seat in ending.seats_left or (game.to_act == seat and game.phase is Phase.ACTIONS)
    cubes = sum(game.cubes.values(), ())
    return [
        0.04 * turns if ending else min(1, 0.08 + deaths / 5),
        ending is not None,
        turns,
        *_SOME[int(deaths)],
        *room[1:],
        len(game.families),
        len(game.families) == 1,
        len(game.families) == 2,
        min(game.round, 6),
        len(cubes) / size / 2,
        len(cubes) < size,
        *map(bool, _spaces(game.cubes)),
        cubes.count(PLAGUE) / size,
        game.start_player == seat,
        game.marker_taken,
    ]


@memo.depends_on(lambda game, seat: tuple(game.room.values()))
def _room(game: Village, seat: int) -> tuple[float, ...]:
    """The first is about how many more deaths end the game."""
    chronicle, graves = chronicle_room(game), game.room[_GRAVE]
    return (
        min(chronicle, 2 * graves + chronicle / 2),
        *_SOME[graves],
        *_SOME[min(chronicle, 4)],
        *[min(game.room[part], 2) for part in CHRONICLE],
    )


def _council_and_church(game: Village, seat: int, kin: lineage.Kin) -> list[float]:
    stock, best, bagged = game.families[seat].stock, (0, 0), 0
    for owner in game.owners():
        if owner != seat:
            theirs = lineage.kin_of(game.household(owner).members)
            best, bagged = max(best, theirs.piety), bagged + theirs.bagged
    climbs = sum([len(CHURCH) - stage for stage in kin.church])
    can_rise = stock[SCROLL] > 0 or stock[_GREEN] > 1
    return [
        bool(kin.church) and kin.piety >= best,
        max(-2, min(2, len(kin.church) - best[0])),
        bagged,
        min(climbs, 4),
        min(climbs, stock[GRAIN]),
        can_rise,
        can_rise and 0 < min(kin.council, default=0) < len(COUNCIL),
        len(COUNCIL) in kin.council and stock[COIN] > 0,
    ]


def _openings(game: Village, seat: int, kin: lineage.Kin) -> tuple[float, ...]:
    """What the coming mass and the council's cubes offer, and the well."""
    stock, rank = game.families[seat].stock, max(kin.council, default=0)
    coins, sessions = stock[COIN], len(game.cubes[_COUNCIL])
    return (
        min(kin.bagged, coins),
        min(stock[GRAIN], 3 * (kin.bagged + kin.church.count(1)) + 2 * kin.church.count(2)),
        stock[GRAIN] >= 4 and 3 in kin.church,
        sessions * (rank >= 2),
        sessions * (rank >= 3),
        min(sessions, coins) * (rank == len(COUNCIL)),
        min(coins, 5) * (rank == len(COUNCIL)),
        sum([stock[colour] // WELL_CUBES for colour in COLOURS]),
    )


def _travel(game: Village, seat: int) -> list[float]:
    """The castles seen, and the nearest new one: what it would score, and what is lacking."""
    family, lacking = game.families[seat], 3
    prices, prize, abroad = _trips(game, seat)
    for price in prices:
        short = 0
        for item, number in price:
            if family.stock[item] < number:
                short += number - family.stock[item]
        lacking = min(lacking, short)
    seen = len(family.castles)
    return [*_FIVE[seen], *_FEW[lacking], prize / 2, prize / (1 + lacking) / 2, abroad]


@memo.depends_on(lambda game, seat: (game.families[seat].members, game.families[seat].castles))
def _trips(game: Village, seat: int) -> tuple[list[market.Counted], int, bool]:
    """To new castles: their prices, the most points, and whether any starts from a castle."""
    values, family = game.components.travel, game.families[seat]
    seen, prices, prize, abroad = family.castles, [], 0, False
    if "port" not in game.options:
        step = by_table(values.points, len(seen) + 1) - by_table(values.points, len(seen))
        for place in {member.place for member in family.members} & values.roads.keys():
            for castle, price in values.roads[place]:
                if castle not in seen:
                    prices.append(market.counted(price))
                    prize = max(prize, step + values.castles[castle].points)
                    abroad = abroad or place is not FARM
    return prices, prize, abroad


def _decisions(game: Village, seat: int) -> list[float]:
    """Those that still wait for the seat."""
    row = [0.0] * (len(_WAITS) + 3)
    for entry in game.pending:
        if getattr(entry, "seat", None) == seat:
            if type(entry) in _WAITS:
                row[_WAITS[type(entry)]] += 1
            else:
                row[-1] += WAITING.get(type(entry), 0)
            if type(entry) is pending.Privileged:
                row[-2] = entry.stage
            elif type(entry) is pending.Selling:
                row[-3] = entry.free
    return row
