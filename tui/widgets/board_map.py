"""Maps: places joined by roads and rivers, on a small grid of cells."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple, TypeVar

from core.engine.marks import NO_MARK, Mark
from core.engine.state import State
from tui.session.scene import Scene
from tui.text.spans import Span, Text, spans, width_of
from tui.widgets.panel import Form, Panel, Room

S = TypeVar("S", bound=State)

Point = tuple[int, int]

_WAYS = {(-1, 0): 1, (1, 0): 2, (0, -1): 4, (0, 1): 8}
# By the sum of the ways in which a cell leads on.
_SINGLE = " ───│┘└┴│┐┌┬│┤├┼"
_DOUBLE = " ═══║╝╚╩║╗╔╦║╣╠╬"


class Route(NamedTuple):
    corners: Sequence[Point]
    """From each to the next, it runs straight across or straight down."""
    style: str = "line"
    double: bool = False
    mark: Mark = NO_MARK


class Label(NamedTuple):
    """A place, or what lies on a route. Every character must be one cell wide."""

    centre: Point
    text: Text


class Chart(NamedTuple):
    width: int
    height: int
    routes: Sequence[Route]
    labels: Sequence[Label]
    """Drawn over the routes, and kept inside the chart."""

    def lines(self) -> list[Text]:
        cells = [[Span(" ")] * self.width for _ in range(self.height)]
        ways: dict[tuple[Point, bool], int] = {}
        for route in self.routes:
            for (x, y), way in _steps(route.corners):
                ways[(x, y), route.double] = joint = ways.get(((x, y), route.double), 0) | way
                glyph = (_DOUBLE if route.double else _SINGLE)[joint]
                cells[y][x] = Span(glyph, route.style, route.mark)
        for (x, y), text in self.labels:
            size = width_of(text)
            left = max(0, min(x - size // 2, self.width - size))
            letters = [Span(c, span.style, span.mark) for span in spans(text) for c in span.text]
            cells[y][left : left + size] = letters
        return [_runs(row) for row in cells]


class BoardMap(Panel[S]):
    """A chart in the middle of its panel. Where it is too tall, it scrolls to what is touched."""

    def __init__(self, extra: bool = False, id: str | None = None) -> None:
        super().__init__(extra, id)
        self._charted: dict[Form, tuple[Chart, list[Text]]] = {}
        """Most moves leave the map as it was."""

    def chart(self, scene: Scene[S], room: Room) -> Chart:
        raise NotImplementedError

    def draw(self, scene: Scene[S], room: Room) -> list[Text]:
        chart = self.chart(scene, room)
        if room.form not in self._charted or self._charted[room.form][0] != chart:
            self._charted[room.form] = chart, chart.lines()
        margin = " " * ((room.width - chart.width) // 2)
        return [[margin, line] for line in self._charted[room.form][1]]


def _steps(corners: Sequence[Point]) -> list[tuple[Point, int]]:
    """Each cell of a route, once for each neighbour on it, with the way to that neighbour."""
    steps = []
    for (x, y), (to_x, to_y) in pairwise(corners):
        if x != to_x and y != to_y:
            raise ValueError(f"the route from {x, y} to {to_x, to_y} is not straight")
        across, down = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        while (x, y) != (to_x, to_y):
            steps.append(((x, y), _WAYS[across, down]))
            x, y = x + across, y + down
            steps.append(((x, y), _WAYS[-across, -down]))
    return steps


def _runs(row: Sequence[Span]) -> list[Span]:
    runs = groupby(row, attrgetter("style", "mark"))
    return [Span("".join([c.text for c in cells]), style, mark) for (style, mark), cells in runs]
