"""Amounts of the things that moves cost and give."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from core.engine.words import listing


class Unit(Struct, frozen=True):
    """A kind of thing that can be counted. Calling it gives an amount: `SILVER(2)`."""

    id: str
    """Stable, so that a screen can colour it or add it up without reading its words."""
    one: str
    """Exactly one of it: "1 worker", "a sheep"."""
    many: str = ""
    """What follows a larger number: "workers". Empty for a thing that has no plural."""

    def __call__(self, number: int = 1) -> "Amount":
        return Amount(number, self)


class Amount(Struct, frozen=True):
    number: int
    unit: Unit

    def __str__(self) -> str:
        if self.number == 1:
            return self.unit.one
        if self.unit.many:
            return f"{self.number} {self.unit.many}"
        return f"{self.unit.one} {'twice' if self.number == 2 else f'{self.number} times'}"


VP = Unit("vp", "1 VP", "VP")


def thing(id: str, words: str) -> Amount:
    """One of something that is not usually counted: "another action"."""
    return Unit(id, words)()


def summed(amounts: Iterable[Amount]) -> tuple[Amount, ...]:
    """One amount for each unit, in the order of first mention, and none of 0."""
    totals: Counter[Unit] = Counter()
    for amount in amounts:
        totals[amount.unit] += amount.number
    return tuple(unit(number) for unit, number in totals.items() if number)


def in_words(amounts: Iterable[Amount]) -> str:
    """ "1 worker and 2 silver"."""
    return listing(map(str, summed(amounts)))
