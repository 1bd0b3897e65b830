"""Rules of thumb for a Village position: the score now, and what the rest may yet bring."""

from collections.abc import Hashable
from operator import itemgetter

from core.bots.village import memo
from core.bots.village.market import demand
from core.engine.scoring import total
from core.games.village.death import chronicle_room, in_chronicle
from core.games.village.goals.pieces import Goal
from core.games.village.households import Family
from core.games.village.inn import moves as inn
from core.games.village.inn.final_scoring import card_points
from core.games.village.inn.pieces import KEPT_TO_THE_END
from core.games.village.marriage import moves as marriage
from core.games.village.pending import Acting, Choosing, Gaining, Pending, Privileged, Selling
from core.games.village.pieces import (
    BAG,
    CALLING,
    CASTLES,
    COLOURS,
    COUNCIL,
    FARM,
    HOMES,
    RANKS,
    WORKSHOPS,
    Item,
    Place,
    Rest,
)
from core.games.village.port import moves as port
from core.games.village.port.cargo import keeper, passengers
from core.games.village.port.pieces import HOLDS, Spot
from core.games.village.scoring import by_table
from core.games.village.state import Village

WORTH = {
    **dict.fromkeys(COLOURS, (0.7, 0.55, 0.35, 0.15)),
    **dict.fromkeys((Item.HORSE, Item.OX, Item.PLOW, Item.WAGON), (2.1, 1.2, 0.3)),
    Item.SCROLL: (1.4, 0.9, 0.3),
    Item.GRAIN: (0.7, 0.7, 0.6, 0.4, 0.3),
    Item.COIN: (0.5, 0.3),
    Item.BEER: (0.9, 0.9, 0.3),
    Item.BREAD: (1.3, 1.1, 1.0),
    Item.TOOL: (1.3, 1.1, 1.0),
    Item.COCOA: (5.5, 5.0),
    Item.TEA: (4.5, 4.0),
    Item.MARKER: (0.4,),
}
"""Of the first, second and further pieces of each kind, beside any points."""
_POSTS = {
    BAG: 1.7,
    **dict.fromkeys(WORKSHOPS, 0.3),
    **dict(zip(COUNCIL, (2.2, 2.4, 2.6, 2.8), strict=True)),
    **dict.fromkeys(CASTLES, 0.5),
    **dict(zip(RANKS, (2.6, 2.4, 2.0, 1.6, 1.2, 0.8), strict=True)),
    **dict.fromkeys(HOMES, 1.0),
    Place.INN: 0.6,
}
WAITING: dict[type[Pending], float] = {
    **dict.fromkeys((Choosing, inn.TollFree, inn.Salvaging, inn.SendingWord, inn.Encore), 3.0),
    **dict.fromkeys((inn.Recruiting, inn.ChoosingPile, inn.Ordaining, inn.Picking), 2.0),
    **dict.fromkeys((marriage.Betrothing, marriage.Ranking), 2.0),
    **dict.fromkeys((Gaining, Privileged, Acting, Selling), 1.2),
    **dict.fromkeys((port.Loading, port.Sailing, port.Landed, marriage.Swapping), 0.5),
}
"""What a decision that is still open tends to bring."""
_CHRONICLE = (0.0, 2.2, 4.6, 7.0, 9.5, 12.0)
"""The first two members there score nothing, but are the way to those that do."""
_TIME = 0.2
_LIFE = 1.1
_EMPTY_FARM = 1.5
_NOBODY_VISIBLE = 20
_LAST_FUTURE = 0.05
_BEST_SALE = 0.12
_VILLAGER = 1.5
_CHEST = 3.5
_LEAGUE = 0.7
"""The cost of one step at sea."""
_cubes = itemgetter(*COLOURS)


def judge(game: Village, seat: int) -> float:
    points = total(game.score_parts(seat))
    if game.to_act is None:
        return points
    villagers = sum(card not in KEPT_TO_THE_END for card in game.families[seat].hand)
    points += secret_points(game, seat)
    return points + outlook(game, seat, goals(game, seat) + _VILLAGER * villagers)


def secret_points(game: Village, seat: int) -> int:
    """What the Noblewoman's card would score now. The score leaves it out until the end."""
    secret = game.inn.secret
    return (
        card_points(game, seat, secret.card)
        if secret and secret.card and secret.seat == seat
        else 0
    )


def outlook(game: Village, seat: int, from_cards: float) -> float:
    """What the family may expect beyond its score."""
    family = game.families[seat]
    time = family.time + game.components.lifetime.spaces * game.deaths_due * (game.active == seat)
    members, future, stranded = _family(game, seat)
    promise = _goods(game, seat) + members - _TIME * time + from_cards
    promise += _BEST_SALE * demand(game, seat).sales[0]
    if family.ship.captain:
        promise += voyage(game, seat)
    waiting = 0.0
    for entry in game.pending:
        if type(entry) in WAITING and getattr(entry, "seat", -1) == seat:
            waiting += WAITING[type(entry)]
    if game.ending:
        future, stranded = _LAST_FUTURE, False
    at_once = waiting + _CHEST * family.stock[Item.CHEST] - _NOBODY_VISIBLE * stranded
    return promise * future + at_once


