"""Names are only ever text: nothing in one may act on a terminal."""

import re
import unicodedata

from core.engine.words import SetupError, fold

LONGEST_NAME = 20
_MOST_READ = 2000
BOT_NAMES = ("Odo", "Isaut", "Hugh", "Emma", "Aude")

# Controls, invisible formatting such as a change of direction, and halves of characters.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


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


def owner_key(player: str) -> str:
    """What a player's games and settings are filed under: the same in any letter case."""
    key = fold(player[:_MOST_READ])
    if player and (len(player) > LONGEST_NAME or not re.fullmatch(r"\w[\w .'-]*", key)):
        raise SetupError(
            f"{player[:40]!r} cannot be a player's name: use up to {LONGEST_NAME} letters, "
            "digits, spaces, dots and hyphens, starting with a letter or digit"
        )
    return key
