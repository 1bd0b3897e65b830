"""A grid of styled cells. Screens and boards draw on it, and the app shows what has changed."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import groupby

from rich.cells import cell_len

from tui.text.glyphs import ASCII_TWIN
from tui.text.spans import Span, Text, clipped, padded, width_of, wrapped

_LEFT, _RIGHT, _UP, _DOWN = 1, 2, 4, 8
_NARROW = frozenset(ASCII_TWIN).union(map(chr, range(128)))
_JOINTS = "─────┘└┴─┐┌┬│┤├┼"
_STEPS = {_LEFT: (-1, 0, _RIGHT), _RIGHT: (1, 0, _LEFT), _UP: (0, -1, _DOWN), _DOWN: (0, 1, _UP)}


class _Sheet:
    """What a canvas shares with its areas."""

    def __init__(self, width: int, height: int) -> None:
        self.chars = [[" "] * width for _ in range(height)]
        self.styles = [[""] * width for _ in range(height)]
        self.marks: dict[str, list[tuple[int, int, int]]] = {}
        self.lines: dict[tuple[int, int], int] = {}
        self.line_ends: list[tuple[int, int, int]] = []


class Canvas:
    """Whatever falls outside it is cut off."""

    def __init__(
        self, width: int, height: int, sheet: _Sheet | None = None, left: int = 0, top: int = 0
    ) -> None:
        self.width, self.height = width, height
        self._sheet = sheet or _Sheet(width, height)
        self._left, self._top = left, top

    def area(self, x: int, y: int, width: int | None = None, height: int | None = None) -> Canvas:
        """A part of this canvas with its own origin; by default, all from there on."""
        room_x, room_y = max(0, self.width - x), max(0, self.height - y)
        width = room_x if width is None else min(width, room_x)
        height = room_y if height is None else min(height, room_y)
        return Canvas(width, height, self._sheet, self._left + x, self._top + y)

    def write(self, x: int, y: int, text: Text, style: str = "", width: int | None = None) -> int:
        """One line, ending in `…` if it does not fit. Returns the column after it."""
        room = self.width - x if width is None else min(width, self.width - x)
        if not 0 <= y < self.height or x < 0 or room <= 0:
            return x
        sheet, row, column = self._sheet, self._top + y, self._left + x
        for span in clipped(text, room, style):
            if not span.text:
                continue
            cells = _cells(span.text)
            end = column + len(cells)
            _overwrite(sheet.chars[row], column, cells)
            sheet.styles[row][column:end] = [span.style] * len(cells)
            if span.mark and cells:
                places = sheet.marks.setdefault(span.mark, [])
                follows = bool(places) and places[-1][0] == row and places[-1][2] == column
                places.append((row, places.pop()[1] if follows else column, end))
            column = end
        return column - self._left

    def write_right(self, y: int, text: Text, style: str = "", margin: int = 0) -> None:
        self.write(max(0, self.width - margin - width_of(text)), y, text, style)

    def write_centred(self, y: int, text: Text, style: str = "") -> None:
        self.write(max(0, (self.width - width_of(text)) // 2), y, text, style)

    def write_lines(self, x: int, y: int, lines: Iterable[Text], style: str = "") -> int:
        """Returns the row after them."""
        for line in lines:
            self.write(x, y, line, style)
            y += 1
        return y

    def paragraph(self, x: int, y: int, text: Text, style: str = "", indent: int = 0) -> int:
        """Wrapped at the right edge. Returns the row after it."""
        return self.write_lines(x, y, wrapped(text, self.width - x, indent), style)

    def fill_row(self, y: int, text: Text, style: str) -> None:
        self.write(0, y, padded(text, self.width), style)

    def hline(self, x: int, y: int, length: int | None = None, title: Text = "") -> None:
        """A rule, by default to the right edge. Rules join the rules that they meet or touch."""
        end = self.width if length is None else min(self.width, x + length)
        self._line([(column, y) for column in range(x, end)], "─", _LEFT, _RIGHT)
        if title:
            self.write(x, y, [" ", title, " "], "title", width=end - x)

    def vline(self, x: int, y: int, length: int | None = None) -> None:
        end = self.height if length is None else min(self.height, y + length)
        self._line([(x, row) for row in range(y, end)], "│", _UP, _DOWN)

    def box(
        self, x: int, y: int, width: int, height: int, title: Text = "", style: str = "line"
    ) -> Canvas:
        """A blank box that joins nothing. Returns its inside."""
        self.write(x, y, f"┌{'─' * (width - 2)}┐", style)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, [Span("│", style), " " * (width - 2), Span("│", style)])
        self.write(x, y + height - 1, f"└{'─' * (width - 2)}┘", style)
        self.write(x + 1, y, title, "title", width=width - 2)
        return self.area(x + 1, y + 1, width - 2, height - 2)

    def highlight(self, touched: Collection[str], flashed: Collection[str] = ()) -> None:
        """Pick out marked text. Touched text gets `» «` in place of its brackets, or beside it."""
        sheet = self._sheet
        for mark in flashed:
            for row, start, end in sheet.marks.get(mark, ()):
                styles = sheet.styles[row]
                styles[start:end] = [f"{style} flash" for style in styles[start:end]]
        for mark in sorted(touched):
            for row, start, end in sheet.marks.get(mark, ()):
                chars = sheet.chars[row]
                styles = sheet.styles[row]
                styles[start:end] = [f"{style} touch" for style in styles[start:end]]
                if chars[start] + chars[end - 1] in ("[]", "»«"):
                    chars[start], chars[end - 1] = "»", "«"
                else:
                    if start > 0 and _may_cover(chars[start - 1], styles[start - 1]):
                        chars[start - 1], styles[start - 1] = "»", styles[start]
                    if end < len(chars) and _may_cover(chars[end], styles[end]):
                        chars[end], styles[end] = "«", styles[end - 1]

    def marks(self) -> set[str]:
        return set(self._sheet.marks)

    def rows(self) -> list[list[tuple[str, str]]]:
        """The finished picture: for each row, its runs of text with their style."""
        self._join_lines()
        rows = []
        for chars, styles in zip(self._sheet.chars, self._sheet.styles, strict=True):
            runs, start = [], 0
            for style, cells in groupby(styles):
                end = start + len(list(cells))
                runs.append(("".join(chars[start:end]), style))
                start = end
            rows.append(runs)
        return rows

    def text(self) -> str:
        return "\n".join("".join(text for text, _ in row).rstrip() for row in self.rows())

    def _line(self, cells: list[tuple[int, int]], glyph: str, back: int, forth: int) -> None:
        sheet = self._sheet
        inside = [
            (self._left + x, self._top + y)
            for x, y in cells
            if 0 <= x < self.width and 0 <= y < self.height
        ]
        for place, (x, y) in enumerate(inside):
            ways = back * (place > 0) | forth * (place < len(inside) - 1)
            sheet.lines[x, y] = sheet.lines.get((x, y), 0) | ways
            sheet.chars[y][x], sheet.styles[y][x] = glyph, "rule"
        if inside:
            sheet.line_ends += [(*inside[0], back), (*inside[-1], forth)]

    def _join_lines(self) -> None:
        sheet = self._sheet
        lines = {
            (x, y): ways for (x, y), ways in sheet.lines.items() if sheet.styles[y][x] == "rule"
        }
        for x, y, way in sheet.line_ends:
            step_x, step_y, opposite = _STEPS[way]
            if (beyond := (x + step_x, y + step_y)) in lines:
                across = _UP | _DOWN if step_x else _LEFT | _RIGHT
                if lines[beyond] & across:
                    if (x, y) in lines:
                        lines[x, y] |= way
                    lines[beyond] |= opposite
        for (x, y), ways in lines.items():
            if ways & (_LEFT | _RIGHT) and ways & (_UP | _DOWN):
                sheet.chars[y][x] = _JOINTS[ways]


def _overwrite(row: list[str], start: int, cells: list[str]) -> None:
    """A wide character that loses one of its cells loses both."""
    end = start + len(cells)
    if cells and not row[start]:
        row[start - 1] = " "
    if cells and end < len(row) and not row[end]:
        row[end] = " "
    row[start:end] = cells


def _may_cover(char: str, style: str) -> bool:
    """Blanks, links and the edge of a card give way to `» «`; the rules between panels do not."""
    return char in (" ", "─", "═", "·") or (char == "│" and style != "rule")


def _cells(text: str) -> list[str]:
    """One string a cell: a wide character is followed by "", and an accent joins its letter."""
    if text.isascii() or _NARROW.issuperset(text):
        return list(text)
    cells: list[str] = []
    for character in text:
        size = cell_len(character)
        if size:
            cells += [character, ""][:size]
        elif cells and cells[-1] and cell_len(cells[-1] + character) == 1:
            cells[-1] += character
    return cells
