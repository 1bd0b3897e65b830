"""The drawings of the map, and where the towns and links lie in each.

In their files a town is a name in square brackets, with room for its pieces, a road is a single
line, a waterway a double one, and `o` is a space for a good.
"""

import re
from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

from core.engine.words import fold
from core.games.orleans.pieces import Town
from tui.widgets.board_map import Point

_GOODS_SPACE = "o"
_WATER = "═║╔╗╚╝"
_LEFT, _RIGHT, _UP, _DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
_ARMS = {
    glyph: arms
    for glyphs, arms in {
        "─═": (_LEFT, _RIGHT),
        "│║": (_UP, _DOWN),
        "┌╔": (_RIGHT, _DOWN),
        "┐╗": (_LEFT, _DOWN),
        "└╚": (_RIGHT, _UP),
        "┘╝": (_LEFT, _UP),
    }.items()
    for glyph in glyphs
}


class Box(NamedTuple):
    x: int
    y: int
    width: int


class Way(NamedTuple):
    cells: list[Point]
    """From inside one town to inside the other."""
    goods_spaces: list[Point]


class Drawing:
    def __init__(self, file: str) -> None:
        rows = files(__package__).joinpath(file).read_text(encoding="utf-8").splitlines()
        self.width, self.height = max(map(len, rows)), len(rows)
        self.boxes = {
            Town(fold(found[1]).replace(" ", "-")): Box(found.start(), y, len(found[0]))
            for y, row in enumerate(rows)
            for found in re.finditer(r"\[(.*?)\]", row)
        }
        self._glyphs = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}
        self._towns = {
            (box.x + n, box.y): town for town, box in self.boxes.items() for n in range(box.width)
        }
        self.ways = dict(self._all_ways())
        """By a link's two towns, and whether it is a waterway."""

    def _all_ways(self) -> Iterator[tuple[tuple[frozenset[Town], bool], Way]]:
        for (x, y), town in self._towns.items():
            for across, down in (_LEFT, _RIGHT, _UP, _DOWN):
                glyph = self._glyphs.get((x + across, y + down), " ")
                if (-across, -down) in _ARMS.get(glyph, ()):
                    way = self._follow((x, y), (across, down))
                    yield (frozenset((town, self._towns[way.cells[-1]])), glyph in _WATER), way

    def _follow(self, start: Point, heading: Point) -> Way:
        """Along a line, straight through its goods spaces, to the town at its end."""
        way = Way([start], [])
        while True:
            x, y = way.cells[-1]
            way.cells.append(cell := (x + heading[0], y + heading[1]))
            if cell in self._towns:
                return way
            if self._glyphs[cell] == _GOODS_SPACE:
                way.goods_spaces.append(cell)
            else:
                back = -heading[0], -heading[1]
                heading = next(arm for arm in _ARMS[self._glyphs[cell]] if arm != back)


COMPACT = Drawing("map_compact.txt")
WIDE = Drawing("map_wide.txt")
"""It has room for the goods in words."""
TALL = Drawing("map_tall.txt")
"""The wide one, with room for a line on both sides of a good."""
