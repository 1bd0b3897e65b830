"""The list of saved games."""

from saves.errors import SaveError
from saves.rows import GameRow
from tui.old.action_menu import under_cursor
from tui.old.bars import draw_footer, draw_header
from tui.old.canvas import Canvas
from tui.old.screen import CanvasScreen
from tui.screens.review import open_review
from tui.session.game import GameSession
from tui.session.summaries import company, played, progress, title
from tui.text.spans import Span, Text, bold, dim, padded

_BATCH = 100
_COLUMNS = (("No.", 6), ("Game", 10), ("Players", 19), ("State", 28), ("Played", 11))


class SavedGamesScreen(CanvasScreen):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[GameRow] = []
        self._cursor = self._top = 0
        self._height = 1
        self._deleting = False
        self.do_down(0)

    def paint(self, canvas: Canvas) -> None:
        draw_header(canvas, "Saved games")
        body = canvas.area((canvas.width - 76) // 2, 2, 76, canvas.height - 5)
        if not self._rows:
            body.write(2, 1, "No games yet. Each one is saved here from its first move.", "dim")
            draw_footer(canvas, [("help", "help"), ("leave", "home")])
            return
        self._height = body.height - 1
        self._top = min(self._cursor, max(self._top, self._cursor - self._height + 1))
        body.write(2, 0, [padded(Span(name, "title"), width) for name, width in _COLUMNS])
        for y, row in enumerate(self._rows[self._top :][: self._height]):
            chosen = self._top + y == self._cursor
            line = _line(row)
            cursor = under_cursor([Span("> ", "accent bold"), line])
            body.write(0, y + 1, cursor if chosen else ["  ", line])
        row = self._rows[self._cursor]
        if self._deleting:
            self.draw_preview(canvas, Span(f"Delete game {row.id} for good?", "warn bold"))
            draw_footer(canvas, [("y", "delete it"), ("any other key", "keep it")])
        else:
            options = f"With {', '.join(row.options)}. " if row.options else ""
            self.draw_preview(canvas, options + row.last_line)
            hints = [
                ("↑↓", "move"),
                ("choose", "open"),
                ("r", "replay"),
                ("v", "review"),
                ("d", "delete"),
            ]
            draw_footer(canvas, [*hints, ("help", "help"), ("leave", "home")])

    def answer(self, key: str, character: str | None) -> None:
        if not self._deleting:
            super().answer("d" if key == "delete" else key, "d" if key == "delete" else character)
            return
        self._deleting = False
        if key.lower() == "y":
            try:
                self.fiefdom.library.delete(self._rows[self._cursor].id)
            except SaveError as error:
                self.message = str(error)
            else:
                self.message = f"Game {self._rows.pop(self._cursor).id} is deleted."
                self.do_down(0)

    def do_down(self, by: int = 1) -> None:
        if self._cursor + by + _BATCH // 2 >= len(self._rows):
            self._rows += self.fiefdom.library.games(limit=_BATCH, offset=len(self._rows))
        self._cursor = max(0, min(self._cursor + by, len(self._rows) - 1))

    def do_up(self) -> None:
        self.do_down(-1)

    def do_scroll_down(self) -> None:
        self.do_down(self._height)

    def do_scroll_up(self) -> None:
        self.do_down(-self._height)

    def do_choose(self) -> None:
        if self._rows:
            self.fiefdom.try_game(lambda: self.fiefdom.library.load(self._rows[self._cursor].id))

    def do_row(self, key: str) -> None:
        self._deleting = key == "d" and bool(self._rows)
        if key in ("r", "v") and self._rows:
            try:
                session = GameSession(self.fiefdom.library.load(self._rows[self._cursor].id))
            except SaveError as error:
                self.fiefdom.tell("That game cannot be opened", [str(error)])
                return
            if key == "r":
                self.fiefdom.open_replay(session)
            else:
                open_review(self, session)


def _line(row: GameRow) -> Text:
    state = progress(row) + (", guided" if row.guided else ", practice" * row.practice)
    cells: list[Text] = [
        dim(str(row.id)),
        bold(title(row)),
        company([seat.kind for seat in row.seats]),
        dim(state) if row.finished else state,
        dim(played(row)),
    ]
    return [[padded(cell, w - 1), " "] for cell, (_, w) in zip(cells, _COLUMNS, strict=True)]
