"""Who sits at a shared table."""

from collections.abc import Sequence

from core.engine.words import capitalised
from saves.hosting.table import Table
from tui.session import table_summaries as summaries
from tui.session.summaries import with_options
from tui.text import layout
from tui.text.spans import Span, Text, dim, seat_sign
from tui.widgets.framed import Framed


class Seats(Framed):
    _rows: Sequence[Sequence[Text]] = ()

    def present(self, table: Table) -> None:
        row = table.row
        options = with_options(row.game, row.options).removeprefix(", ")
        self._rows = [_seat(table, number) for number in range(len(row.seats))]
        self._rows += [[dim(f"{capitalised(options)}.")]] if options else []
        progress = f"round {row.round}" if table.to_act else ""
        self.set_borders(Span(summaries.heading(table), "title"), progress)
        self.on_resize()

    def tell(self, words: str) -> None:
        self._rows = [[dim(words)]]
        self.set_borders("")
        self.on_resize()

    def on_resize(self) -> None:
        if self.size.width:
            self.show(layout.table(self._rows, self.size.width))


def _seat(table: Table, number: int) -> list[Text]:
    name = summaries.seat_name(table, number)
    who = Span(name, f"seat{number}") if table.row.seats[number].name else dim(name)
    # Among several people, points may be a secret until the end.
    points = [f"{table.row.scores[number]} VP"] if table.row.finished else []
    return [[seat_sign(number), " ", who], *points, dim(summaries.about_seat(table, number))]
