"""Styled text as plain mode reads it out. A sign that stands in a span of its own is a word."""

from tui.text.glyphs import SEATS
from tui.text.spans import Text, spans

_WORDS = {"→ ": "gives ", " · ": ", ", "✓ ": "", "† ": "", **dict.fromkeys(SEATS, "")}


def spoken(text: Text) -> str:
    return " ".join("".join(_WORDS.get(span.text, span.text) for span in spans(text)).split())
