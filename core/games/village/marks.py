"""The things on the table that events and menus point at. An owner of None is Conny."""

from core.engine.marks import Mark
from core.games.village.goals.pieces import Goal
from core.games.village.inn.pieces import Villager
from core.games.village.pieces import Item, Member, Place, Rest, Space
from core.games.village.port.pieces import Spot

MILL = Mark("mill")
MILL_PRICES = Mark("prices:mill")
SOLO_RANKS = Mark("solo-ranks")
CONNYS_WAY = Mark("connys-way")


def space(which: Space) -> Mark:
    return Mark(f"space:{which}")


def cube(on: Space, colour: Item) -> Mark:
    return Mark(f"cube:{on}:{colour}")


def stock(seat: int | None, item: Item) -> Mark:
    return Mark(f"stock:{seat}:{item}")


def time(seat: int | None, step: int) -> Mark:
    return Mark(f"time:{seat}:{step}")


def lifetime(seat: int) -> Mark:
    return Mark(f"lifetime:{seat}")


def family(owner: int | None) -> Mark:
    return Mark(f"family:{owner}")


def prestige(seat: int | None) -> Mark:
    return Mark(f"prestige:{seat}")


def member(owner: int | None, who: Member) -> Mark:
    return Mark(f"member:{'conny' if owner is None else owner}:{who}")


def place(which: Place) -> Mark:
    return Mark(f"place:{which}")


def prices(workshop: Place) -> Mark:
    return Mark(f"prices:{workshop}")


def road(one: Place, other: Place) -> Mark:
    return Mark(f"road:{min(one, other)}:{max(one, other)}")


def rest(which: Rest) -> Mark:
    return Mark(f"rest:{which}")


def customer(spot: int, in_queue: bool = False) -> Mark:
    return Mark(f"{'queue' if in_queue else 'stall'}:{spot}")


def import_stall(item: Item) -> Mark:
    return Mark(f"import:{item}")


def conny_slot(slot: int) -> Mark:
    return Mark(f"conny:{slot}")


def pile(number: int) -> Mark:
    return Mark(f"pile:{number}")


def villager(card: Villager) -> Mark:
    return Mark(f"villager:{card}")


def spot(which: Spot) -> Mark:
    return Mark(f"spot:{which}")


def ship(seat: int | None) -> Mark:
    return Mark(f"ship:{seat}")


def goal(which: Goal) -> Mark:
    return Mark(f"goal:{which}")
