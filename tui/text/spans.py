"""Styled text. It is never parsed for markup, so a name can hold anything."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, chop_cells, set_cell_size

from core.engine.marks import NO_MARK, Mark
from tui.text.glyphs import SEATS

_PIECE = re.compile(r"[(+-]*\d+ [^ \d]+|[^ ]+| +")
"""A number stays with the word after it."""


class Span(NamedTuple):
    text: str
    style: str = ""
    """Words from `tui/widgets/palette.py`, such as "red fill" or "seat2 bold"."""
    mark: Mark = NO_MARK
    """The name by which events and menu rows point at this piece of the board."""


Text: TypeAlias = "str | Span | Sequence[Text]"


def spans(text: Text, style: str = "") -> list[Span]:
    """The text as a flat run of spans; `style` serves those that have none."""
    found: list[Span] = []
    _flatten((text,), style, found)
    return found


def _flatten(parts: Sequence[Text], style: str, found: list[Span]) -> None:
    for part in parts:
        if type(part) is Span:
            found.append(part if part.style or not style else Span(part.text, style, part.mark))
        elif isinstance(part, str):
            found.append(_span(part, style))
        else:
            _flatten(part, style, found)


_span = lru_cache(maxsize=1024)(Span)
"""Most bare strings are a few spaces, and finding a span is quicker than making one."""


def plain(text: Text) -> str:
    return text if isinstance(text, str) else "".join([span.text for span in spans(text)])


def printable(text: str) -> str:
    """Without escape codes, or anything else that a terminal would act on."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else _stand_in(c) for c in text)


def _stand_in(character: str) -> str:
    return " " if character.isspace() else "" if unicodedata.category(character) == "Cf" else "?"


def width_of(text: Text) -> int:
    if type(text) is Span:
        return _cells(text.text)
    if isinstance(text, str):
        return _cells(text)
    width = 0
    for part in text:
        width += _cells(part.text) if type(part) is Span else width_of(part)
    return width


@lru_cache(maxsize=8192)
def _cells(text: str) -> int:
    return cell_len(printable(text))


def dim(text: str) -> Span:
    return Span(text, "dim")


def bold(text: str) -> Span:
    return Span(text, "bold")


def good(text: str) -> Span:
    return Span(text, "good bold")


def warning(text: str) -> Span:
    return Span(text, "warn")


def unbroken(text: str, style: str = "") -> Span:
    """Words that wrapping keeps on one line."""
    return Span(text.replace(" ", "\N{NO-BREAK SPACE}"), style)


def chip(text: str, colour: str, mark: Mark = NO_MARK) -> Span:
    """A piece: a word on its own colour, or in square brackets where there is no colour."""
    return Span(f" {text} ", f"{colour} fill chip", mark)


def styled(text: Text, style: str) -> list[Span]:
    """With more words added to every span's style."""
    return [Span(span.text, f"{span.style} {style}", span.mark) for span in spans(text)]


def marked(text: Text, mark: Mark) -> list[Span]:
    """The text as one piece of the board, however many styles it has."""
    return [Span(span.text, span.style, mark) for span in spans(text)]


def seat_sign(seat: int, mark: Mark = NO_MARK) -> Span:
    return Span(SEATS[seat], f"seat{seat}", mark)


def joined(parts: Iterable[Text], between: Text = " ") -> list[Text]:
    return [piece for part in parts for piece in (between, part)][1:]


def listed(parts: Iterable[Text], last: str = "and") -> list[Text]:
    """ "a, b and c"."""
    items = list(parts)
    return [joined(items[:-1], ", "), f" {last} ", items[-1]] if len(items) > 1 else items


def clipped(text: Text, width: int, style: str = "") -> list[Span]:
    """At most `width` cells, ending in `…` if anything was cut off."""
    parts = spans(text, style)
    whole = "".join([span.text for span in parts])
    if whole.isprintable() and cell_len(whole) <= width:
        return parts
    parts = [span._replace(text=printable(span.text)) for span in parts]
    if sum(cell_len(span.text) for span in parts) <= width:
        return parts
    kept, room = [], width - 1
    for span in parts:
        if room < 0:
            break
        if cell_len(span.text) > room:
            span = span._replace(text=set_cell_size(span.text, room) + "…")
        kept.append(span)
        room -= cell_len(span.text)
    return kept


def padded(text: Text, width: int, align: str = "<") -> list[Span]:
    """Exactly `width` cells. `align` is `<`, `^` or `>`."""
    parts = clipped(text, width)
    spare = width - width_of(parts)
    before = {"<": 0, "^": spare // 2, ">": spare}[align]
    return [Span(" " * before), *parts, Span(" " * (spare - before))]


def wrapped(text: Text, width: int, indent: int = 0) -> list[list[Span]]:
    """Broken at spaces into lines; all but the first are indented. A chip is never broken."""
    parts = spans(text)
    if width_of(parts) <= width:
        return [parts]
    return [line.copy() for line in _in_lines(tuple(parts), width, indent)]


@lru_cache(maxsize=128)
def _in_lines(parts: tuple[Span, ...], width: int, indent: int) -> list[list[Span]]:
    """A sentence is measured several times before it is shown, and again after the next move."""
    lines: list[list[Span]] = [[]]
    used = 0
    for space, word in _words(parts, max(1, width - indent)):
        size = width_of(word)
        if used + width_of(space) + size > width:
            if lines[-1]:
                lines.append([Span(" " * indent)] if indent else [])
            used, space = indent, []
        lines[-1] += space + word
        used += width_of(space) + size
    return lines


def longest_word(text: Text) -> int:
    """The narrowest that it can be wrapped to with every word and chip whole."""
    return max((width_of(word) for _, word in _words(spans(text), width_of(text) + 1)), default=0)


def _words(parts: Sequence[Span], longest: int) -> Iterator[tuple[list[Span], list[Span]]]:
    """Each word with the space before it. A word may have several styles: a name and its comma."""
    space: list[Span] = []
    word: list[Span] = []
    for span in parts:
        is_chip = "chip" in span.style
        for piece in [span.text] if is_chip else _PIECE.findall(span.text):
            is_space = piece.isspace() and not is_chip
            for bit in [piece] if is_space else _broken(piece, longest):
                if word and (is_space or width_of(word) + _cells(bit) > longest):
                    yield space, word
                    space, word = [], []
                (space if is_space else word).append(Span(bit, span.style, span.mark))
    if word:
        yield space, word


def _broken(piece: str, longest: int) -> list[str]:
    """Only if it is longer than a whole line: at its spaces, or else anywhere."""
    if _cells(piece) <= longest:
        return [piece]
    return [bit for word in re.findall(r"[^ ]+ *| +", piece) for bit in chop_cells(word, longest)]
