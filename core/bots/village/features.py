"""A Village position as numbers.

The first includes the rules of thumb, so the network only has to learn where they go wrong.
"""

from functools import lru_cache
from operator import itemgetter

from msgspec import Struct

from core.bots.encoding import Thermometer
from core.bots.village import expansions, market, memo
from core.bots.village.judge import WAITING, goals, outlook
from core.engine.scoring import total
from core.games.village import pending
from core.games.village.death import chronicle_room, in_chronicle
from core.games.village.inn.final_scoring import card_points
from core.games.village.inn.secret import open_hand
from core.games.village.pieces import (
    BAG,
    CALLING,
    CASTLES,
    CHRONICLE,
    CHURCH,
    CHURCH_STAGE,
    COIN,
    COLOURS,
    COUNCIL,
    COUNCIL_STAGE,
    FARM,
    GRAIN,
    HOMES,
    HORSE,
    LIGHTHOUSES,
    MARKER,
    OX,
    PLAGUE,
    PLOW,
    RANKS,
    SCROLL,
    WAGON,
    WORKSHOPS,
    Item,
    Member,
    Phase,
    Place,
    Rest,
    Space,
)
from core.games.village.promos import WITH_A_BONUS
from core.games.village.scoring import by_table
from core.games.village.solo import quill_chance
from core.games.village.state import Village

_GROUPS = (
    *((place,) for place in (FARM, BAG, *WORKSHOPS, *COUNCIL, *CHURCH, Place.INN, Place.SHIP)),
    *(CASTLES, LIGHTHOUSES, RANKS[:3], RANKS[3:], HOMES),
)
_GROUP = {place: number for number, places in enumerate(_GROUPS) for place in places}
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

_PAR_FOR_A_TURN = 1.3

_FEW, _SOME, _FIVE = Thermometer(1, 2), Thermometer(1, 2, 3), Thermometer(1, 2, 3, 4, 5)
_TIME = Thermometer(3, 6, 8, 9)


class _Kin(Struct, frozen=True):
    """What follows from a family's living members alone."""

    row: tuple[float, ...]
    council: tuple[int, ...]
    church: tuple[int, ...]
    """The stage of each member there."""
    piety: tuple[int, int]
    """What decides the majority at mass."""
    bagged: int
    callings: tuple[tuple[Rest, ...], ...]
    """Where each belongs in death, for each generation from the oldest on."""


class _Heritage(Struct, frozen=True):
    """Who is in the chronicle, and how many of the next to die would find room there."""

    row: tuple[float, ...]
    points: int
    """Of the chronicle, the council and the church."""
    next_fits: bool
    next_gain: int
    is_complete: bool
    """More members in the chronicle would score no more."""


def outcome(game: Village, seat: int) -> float:
    return total(game.score_parts(seat)) - _par(game)


def _par(game: Village) -> float:
    """A longer game raises every score, and so gains nothing, unless the family plays alone."""
    return 0 if game.conny else _PAR_FOR_A_TURN * game.turn / len(game.families)


def network(game: Village) -> str:
    """Alone with the expansions, the table's network plays far better than the solo one."""
    is_expanded = not {"inn", "port", "marriage"}.isdisjoint(game.options)
    if game.conny:
        return "table" if is_expanded else "solo"
    return "expanded" if is_expanded else "table"


