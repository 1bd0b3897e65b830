"""Shorter colour codes, for slow links.

Textual writes each run of text with its whole style before it and a reset after it. On a board
that is three quarters of all bytes, although neighbours mostly differ in one colour.
"""

import re
from functools import lru_cache

_OWN_TEXT_COLOUR = "39"
_COLOUR = r"8;(?:2;\d+;\d+;\d+|5;\d+)"
_STYLE = re.compile(rf"(?:(1);)?(?:(3{_COLOUR});)?(4{_COLOUR})")
"""Bold, then the colours of text and ground."""
_RUN = re.compile(
    r"\x1b\[(?!0m)([\d;]+)m([^\x1b]*)(\x1b\[0m)"
    r"(?=((?:\x1b\[\d+;\d+H)?\x1b\[(?!0m)[\d;]+m[^\x1b]*\x1b\[0m)?)"
)
"""A style, its text and the reset; and whether another such run comes straight after."""


def shortened(frame: str) -> str:
    """The same picture: a run that follows another is given only what differs."""
    kept = ""

    def shorten(run: re.Match[str]) -> str:
        nonlocal kept
        style, text, reset, next_run = run.groups()
        opening, style = _change(kept, style, text.isspace()) if kept else (f"\x1b[{style}m", style)
        kept = style if next_run else ""
        return opening + text + ("" if kept else reset)

    return _RUN.sub(shorten, frame)


@lru_cache(maxsize=4096)
def _change(before: str, wanted: str, is_blank: bool) -> tuple[str, str]:
    """The code to send, and the style that then holds. Spaces need only their ground."""
    old, new = _STYLE.fullmatch(before), _STYLE.fullmatch(wanted)
    if not (old and new):
        return f"\x1b[0;{wanted}m", wanted
    weight, ink = (old if is_blank else new).group(1, 2)
    codes = [] if weight == old[1] else ["1" if weight else "22"]
    codes += [] if ink == old[2] else [ink or _OWN_TEXT_COLOUR]
    codes += [] if new[3] == old[3] else [new[3]]
    holds = ";".join(filter(None, (weight, ink, new[3])))
    return f"\x1b[{';'.join(codes)}m" if codes else "", holds
