"""The things on the table that events and menus point at."""

from core.engine.marks import Mark
from core.games.orleans.pieces import Deed, Hourglass, Place, Role, Town

SUPPLY = Mark("supply")
JOURNEY = Mark("journey")
"""Nothing on the board: it says that a destination is being chosen."""


def player(seat: int | None) -> Mark:
    return Mark(f"player:{seat}")


def coins(seat: int | None) -> Mark:
    return Mark(f"coins:{seat}")


def goods(seat: int | None) -> Mark:
    return Mark(f"goods:{seat}")


def citizens(seat: int | None) -> Mark:
    return Mark(f"citizens:{seat}")


def stations(seat: int | None) -> Mark:
    return Mark(f"stations:{seat}")


def status(seat: int | None) -> Mark:
    return Mark(f"status:{seat}")


def technology(seat: int | None) -> Mark:
    return Mark(f"technology:{seat}")


def bag(seat: int | None) -> Mark:
    return Mark(f"bag:{seat}")


def follower(seat: int | None, role: Role) -> Mark:
    """Those of that kind on the seat's market."""
    return Mark(f"follower:{seat}:{role}")


def market(seat: int | None) -> Mark:
    return Mark(f"market:{seat}")


def place(seat: int | None, which: Place) -> Mark:
    """On a player's board, or among the tiles beside it."""
    return Mark(f"place:{seat}:{which}")


def tile(which: Place) -> Mark:
    """In the stacks."""
    return Mark(f"tile:{which}")


def track(role: Role) -> Mark:
    return Mark(f"track:{role}")


def track_space(role: Role, space: int) -> Mark:
    return Mark(f"track:{role}:{space}")


def development(space: int) -> Mark:
    return Mark(f"development:{space}")


def town(which: Town) -> Mark:
    return Mark(f"town:{which}")


def link(number: int) -> Mark:
    return Mark(f"link:{number}")


def deed(which: Deed) -> Mark:
    return Mark(f"deed:{which}")


def deed_space(which: Deed, role: Role) -> Mark:
    return Mark(f"deed:{which}:{role}")


def event(which: Hourglass) -> Mark:
    return Mark(f"event:{which}")


def coming(which: Hourglass) -> Mark:
    """Those of that kind that are still in the stack."""
    return Mark(f"coming:{which}")
