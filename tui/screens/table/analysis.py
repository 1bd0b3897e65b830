"""What the analysis adds to a game's table: the list of moves, and the graph under the board."""

from collections.abc import Mapping, Sequence
from typing import Any

from textual import events
from textual.message import Message

from core.engine.marks import Mark
from tui.session.analysis_table import AnalysisTable
from tui.session.chance_chart import HERE, ChanceChart, scale
from tui.session.move_list import MISTAKE_SIGN, count_of, moves_around
from tui.session.scene import Scene
from tui.session.story import Passage
from tui.text.layout import beside, block_width, spread
from tui.text.spans import Span, Text, dim, spans, width_of
from tui.widgets.framed import Framed
from tui.widgets.lines import Lines
from tui.widgets.panel import Form, Panel, Room
from tui.widgets.story import Story

_MOVES = "Moves"
_LINES_OF_MOVES = {Form.LEAST: 5, Form.WHOLE: 7, Form.PICTURES: 11}
_LINES_OF_GRAPH = {30: 2, 36: 3, 46: 5}
"""From that height of the window on. A lower one has a single line, and no frame."""
_MISTAKES: Text = [MISTAKE_SIGN, dim(" a mistake")]
_LEGEND: Text = [HERE, dim(" this move  "), _MISTAKES]


class MovePicked(Message):
    def __init__(self, count: int) -> None:
        super().__init__()
        self.count = count


def _pick(widget: Lines, event: events.Click) -> None:
    place = widget.place_of(event)
    if place is not None and (count := count_of(widget.mark_at(place))) is not None:
        widget.post_message(MovePicked(count))


class MoveList(Story):
    """It has the story's place, in a window that has one."""

    def __init__(self, table: AnalysisTable) -> None:
        super().__init__()
        self._table = table

    def tell(self, passages: Sequence[Passage], news: int, width: int, height: int) -> None:
        self.show(moves_around(self._table.replay, self._table.costs, width, height))
        self.set_borders(Span(_MOVES, "title"))

    def go_back(self, by: int) -> None:
        replay = self._table.replay
        self.post_message(MovePicked(replay.stop_after(-by)))

    def on_click(self, event: events.Click) -> None:
        _pick(self, event)


class MovesPanel(Panel[Any]):
    """In a window with one column, the list takes turns with the game's panels."""

    NAME = _MOVES

    def __init__(self, table: AnalysisTable) -> None:
        super().__init__()
        self._table = table

    def drawing(self, scene: Scene[Any], room: Room) -> list[list[Span]]:
        table, height = self._table, _LINES_OF_MOVES[room.form]
        return [spans(line) for line in moves_around(table.replay, table.costs, room.width, height)]

    def explain(self, scene: Scene[Any]) -> Mapping[Mark, Text]:
        return {}

    def on_click(self, event: events.Click) -> None:
        _pick(self, event)


class ChanceGraph(Framed):
    def __init__(self, table: AnalysisTable) -> None:
        super().__init__()
        self._table = table
        self._left = 0
        self._chart = ChanceChart(table.replay, 1)

    def fit(self, width: int, height: int) -> int:
        """Draws it for a window of that size, and gives the rows that it takes."""
        table = self._table
        lines = max((n for least, n in _LINES_OF_GRAPH.items() if height >= least), default=1)
        is_framed, title = lines > 1, table.chance_in_words()
        self.set_class(is_framed, "framed")
        margin: list[Text] = (
            scale(lines) if is_framed else [title, spread(_MISTAKES, dim("Round"), width_of(title))]
        )
        self._left = block_width(margin) + (0 if is_framed else 1)
        self._chart = chart = ChanceChart(
            table.replay, width - self._left - (4 if is_framed else 2)
        )
        plot = [*chart.area(table.chances, lines), chart.axis(table.costs)]
        self.show(beside([margin, plot], [self._left, 0], gap=0))
        self.set_borders(*((title, _LEGEND) if is_framed else ("",)))
        rows = len(plot) + (2 if is_framed else 0)
        if self.styles.height is None or self.styles.height.cells != rows:
            self.styles.height = rows
        return rows

    def on_click(self, event: events.Click) -> None:
        place = self.place_of(event)
        if place is not None and place.x >= self._left:
            self.post_message(MovePicked(self._chart.count_at(place.x - self._left)))
