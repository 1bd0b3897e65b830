"""Ticked dice in a draft. They are known by their place, since two dice can be alike."""

from collections.abc import Iterable, Sequence

from core.games.troyes.pieces import Die
from tui.text.spans import Span

Ticks = tuple[int, ...]


def tick(ticked: bool) -> Span:
    return Span("✓ " if ticked else "  ", "good bold")


def toggled(picked: Ticks, place: int) -> Ticks:
    return tuple(sorted(set(picked) ^ {place}))


def places_of(dice: Iterable[Die], among: Sequence[Die]) -> Ticks:
    places: list[int] = []
    for die in dice:
        places.append(next(n for n, other in enumerate(among) if other == die and n not in places))
    return tuple(sorted(places))