@memo.depends_on(lambda game, seat: (memo.lineage(game, seat), len(game.families)))
def _family(game: Village, seat: int) -> tuple[float, float, bool]:
    return _members(game, seat), _future(game), must_have_a_child(game.families[seat])


def must_have_a_child(family: Family) -> bool:
    """A family that nobody can die in might keep the game from ending."""
    return bool(family.unborn) and not family.visible()


def _future(game: Village) -> float:
    """From 1, while there is time to use everything, down as the deaths run out."""
    deaths_left = min(chronicle_room(game), 2 * game.room[Rest.GRAVE])
    return min(1.0, 0.35 + 0.3 * deaths_left / game.table_size)


@memo.depends_on(memo.stock)
def _goods(game: Village, seat: int) -> float:
    stock = game.families[seat].stock
    return sum([sum(values[: stock[item]]) for item, values in WORTH.items() if stock[item]])


def _members(game: Village, seat: int) -> float:
    family, dead = game.families[seat], in_chronicle(game, seat)
    worth = _CHRONICLE[min(dead, len(_CHRONICLE) - 1)] - by_table(
        game.components.points.chronicle, dead
    )
    worth += _LIFE * len(family.members)
    worth += sum(_POSTS.get(place, 0) for place in {member.place for member in family.members})
    worth += _POSTS[BAG] * max(0, sum(member.place is BAG for member in family.members) - 1)
    visible = family.visible()
    oldest = min((member.generation for member in visible), default=0)
    callings = {CALLING[member.place] for member in visible if member.generation == oldest}
    worth += 0.4 * sum(game.room[part] > 0 for part in callings if part is not Rest.GRAVE)
    return worth - _EMPTY_FARM * all(member.place is not FARM for member in family.members)


def goals(game: Village, seat: int) -> float:
    return sum(promises(game, seat).values())


def promises(game: Village, seat: int) -> dict[Goal, float]:
    """What each secret life goal may bring, by how nearly it is met."""
    worth, family, values = {}, game.families[seat], game.components.goals
    for goal in family.goals.secret:
        have = needed = 0
        for condition in values.conditions[goal]:
            have += min(condition.tally(game, seat, family), condition.needed)
            needed += condition.needed
        worth[goal] = 0.6 * (have / needed) ** 2 * values.points(goal)
    return worth


def _at_sea(game: Village, seat: int) -> Hashable:
    family = game.families[seat]
    facts = seat, family.ship, game.port.cocoa, game.port.tea, len(game.port.chests)
    if not passengers(family):
        return facts
    return facts, _cubes(family.stock), *[other.members for other in game.families]


@memo.depends_on(_at_sea)
def voyage(game: Village, seat: int) -> float:
    """The cargo as it would be at home, or the best island for it, less the way there."""
    family = game.families[seat]
    ship, values = family.ship, game.components.port
    at_home = sum(_CHEST if item is Item.CHEST else WORTH[item][0] * 0.7 for item in ship.cargo)
    has_room = len(ship.cargo) + passengers(family) < HOLDS
    best, sold, is_manned = -1.0, _sold(family), passengers(family)
    for spot, steps in _ways(game, seat).items():
        if island := values.islands.get(spot):
            gain = sum(max(0, island.prices.get(i, 0) - WORTH[i][0] * 0.7) for i in sold)
            for item in island.pile:
                if has_room and game.port.pile_size(item) and item not in ship.cargo:
                    gain += _CHEST if item is Item.CHEST else WORTH[item][0] * 0.7
            if is_manned and keeper(game, spot) is None:
                needs = (
                    family.stock[i] if i in COLOURS else i in ship.cargo for i in island.lighthouse
                )
                gain += (island.lighthouse_points - 2) * all(needs)
            best = max(best, 0.8 * gain - _LEAGUE * steps)
    return at_home + best + 1.0


def _sold(family: Family) -> list[Item]:
    return [item for item in family.ship.cargo if item is not Item.CHEST]


@memo.depends_on(lambda game, seat: game.families[seat].ship.spot)
def _ways(game: Village, seat: int) -> dict[Spot, int]:
    return distances(game, game.families[seat].ship.spot)


def distances(game: Village, start: Spot) -> dict[Spot, int]:
    distances, frontier = {start: 0}, [start]
    for spot in frontier:
        for other in game.components.port.neighbours[spot]:
            if other not in distances:
                distances[other] = distances[spot] + 1
                frontier.append(other)
    return distances
