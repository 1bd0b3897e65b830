"""A printed value as rows that each hold one number or word, however the value is nested."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from msgspec import inspect

from core.engine.value_types import candidates, narrowed

Label = str | Sequence[str]
"""One for the whole value, or one for each place of a list of fixed length."""


class Dial(NamedTuple):
    key: str
    label: str
    path: tuple[int, ...]
    """Its place within the value's lists."""
    value: Any
    """None for the free place at the end of a list."""
    choices: Sequence[Any]
    """What its type allows. None takes it out of its list."""

    @property
    def is_number(self) -> bool:
        return isinstance(self.choices, range)

    def changes(self, whole: Any, choice: Any) -> Iterator[Any]:
        """The whole value with this choice; then, for an order of things, with two swapped."""
        yield _put(deepcopy(whole), self.path, choice)
        if len(self.path) == 1 and self.value is not None and choice in whole:
            swapped = _put(list(whole), (whole.index(choice),), self.value)
            yield _put(swapped, self.path, choice)


def dials_of(key: str, label: Label, kind: inspect.Type, value: Any) -> list[Dial]:
    places = list(_places(kind, value, ()))
    dials = []
    for number, (path, now, choices) in enumerate(places):
        if not isinstance(label, str):
            words = label[number]
        elif number == 0:
            words = label
        else:
            words = "  or" if len(path) > 1 and path[1] == 0 else "  and"
        dials.append(Dial(key, words, path, now, choices))
    return dials


def _places(
    kind: inspect.Type, value: Any, path: tuple[int, ...]
) -> Iterator[tuple[tuple[int, ...], Any, Sequence[Any]]]:
    kind = narrowed(kind, value)
    if isinstance(kind, inspect.TupleType):
        for number, (item_type, item) in enumerate(zip(kind.item_types, value, strict=True)):
            yield from _places(item_type, item, (*path, number))
    elif isinstance(kind, inspect.VarTupleType):
        is_fixed = kind.min_length is not None and kind.min_length == kind.max_length
        has_room = len(value) < (kind.max_length or 0)
        is_nested = isinstance(kind.item_type, inspect.VarTupleType)
        for number, item in enumerate([*value, [] if is_nested else None] if has_room else value):
            if is_nested or is_fixed:
                yield from _places(kind.item_type, item, (*path, number))
            else:
                yield (*path, number), item, [None, *candidates(kind.item_type)]
    else:
        yield path, value, candidates(kind)


def _put(whole: Any, path: tuple[int, ...], choice: Any) -> Any:
    if not path:
        return choice
    place = path[0]
    item = _put(whole[place] if place < len(whole) else [], path[1:], choice)
    whole[place : place + 1] = [] if item in (None, []) else [item]
    return whole
