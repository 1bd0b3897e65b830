"""Sharing the window's height among the table's widgets. Their widths are up to TCSS."""

from collections.abc import Iterator, Mapping

from textual.containers import Horizontal
from textual.geometry import Size
from textual.widget import Widget

from tui.widgets.commentary import Commentary
from tui.widgets.lines import Lines
from tui.widgets.story import Story


class Heights:
    """Widgets ask for lines in the order of their need. One that has got none is hidden."""

    def __init__(self, root: Widget, size: Size) -> None:
        self._root, self._size = root, size
        self._outer: dict[Widget, int] = {}
        self._widths: dict[Widget, int] = {}
        self._gutters = {node: node.styles.gutter for node in _nodes(root)}
        self._measure(root, size.width)

    def width(self, widget: Lines) -> int:
        """Inside its border and padding."""
        return max(1, self._widths[widget] - self._gutters[widget].width)

    def lines(self, widget: Lines) -> int:
        return max(0, self._outer.get(widget, 0) - self._gutters[widget].height)

    def could_give(self, widget: Lines, lines: int) -> bool:
        """Whether that many lines in all would fit."""
        outer = self._outer | {widget: lines + self._gutters[widget].height}
        return _needed(self._root, outer) <= self._size.height

    def give_all(self, widget: Lines, lines: int) -> bool:
        """That many lines in all, if they fit. Returns whether it has them."""
        if lines > self.lines(widget):
            if not self.could_give(widget, lines):
                return False
            self._outer[widget] = lines + self._gutters[widget].height
        return True

    def give_up_to(self, widget: Lines, lines: int) -> bool:
        """As many as fit. Returns whether it has them all."""
        fitting = next((n for n in range(lines, 0, -1) if self.give_all(widget, n)), 0)
        return fitting == lines

    def apply(self, growing: Widget | None = None) -> None:
        """What is left over goes to `growing`, or the story, or all, so that the window is full."""
        self._stretch(self._root, self._size.height, growing)
        for node in _nodes(self._root):
            height = self._outer.get(node, 0)
            if node.display != bool(height):
                node.display = bool(height)
            if height and (node.styles.height is None or node.styles.height.cells != height):
                node.styles.height = height
        self._measure(self._root, self._size.width, only_shown=True)

    def _measure(self, node: Widget, width: int, only_shown: bool = False) -> None:
        self._widths[node] = width
        children = [child for child in node.children if child.display or not only_shown]
        widths = dict.fromkeys(children, width)
        if isinstance(node, Horizontal) and children:
            widths = dict(zip(children, _shares(children, width), strict=True))
        for child, share in widths.items():
            self._measure(child, share, only_shown)

    def _stretch(self, node: Widget, height: int, favoured: Widget | None) -> None:
        needs = {child: need for child in node.children if (need := _needed(child, self._outer))}
        self._outer[node] = height
        if isinstance(node, Lines):
            return
        if isinstance(node, Horizontal):
            needs = dict.fromkeys(needs, height)
        else:
            growing = [child for child in needs if child is favoured]
            growing = growing or [child for child in needs if _holds_story(child)]
            growing = (
                growing or [child for child in needs if child.styles.gutter.height] or [*needs]
            )
            for turn in range(height - sum(needs.values()) if growing else 0):
                needs[growing[turn % len(growing)]] += 1
        for child, share in needs.items():
            self._stretch(child, share, favoured)


def _needed(node: Widget, given: Mapping[Widget, int]) -> int:
    if isinstance(node, Lines):
        return given.get(node, 0)
    needs = [_needed(child, given) for child in node.children]
    return max(needs, default=0) if isinstance(node, Horizontal) else sum(needs)


def _nodes(root: Widget) -> Iterator[Widget]:
    for child in root.children:
        yield child
        yield from _nodes(child)


def _holds_story(node: Widget) -> bool:
    return any(isinstance(inner, Story | Commentary) for inner in (node, *_nodes(node)))


def _shares(children: list[Widget], width: int) -> list[int]:
    """The widths that Textual gives them, to the cell below: TCSS says cells or `fr`."""
    styles = [child.styles.width for child in children]
    fixed = [style.cells if style else None for style in styles]
    parts = [
        0 if cells else style.value if style and style.is_fraction else 1
        for style, cells in zip(styles, fixed, strict=True)
    ]
    rest = width - sum(filter(None, fixed))
    return [
        cells or int(rest * part / sum(parts)) for cells, part in zip(fixed, parts, strict=True)
    ]
