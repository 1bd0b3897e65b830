"""Names are only ever text: nothing in one may act on a terminal."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from core.engine.words import SetupError, fold

LONGEST_NAME = 20
_MOST_READ = 2000
BOT_NAMES = ("Odo", "Isaut", "Hugh", "Emma", "Aude")

# Controls, invisible formatting such as a change of direction, and halves of characters.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Keyboards differ in their apostrophes, and Persian and Indic names hold invisible joiners.
_SPELT_ALIKE = str.maketrans("\u2019\u2018\u00b7\u30fb", "''..", "\u200c\u200d")


def printable(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in text)
    return "".join(char for char in spaced if unicodedata.category(char) not in _UNPRINTABLE)


def clean_name(name: str, otherwise: str = "Player") -> str:
    # Cut first: normalising takes quadratic time over a run of combining marks.
    words = unicodedata.normalize("NFC", printable(name[:_MOST_READ])).split()
    return " ".join(words)[:LONGEST_NAME].rstrip() or otherwise


def unlike(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if that is needed to tell it from the others."""
    others = {_compared(other) for other in taken}
    numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if _compared(each) not in others)


def owner_key(player: str) -> str:
    """What a player's games and settings are filed under: the same in any letter case."""
    key = _compared(player[:_MOST_READ])
    # In many scripts a vowel is a mark on a letter.
    letters = key[:1] + "".join(c for c in key[1:] if not unicodedata.category(c).startswith("M"))
    length = min(len(player), len(unicodedata.normalize("NFC", player[:_MOST_READ])))
    if player and (length > LONGEST_NAME or not re.fullmatch(r"\w[\w .'-]*", letters)):
        raise SetupError(
            f"{player[:40]!r} cannot be a player's name: use up to {LONGEST_NAME} letters, "
            "digits, spaces, dots, apostrophes and hyphens, starting with a letter or digit"
        )
    return key


def _compared(name: str) -> str:
    return fold(name.translate(_SPELT_ALIKE))
