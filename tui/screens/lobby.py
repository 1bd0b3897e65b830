"""The lobby: a player's shared tables, those to join, and the wait for one to fill."""

from collections.abc import Callable

from core.engine.words import SetupError, listing
from core.games import GAMES
from saves.errors import SaveError
from saves.lobby import Table
from tui.old.action_menu import under_cursor
from tui.old.bars import Hint, draw_footer, draw_header
from tui.old.canvas import Canvas
from tui.screens.form import Field, FormScreen
from tui.screens.table_watcher import Watching
from tui.session import table_summaries as summaries
from tui.session.summaries import title
from tui.text.spans import Span, Text, bold, dim, padded, seat_sign

_WIDTH = 76
_COLUMNS = (("No.", 5), ("Game", 10), ("Seats", 29), ("State", 25), ("Round", 5))
_SEATS_HEIGHT = 8


def enter(screen: Watching, find: Callable[[], Table]) -> None:
    """Go to the table that `find` opens or joins, or say on this screen why not."""
    app, lobby = screen.fiefdom, screen.watcher.lobby
    try:
        table = find()
    except (SaveError, SetupError) as error:
        screen.message = str(error)
        return
    if table.started:
        app.try_game(lambda: lobby.load(table.id))
    else:
        app.show(WaitingScreen(table))


def standing(table: Table) -> Span:
    words = summaries.standing(table)
    if table.is_own_turn:
        return Span(words, "good bold")
    return Span(words, "dim" if table.row.finished else "" if table.own else "accent")


def draw_seats(canvas: Canvas, table: Table) -> None:
    row = table.row
    options = listing(GAMES[row.game].options[name].title for name in row.options)
    canvas.hline(0, 0, title=summaries.heading(table) + f", with {options}" * bool(options))
    for number, score in enumerate(row.scores):
        name = summaries.seat_name(table, number)
        who = Span(name, f"seat{number}") if row.seats[number].name else dim(name)
        points = padded(f"{score} VP   ", 10, ">") if table.started else ""
        about = dim(summaries.about_seat(table, number))
        canvas.write(2, number + 1, [seat_sign(number), " ", padded(who, 21), points, about])


class LobbyScreen(Watching):
    """The cursor stays with its table when the others move up or down."""

    def __init__(self) -> None:
        super().__init__()
        self._tables = self.watcher.lobby.tables()
        first = next(iter(self._tables), None)
        self._cursor = 1 if first and not first.row.finished else 0
        self._top = 0

    @property
    def _chosen(self) -> Table | None:
        return self._tables[self._cursor - 1] if self._cursor else None

    def tables_changed(self) -> None:
        chosen, self._tables = self._chosen, self.watcher.tables
        places = {table.id: place for place, table in enumerate(self._tables, 1)}
        self._cursor = places.get(chosen.id, 0) if chosen else 0
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        draw_header(canvas, "Tables", ["You are ", bold(self.watcher.lobby.name)])
        body = canvas.area((canvas.width - _WIDTH) // 2, 2, _WIDTH, canvas.height - 4)
        self._draw_row(body, 0, 0, [Span("n ", "accent"), bold("Open a table ")])
        height = body.height - 3 - _SEATS_HEIGHT
        if self._tables:
            body.write(2, 2, [padded(Span(name, "title"), width) for name, width in _COLUMNS])
        else:
            body.write(
                2, 2, "No table is open. Open one, and your friends will see it here.", "dim"
            )
        place = max(0, self._cursor - 1)
        self._top = min(place, max(self._top, place - height + 1))
        for y, table in enumerate(self._tables[self._top :][:height]):
            self._draw_row(body, y + 3, self._top + y + 1, _line(table))
        if (more := len(self._tables) - self._top - height) > 0:
            body.write(2, height + 3, dim(f"↓ {more} more"))
        if chosen := self._chosen:
            draw_seats(body.area(0, height + 4), chosen)
        self.draw_preview(canvas, _about(chosen))
        does = "join" if chosen and not chosen.own else "open"
        hints = [("↑↓", "move"), ("choose", does), ("n", "new table")]
        draw_footer(canvas, [*hints, ("help", "help"), ("leave", "home")])

    def _draw_row(self, body: Canvas, y: int, place: int, line: Text) -> None:
        chosen = place == self._cursor
        body.write(
            0, y, under_cursor([Span("> ", "accent bold"), line]) if chosen else ["  ", line]
        )

    def do_down(self, by: int = 1) -> None:
        self._cursor = (self._cursor + by) % (len(self._tables) + 1)

    def do_up(self) -> None:
        self.do_down(-1)

    def do_choose(self) -> None:
        if table := self._chosen:
            enter(self, lambda: table if table.own else self.watcher.lobby.join(table.id))
        else:
            self.do_row("n")

    def do_row(self, key: str) -> None:
        from tui.screens.open_table import OpenTableScreen

        if key == "n":
            self.fiefdom.show(OpenTableScreen())


def _line(table: Table) -> Text:
    cells: list[Text] = [
        dim(str(table.id)),
        bold(title(table.row)),
        summaries.company(table),
        standing(table),
        dim(f"{table.row.round:4}" * (table.to_act is not None)),
    ]
    return [[padded(cell, w - 1), " "] for cell, (_, w) in zip(cells, _COLUMNS, strict=True)]


def _about(table: Table | None) -> str:
    if table is None:
        return "Choose a game, and seats for people and bots"
    if table.row.finished:
        return "It is among your saved games too"
    if table.started:
        return table.row.last_line
    return "It starts as soon as every seat is taken"


class InTheLobby(FormScreen, Watching):
    """A form that leads back to the lobby."""

    def do_leave(self) -> None:
        self.fiefdom.show(LobbyScreen())

    def _hints(self) -> list[Hint]:
        return [*super()._hints()[:-1], ("leave", "tables")]


class WaitingScreen(InTheLobby):
    """It gives way to the game as soon as that starts."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table_id = table.id
        self._table = table
        self.heading = f"{title(table.row)}  {summaries.standing(table).capitalize()}"

    def tables_changed(self) -> None:
        table = self.watcher.lobby.table(self.table_id)
        if self.app.screen is not self:
            return
        if table is None or table.own is None:
            self.do_leave()
        elif table.started:
            self.app.bell()
            enter(self, lambda: table)
        else:
            self._table = table
            self.heading = f"{title(table.row)}  {summaries.standing(table).capitalize()}"
            self.redraw()

    def fields(self) -> list[Field]:
        stay = "Stay here for the start, or come back another day: your seat is kept"
        fields = [
            Field(bold("Back to the tables"), dim("your seat is kept"), stay, press=self.do_leave),
            Field(bold("Leave the table"), "", "Gives up your seat", press=self._leave_table),
        ]
        if self._table.own and self._table.own.opened:
            about = "Wait no longer. Nobody can join after this"
            note = dim("bots take the free seats")
            fields.append(Field(bold("Start now"), note, about, press=self._start))
        return fields

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_seats(canvas.area((canvas.width - _WIDTH) // 2, 7, _WIDTH, _SEATS_HEIGHT), self._table)

    def _start(self) -> None:
        enter(self, lambda: self.watcher.lobby.start(self.table_id))

    def _leave_table(self) -> None:
        try:
            self.watcher.lobby.leave(self.table_id)
        except SaveError as error:
            self.message = str(error)
        else:
            self.do_leave()