def features(game: Village, seat: int, own: bool) -> list[float]:
    family, kin = game.families[seat], _kin(game.families[seat].members)
    from_goals = goals(game, seat) if own else 0
    hopes = outlook(game, seat, from_goals)
    clock, heritage = _clock(game, seat), _heritage(game, seat)
    inn = expansions.inn(game, seat, left=clock[0])
    return [
        _points(game, seat, heritage) + hopes + inn[0] - _par(game),
        *clock,
        hopes,
        *kin.row,
        *_farm(game, seat),
        *_FEW[min(len(family.unborn), 4)],
        *_deaths(game, seat, heritage),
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
        *_rivals(game, seat),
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


def _points(game: Village, seat: int, heritage: _Heritage) -> int:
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


@lru_cache(maxsize=256)
def _kin(members: tuple[Member, ...]) -> _Kin:
    places, ages = [0] * len(_GROUPS), [0] * 4
    generations: dict[int, list[Rest]] = {}
    youngest = dict.fromkeys((Rest.COUNCIL, Rest.CRAFTS, Rest.TRAVEL, Rest.CHURCH), 0)
    for member in members:
        places[_GROUP.get(member.place, 0)] += 1
        ages[min(member.generation, 4) - 1] += 1
        if calling := CALLING.get(member.place):
            generations.setdefault(member.generation, []).append(calling)
    callings = tuple([tuple(generations[number]) for number in sorted(generations)])
    oldest, at_risk, outlasting = min(generations, default=0), 0, 0
    for member in members:
        stage = COUNCIL_STAGE.get(member.place) or CHURCH_STAGE.get(member.place, 0)
        at_risk += stage * (member.generation == oldest)
        outlasting += stage * (member.generation > 1)
        if member.generation > 1 and (calling := CALLING.get(member.place)) in youngest:
            youngest[calling] = 1
    council = tuple([COUNCIL_STAGE[m.place] for m in members if m.place in COUNCIL_STAGE])
    church = tuple([CHURCH_STAGE[m.place] for m in members if m.place in CHURCH_STAGE])
    row = (
        *places,
        *ages,
        *youngest.values(),
        *_SOME[max(council, default=0)],
        places[0] > 0,
        places[0] > 1,
        any(m.place is FARM and m.generation == oldest for m in members),
        any(m.place is FARM and m.generation > oldest for m in members),
        sum(m.place is BAG and m.generation == 1 for m in members),
        sum(number > 0 for number in places[2 : 2 + len(WORKSHOPS)]),
        at_risk,
        outlasting,
        not generations,
    )
    piety = (len(church), max(church, default=0))
    return _Kin(row, council, church, piety, places[_GROUP[BAG]], callings)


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


@memo.depends_on(memo.lineage)
def _heritage(game: Village, seat: int) -> _Heritage:
    kin, values = _kin(game.families[seat].members), game.components
    remembered, table = in_chronicle(game, seat), values.points.chronicle
    room, fitting = game.room.copy(), []
    for callings in kin.callings[:2]:
        fits = 0
        for calling in callings:
            if calling is not _GRAVE and room[calling]:
                room[calling] -= 1
                fits += 1
        fitting += [1] * fits + [0] * (len(callings) - fits)
    fitting += [0] * 5
    now = by_table(table, remembered)
    gains = [by_table(table, remembered + sum(fitting[:n])) - now for n in (1, 2, 3, 5)]
    points = now + sum([values.council.points[stage - 1] for stage in kin.council])
    points += sum([values.church.points[stage - 1] for stage in kin.church])
    row = (*_FIVE[min(remembered, 6)], *fitting[:4], *gains)
    return _Heritage(row, points, bool(fitting[0]), gains[0], remembered >= len(table))


def _deaths(game: Village, seat: int, heritage: _Heritage) -> tuple[float, ...]:
    """How near the next one is, and what it would bring."""
    time = game.families[seat].time
    worn, due = time / game.components.lifetime.spaces, game.deaths_due * (game.active == seat)
    return (
        *heritage.row,
        *_TIME[time],
        worn * (heritage.next_fits and not heritage.is_complete),
        worn * heritage.next_gain,
        worn * heritage.is_complete,
        due,
        due * heritage.next_gain,
    )


def _rivals(game: Village, seat: int) -> tuple[float, ...]:
    """How soon others may die, and so take room in the chronicle or end the game."""
    if game.conny:
        return 0, 0, len(game.conny.members) / 2, 2 * quill_chance(game)
    latest = max([other.time for other in game.families if other is not game.families[seat]])
    return latest / 3, latest >= game.components.lifetime.spaces - 3, 0, 0


def _council_and_church(game: Village, seat: int, kin: _Kin) -> list[float]:
    stock, best, bagged = game.families[seat].stock, (0, 0), 0
    for owner in game.owners():
        if owner != seat:
            theirs = _kin(game.household(owner).members)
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
