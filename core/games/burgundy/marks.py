"""The things on the table that events and menus point at. A seat of None is Egon."""

from core.engine.marks import Mark
from core.games.burgundy.pieces import Card, Kind, Ware

ALL_SEVEN = Mark("all-seven")


def die(seat: int | None, value: int) -> Mark:
    return Mark(f"die:{seat}:{value}")


def display_number(row: int) -> Mark:
    return Mark(f"display:{row}")


def display(row: int, card: Card) -> Mark:
    return Mark(f"display:{row}:{card}")


def bought(card: Card) -> Mark:
    return Mark(f"bought:{card}")


def project(seat: int | None, card: Card) -> Mark:
    return Mark(f"project:{seat}:{card}")


def free_project(place: int) -> Mark:
    return Mark(f"free-project:{place}")


def kind(of: Kind) -> Mark:
    return Mark(f"kind:{of}")


def estate(seat: int | None, of: Kind) -> Mark:
    return Mark(f"estate:{seat}:{of}")


def pile(number: int) -> Mark:
    return Mark(f"pile:{number}")


def ware(seat: int | None, which: Ware) -> Mark:
    return Mark(f"ware:{seat}:{which}")


def player(seat: int | None) -> Mark:
    return Mark(f"player:{seat}")


def round_card(number: int) -> Mark:
    return Mark(f"round:{number}")
