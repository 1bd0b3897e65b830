"""Picked dice in a draft. They are known by their place, since two dice can be alike."""

from collections.abc import Iterable, Sequence

from core.games.troyes.pieces import Die
from tui.text.spans import Span

Picked = tuple[int, ...]


def tick(is_picked: bool) -> Span:
    return Span("✓ " if is_picked else "  ", "good bold")


def toggled(picked: Picked, place: int) -> Picked:
    return tuple(sorted(set(picked) ^ {place}))


def places_of(dice: Iterable[Die], among: Sequence[Die]) -> Picked:
    places: list[int] = []
    for die in dice:
        places.append(next(n for n, other in enumerate(among) if other == die and n not in places))
    return tuple(sorted(places))
