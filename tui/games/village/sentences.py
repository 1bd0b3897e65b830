"""Putting sentences together for the detail, which has three lines."""

from collections.abc import Iterable

from core.engine.words import listing
from core.games.village.components import VillageComponents
from tui.text.spans import Text, joined, plain, wrapped

_LINES, _WIDTH = 3, 78
_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def fitted(*sentences: Text, after: Text = "") -> Text:
    """The most needed come first. One that would not fit whole is left out."""
    kept: list[Text] = []
    for sentence in filter(plain, sentences):
        if len(wrapped([after, joined([*kept, sentence])], _WIDTH)) <= _LINES:
            kept.append(sentence)
    return joined(kept)


def spelled(number: int) -> str:
    """For members, so that their number is not taken for a generation or for points."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def either(values: Iterable[object]) -> str:
    return listing(map(str, values), "or")


def doubt(of: VillageComponents, *keys: str) -> str:
    """A sentence, if any of these values is reconstructed."""
    return "Its values are unconfirmed." if any(map(of.is_reconstructed, keys)) else ""


def unsure(of: VillageComponents, *keys: str) -> str:
    """The same, to follow a value."""
    return " (unconfirmed)" if doubt(of, *keys) else ""
