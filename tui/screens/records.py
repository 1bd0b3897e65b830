"""How each person has done, by game and set-up."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.widgets import Footer, Static

from core.games import GAMES
from saves.records import Record
from tui.screens.base import FiefdomScreen
from tui.session.records import NONE_YET, by_person_and_game, company, figures, is_scenario, set_up
from tui.session.wording import LONGEST_NAME_SHOWN
from tui.text.charts import column_chart, sparkline
from tui.text.spans import Span, Text, bold, clipped, dim, width_of, wrapped
from tui.widgets.fitted import Fitted
from tui.widgets.header import HeaderBar
from tui.widgets.sheet import GAP, Column, Sheet

_ALL_COLUMNS = 120
_FRAME = 3
"""The borders and the scroll bar."""
_LOWEST_CHART = 3
_SHORT_NAME = 10
_IN_WORDS = ("Player", "Game", "Against", "Trend")


class RecordsScreen(FiefdomScreen, inherit_bindings=False):
    CSS_PATH = "records.tcss"
    HELP = (
        "Each row sums up one person's finished games with the same opponents and options. Below "
        "the list are the cursor row's hints, take-backs and latest scores, oldest first."
        "\n\nA shared win counts as won. A game that you resign counts as played, without a "
        "score. Practice games are left out, and deleting a saved game takes it off."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,j", "sheet('cursor_down')", "move", key_display="↑↓"),
        Binding("up,k", "sheet('cursor_up')", "move", show=False),
        Binding("pagedown", "sheet('page_down')", show=False),
        Binding("pageup", "sheet('page_up')", show=False),
        Binding("home", "sheet('scroll_top')", show=False),
        Binding("end", "sheet('scroll_bottom')", show=False),
        Binding("enter", "leave", show=False),
        *FiefdomScreen.BINDINGS,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._records = by_person_and_game(self.fiefdom.library)
        self._sheet = Sheet("Finished games")
        self._sheet.add_class("-live")
        self._detail = Fitted("Latest scores", self._detail_lines)

    def compose(self) -> ComposeResult:
        yield HeaderBar(bold("Records"))
        if self._records:
            yield from (self._sheet, self._detail)
        else:
            yield Static(NONE_YET, id="none", classes="framed")
        yield Footer(compact=True, show_command_palette=False)

    def on_resize(self) -> None:
        if not self._records:
            return
        width = self.app.size.width
        is_wide = width >= _ALL_COLUMNS
        rows = [_cells(record, is_wide) for record in self._records]
        widths = {name: max(len(name), *(width_of(r[name]) for r in rows)) for name in rows[0]}
        others = sum(widths.values()) - widths["Against"]
        widths["Against"] = width - _FRAME - GAP * len(widths) - others
        columns = [
            Column(name, size, "left" if name in _IN_WORDS else "right")
            for name, size in widths.items()
        ]
        self._sheet.fill(columns, [list(row.values()) for row in rows])

    def on_data_table_row_highlighted(self) -> None:
        self._detail.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "sheet" or bool(self._records)

    async def action_sheet(self, action: str) -> None:
        await self._sheet.run_action(action)

    def _detail_lines(self, room: Size) -> list[Text]:
        record = self._records[self._sheet.cursor_row]
        summary = [bold(record.name), ", ", bold(set_up(record)), f": {figures(record)}."]
        lines: list[Text] = [*wrapped(summary, room.width)]
        if record.best_verdict:
            lines += wrapped([dim("Best game: "), record.best_verdict], room.width)
        if is_scenario(record):
            return [*lines, "", dim("A scenario has no score: an earlier win is a better one.")]
        if not record.recent:
            return [*lines, "", dim("A game that was resigned has no score.")]
        height = max(_LOWEST_CHART, room.height - len(lines) - 1)
        return [*lines, "", *column_chart(record.recent, room.width, height)]


def _cells(record: Record, is_wide: bool) -> dict[str, Text]:
    """By the heading of their column. What a narrow list leaves out is in the detail."""
    cells: dict[str, Text] = {
        "Player": clipped(bold(record.name), LONGEST_NAME_SHOWN if is_wide else _SHORT_NAME),
        "Game": GAMES[record.game].title,
        "Against": company(record),
        "Played": str(record.played),
        "Won": Span(str(record.won), "good" if record.won else "dim"),
        "Best": dim("none") if record.best is None else bold(str(record.best)),
        "Mean": dim("none") if record.mean is None else f"{record.mean:.1f}",
    }
    if record.earliest_win:
        cells["Best"] = bold(f"round {record.earliest_win}")
    if is_wide:
        cells["Hints"] = str(record.hints)
        cells["Take-backs"] = str(record.take_backs)
        cells["Trend"] = Span(sparkline(record.recent), "teal")
    return cells
