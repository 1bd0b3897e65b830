"""What each life goal asks for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from core.games.village.goals.pieces import Goal
from core.games.village.pieces import (
    CHRONICLE,
    CHURCH,
    CHURCH_STAGE,
    COUNCIL,
    FARM,
    LIGHTHOUSES,
    MARKER,
    RANKS,
    WORKSHOPS,
    Item,
    Items,
    Place,
    Rest,
    in_order,
    noun,
)

if TYPE_CHECKING:
    from core.games.village.households import Family
    from core.games.village.state import Village

    Tally = Callable[[Village, int, Family], int]

YOUNGEST = 4


class Condition(Struct, frozen=True):
    what: str
    """The words that follow the number: "customers served"."""
    tally: Tally
    needed: int = 1


def _standing(*places: Place) -> Tally:
    where = frozenset(places)

    def tally(game: Village, seat: int, family: Family) -> int:
        found = 0
        for member in family.members:
            if member.place in where:
                found += 1
        return found

    return tally


def _owned(item: Item) -> Tally:
    return lambda game, seat, family: family.stock[item] + family.ship.cargo.count(item)


def _aboard(item: Item) -> Tally:
    return lambda game, seat, family: family.ship.cargo.count(item)


def _customers(game: Village, seat: int, family: Family) -> int:
    return len(family.customers)


def _parts_of_chronicle(game: Village, seat: int, family: Family) -> int:
    return len({dead.rest for dead in game.dead if dead.owner == seat}.intersection(CHRONICLE))


_at_work = _standing(*WORKSHOPS)


def _craftsmen(game: Village, seat: int, family: Family) -> int:
    remembered = [dead.rest for dead in game.dead if dead.owner == seat].count(Rest.CRAFTS)
    return _at_work(game, seat, family) + remembered


def _altar_servers(game: Village, seat: int, family: Family) -> int:
    return len([m for m in family.members if m.place in CHURCH_STAGE and m.generation == YOUNGEST])


def silver_conditions(shows: Items, cargo: Items, passengers: int) -> tuple[Condition, ...]:
    owned, loaded = Counter(in_order(shows)).items(), Counter(in_order(cargo)).items()
    conditions = [
        Condition("start marker" if item is MARKER else noun(item, number), _owned(item), number)
        for item, number in owned
    ]
    conditions += [Condition(f"{item} on your ship", _aboard(item), n) for item, n in loaded]
    if passengers:
        conditions.append(Condition("member on your ship", _standing(Place.SHIP), passengers))
    return tuple(conditions)


def gold_conditions(goal: Goal, number: int) -> tuple[Condition, ...]:
    """`number` is the one that the card prints."""
    return {
        Goal.GOVERNESS: (
            Condition("in the parents' area", _standing(Place.PARENTS)),
            Condition("in the bakery or the shop", _standing(Place.BAKERY, Place.SHOP)),
            Condition("in the ceremony", _standing(*RANKS)),
            Condition("on your farm", _standing(FARM)),
        ),
        Goal.SALESMAN: (
            Condition("customers served", _customers, number),
            Condition("member at Fern Castle", _standing(Place.CASTLE_F)),
        ),
        Goal.MERCHANT: (Condition("customers served", _customers, number),),
        Goal.SAINT: tuple(
            Condition(f"on church stage {CHURCH_STAGE[at]}", _standing(at)) for at in CHURCH[:3]
        ),
        Goal.HISTORIAN: (Condition("parts of the chronicle", _parts_of_chronicle, number),),
        Goal.LIGHTHOUSE_KEEPER: (Condition("lighthouses kept", _standing(*LIGHTHOUSES), number),),
        Goal.MASTER: (Condition("craftsmen, living or in the chronicle", _craftsmen, number),),
        Goal.ALTAR_SERVER: (Condition("of the 4th generation in the church", _altar_servers),),
        Goal.SECRETARY: (
            Condition("start marker", _owned(MARKER)),
            Condition("member on council stage 4", _standing(COUNCIL[-1])),
        ),
        Goal.LANDLADY: (
            Condition(
                "villagers in your hand", lambda game, seat, family: len(family.hand), number
            ),
        ),
    }[goal]
