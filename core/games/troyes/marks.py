"""The things on the table that events and menus point at."""

from collections.abc import Sequence

from core.engine.marks import Mark
from core.games.troyes.pieces import Building, Card, Character, Die

COMING_CARDS = Mark("coming-cards")


def dice(some: Sequence[Die]) -> tuple[Mark, ...]:
    """Dice that are alike are told apart by a count."""
    return tuple(Mark(f"die:{die.owner}:{die}:{some[:n].count(die)}") for n, die in enumerate(some))


def black_dice(values: Sequence[int]) -> tuple[Mark, ...]:
    return tuple(Mark(f"black:{value}:{values[:n].count(value)}") for n, value in enumerate(values))


def district(owner: int) -> Mark:
    return Mark(f"district:{owner}")


def player(owner: int) -> Mark:
    return Mark(f"player:{owner}")


def building(which: Building) -> Mark:
    return Mark(f"building:{which}")


def space(of: Building, number: int) -> Mark:
    return Mark(f"space:{of}:{number}")


def expelled(of: Building, owner: int) -> Mark:
    return Mark(f"expelled:{of}:{owner}")


def card(which: Card) -> Mark:
    return Mark(f"card:{which}")


def stored(on: Card, seat: int) -> Mark:
    return Mark(f"cubes:{on}:{seat}")


def cathedral(column: int, level: int) -> Mark:
    return Mark(f"cathedral:{column}:{level}")


def event(place: int) -> Mark:
    return Mark(f"event:{place}")


def character(which: Character) -> Mark:
    return Mark(f"character:{which}")


def royal_roll(roll: int) -> Mark:
    return Mark(f"royal-roll:{roll}")
