"""Plain mode's numbered menus away from the table. A number holds while other rows come and go."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from tui.plain.console import Console
from tui.plain.table import MOST_ROWS, Left

T = TypeVar("T")
Rows = Mapping[int, tuple[str, T]]
Action = Callable[[], None]


class Back(Exception):
    """The player wants Home again."""


def numbered(rows: Iterable[tuple[str, T]]) -> Rows[T]:
    return dict(enumerate(rows, 1))


def choose(console: Console, heading: str, rows: Rows[T] | Callable[[], Rows[T]]) -> T:
    """Rows that are given by a function are told again as they change."""
    current = rows if callable(rows) else partial(dict, rows)
    told: dict[int, str] = {}

    def words() -> dict[int, str]:
        return {number: text for number, (text, _) in current().items()}

    def has_changed() -> bool:
        return words() != told

    console.say(f"{heading}:")
    while True:
        now = words()
        console.say(*(f"{n}. {text}" for n, text in now.items() if told.get(n) != text))
        console.say(*(f"Row {n} is gone." for n in told if n not in now))
        told = now
        answer = console.ask(has_changed)
        if answer in ("quit", "q"):
            raise Left
        if answer == "back":
            raise Back
        if answer in ("menu", "help", "?"):
            console.say("Type a row's number; back for Home; or quit.", f"{heading}:")
            told = {}
        elif answer is not None:
            if chosen := {str(n): row for n, row in current().items()}.get(answer):
                return chosen[1]
            console.say("That is not on the menu. Type a row's number, or menu, back or quit.")


def choose_from_many(
    console: Console, heading: str, items: Sequence[T], words: Callable[[T], str]
) -> T:
    """The last row of a full menu leads to the next, and from the end to the first again."""
    start, size = 0, MOST_ROWS - 1
    while True:
        rows = [(words(item), [item]) for item in items[start : start + size]]
        if len(items) > size:
            rows.append(("More", []))
        if chosen := choose(console, heading, numbered(rows)):
            return chosen[0]
        start = start + size if start + size < len(items) else 0
