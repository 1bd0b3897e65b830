"""Positions of the base game made to order, with every piece accounted for. Seat 0 is to act."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from core.games import new_game
from core.games.village.households import Family
from core.games.village.pieces import (
    COLOURS,
    GENERATIONS,
    KEPT,
    Dead,
    Item,
    Items,
    Member,
    Place,
    Rest,
    Space,
    in_order,
)
from core.games.village.state import Village


class Holdings(Struct, frozen=True, kw_only=True):
    """What a family has. Things are named as in moves, with spaces between them."""

    members: str = "1@farm 1@farm 1@farm 1@farm"
    stock: str = ""
    """"2 grain horse"."""
    time: int = 0
    dead: str = ""
    """Where each rests, from the eldest on."""
    customers: str = ""


def items(text: str) -> Items:
    """ "2 grain horse" as three items."""
    pairs = re.findall(r"(?:(\d+) )?([a-z]+)", text)
    return in_order(Item(name) for number, name in pairs for _ in range(int(number or 1)))


def arranged(holdings: Sequence[Holdings], stalls: str, round: int = 1, **cubes: str) -> Village:
    """The start of a turn. Only the action spaces that are named have cubes."""
    game = new_game("village", len(holdings), seed=1, options=["no-compensation"])
    assert isinstance(game, Village)
    game.round, game.options = round, ()
    game.families = [_family(game, seat, held) for seat, held in enumerate(holdings)]
    _lay_cubes(game, {space: items(cubes.get(space, "")) for space in game.cubes})
    _seat_customers(game, stalls.split())
    game.audit()
    return game


def _family(game: Village, seat: int, held: Holdings) -> Family:
    named = (word.split("@") for word in held.members.split())
    members = sorted(Member(int(number), Place(place)) for number, place in named)
    others = sorted((Counter(GENERATIONS) - Counter(who.number for who in members)).elements())
    for rest in map(Rest, held.dead.split()):
        game.dead += (Dead(seat, others.pop(0), rest),)
        game.room[rest] -= 1
    stock = items(held.stock)
    return Family(
        tuple(members),
        tuple(held.customers.split()),
        unborn=tuple(others),
        stock={item: stock.count(item) for item in KEPT},
        time=held.time,
    )


def _lay_cubes(game: Village, cubes: dict[Space, Items]) -> None:
    for cube in sum(game.cubes.values(), game.green_bag):
        game.supply[cube] += 1
    for cube in sum(cubes.values(), ()):
        game.supply[cube] -= 1
    for colour in COLOURS:
        game.supply[colour] -= sum(family.stock[colour] for family in game.families)
    game.cubes, game.green_bag = cubes, ()


def _seat_customers(game: Village, stalls: Sequence[str]) -> None:
    rest = [name for name in (*game.stalls, *game.queue, *game.customers) if name]
    for name in (*stalls, *(name for family in game.families for name in family.customers)):
        rest.remove(name)
    places = len(game.queue)
    game.stalls, game.queue, game.customers = (*stalls,), (*rest[:places],), (*rest[places:],)
