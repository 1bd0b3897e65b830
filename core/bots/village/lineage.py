"""A family's members as numbers: where they live, and how they stand in the race to die well."""

from functools import lru_cache

from msgspec import Struct

from core.bots.encoding import Thermometer
from core.bots.village import memo
from core.games.village.death import chronicle_room, in_chronicle
from core.games.village.pieces import (
    BAG,
    CALLING,
    CASTLES,
    CHURCH,
    CHURCH_STAGE,
    COUNCIL,
    COUNCIL_STAGE,
    FARM,
    HOMES,
    LIGHTHOUSES,
    RANKS,
    WORKSHOPS,
    Member,
    Place,
    Rest,
)
from core.games.village.scoring import by_table
from core.games.village.solo import quill_chance
from core.games.village.state import Village

_GROUPS = (
    *((place,) for place in (FARM, BAG, *WORKSHOPS, *COUNCIL, *CHURCH, Place.INN, Place.SHIP)),
    *(CASTLES, LIGHTHOUSES, RANKS[:3], RANKS[3:], HOMES),
)
_GROUP = {place: number for number, places in enumerate(_GROUPS) for place in places}
_GRAVE = Rest.GRAVE
_FORESEEN = 5
"""So many of a family's deaths are looked ahead to."""
_SOME, _FIVE = Thermometer(1, 2, 3), Thermometer(1, 2, 3, 4, 5)
_TIME = Thermometer(3, 6, 8, 9)


class Kin(Struct, frozen=True):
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


class Heritage(Struct, frozen=True):
    """Who is in the chronicle, and how many of the next to die would find room there."""

    row: tuple[float, ...]
    points: int
    """Of the chronicle, the council and the church."""
    next_fits: bool
    gains: tuple[int, ...]
    """The points that none, one, two and more deaths would add."""
    is_complete: bool
    """More members in the chronicle would score no more."""
    remembered: int
    next_ends: bool
    """The next death could end the game."""
    last_places: frozenset[Rest]
    """The parts of the chronicle where one of the oldest would take the last space."""


_NOBODY = Heritage((), 0, False, (), False, 0, False, frozenset())


@lru_cache(maxsize=256)
def kin_of(members: tuple[Member, ...]) -> Kin:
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
    return Kin(row, council, church, piety, places[_GROUP[BAG]], callings)


@memo.depends_on(memo.lineage)
def heritage_of(game: Village, seat: int) -> Heritage:
    kin, values = kin_of(game.families[seat].members), game.components
    remembered, table = in_chronicle(game, seat), values.points.chronicle
    room, fitting = game.room.copy(), []
    for callings in kin.callings[:2]:
        fits = 0
        for calling in callings:
            if calling is not _GRAVE and room[calling]:
                room[calling] -= 1
                fits += 1
        fitting += [1] * fits + [0] * (len(callings) - fits)
    fitting += [0] * _FORESEEN
    now = by_table(table, remembered)
    gains = [by_table(table, remembered + sum(fitting[:n])) - now for n in range(_FORESEEN + 1)]
    points = now + sum([values.council.points[stage - 1] for stage in kin.council])
    points += sum([values.church.points[stage - 1] for stage in kin.church])
    row = (*_FIVE[min(remembered, 6)], *fitting[:4], *gains[1:4], gains[-1])
    oldest = kin.callings[0] if kin.callings else ()
    is_buried = any(calling is _GRAVE or not game.room[calling] for calling in oldest)
    ends = (is_buried and game.room[_GRAVE] == 1) or (fitting[0] and chronicle_room(game) == 1)
    last = frozenset(part for part in oldest if part is not _GRAVE and game.room[part] == 1)
    is_complete = remembered >= len(table)
    return Heritage(
        row, points, bool(fitting[0]), tuple(gains), is_complete, remembered, bool(ends), last
    )


def next_death(game: Village, seat: int, heritage: Heritage) -> tuple[float, ...]:
    """How near the next one is, and what it would bring."""
    time = game.families[seat].time
    worn, due = time / game.components.lifetime.spaces, game.deaths_due * (game.active == seat)
    return (
        *heritage.row,
        *_TIME[time],
        worn * (heritage.next_fits and not heritage.is_complete),
        worn * heritage.gains[1],
        worn * heritage.is_complete,
        due,
        due * heritage.gains[1],
    )


def rivals(game: Village, seat: int) -> tuple[float, ...]:
    """How soon others may die, and so take room in the chronicle or end the game."""
    if game.conny:
        return 0, 0, len(game.conny.members) / 2, 2 * quill_chance(game)
    latest = max([other.time for other in game.families if other is not game.families[seat]])
    return latest / 3, latest >= game.components.lifetime.spaces - 3, 0, 0


def race(game: Village, seat: int, own: Heritage, deaths_left: float) -> tuple[float, ...]:
    """Who gets the room that is left, and who can end the game: the seat, or the next to die."""
    spaces, families = game.components.lifetime.spaces, game.families
    worn = families[seat].time / spaces + game.deaths_due * (game.active == seat)
    their_worn, theirs = 0.5, _NOBODY
    for number, family in enumerate(families):
        if number != seat and (theirs is _NOBODY or family.time / spaces > their_worn):
            their_worn, theirs = family.time / spaces, heritage_of(game, number)
    lead = worn - their_worn
    deaths = min(max(deaths_left / game.table_size + lead / 2, 0), _FORESEEN - 0.001)
    whole = int(deaths)
    expected = own.gains[whole] + (deaths - whole) * (own.gains[whole + 1] - own.gains[whole])
    is_contested = not own.last_places.isdisjoint(theirs.last_places)
    return (
        lead,
        expected / 2,
        expected / 2 * (game.ending is None),
        is_contested,
        is_contested * lead,
        own.next_ends,
        own.next_ends * worn,
        theirs.next_ends,
        theirs.next_ends * their_worn,
        theirs.next_fits * their_worn,
        theirs.remembered / 2,
        max(-2, min(2, own.remembered - theirs.remembered)),
    )
