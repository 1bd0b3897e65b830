"""English that every game needs, and names as people type them."""

import unicodedata
from collections.abc import Iterable


class SetupError(ValueError):
    """A game cannot be set up as asked. The message names the cause and the valid choices."""


def count(number: int, one: str, many: str | None = None) -> str:
    """ "1 worker", "2 workers"; `many` is for other plurals."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listing(items: Iterable[str], last: str = "and") -> str:
    """ "a, b and c"."""
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def capitalised(text: str) -> str:
    """For the start of a sentence. Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def fold(name: str) -> str:
    """A name in the form in which it is compared: no case, accents or stray spaces."""
    return " ".join(without_accents(name).casefold().split())


def look_up(kind: str, name: str, choices: Iterable[str]) -> str:
    """The choice that `name` means."""
    known = list(choices)
    if (folded := fold(str(name))) in known:
        return folded
    valid = f"choose {listing(known, 'or')}" if known else "there are none"
    raise SetupError(f"unknown {kind} {name!r}: {valid}")
