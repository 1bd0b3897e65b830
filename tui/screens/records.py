"""How each person has done, by game and set-up."""

from core.engine.words import fold
from core.games import GAMES
from saves.records import RECENT_SCORES, Record, records
from tui.old.action_menu import under_cursor
from tui.old.bars import draw_footer, draw_header
from tui.old.canvas import Canvas
from tui.old.charts import sparkline
from tui.old.screen import CanvasScreen
from tui.session.records import NONE_YET, against, aids, set_up
from tui.text.spans import Span, Text, bold, dim, padded

_GAME_WIDTH, _SET_UP_WIDTH = 10, 16
_FIGURES = (("Played", 6), ("Won", 5), ("Best", 6), ("Mean", 6), ("Hints", 7), ("Undos", 7))
_FIXED = 4 + _GAME_WIDTH + _SET_UP_WIDTH + sum(width for _, width in _FIGURES)


class RecordsScreen(CanvasScreen):
    def __init__(self) -> None:
        super().__init__()
        found = records(self.fiefdom.library.on_record())
        people = list(dict.fromkeys(fold(record.name) for record in found))
        games = list(GAMES)
        self._records = sorted(
            found, key=lambda record: (people.index(fold(record.name)), games.index(record.game))
        )
        self._cursor = self._top = 0
        self._height = 1

    def paint(self, canvas: Canvas) -> None:
        draw_header(canvas, "Records")
        closing = [("help", "help"), ("leave", "home")]
        if not self._records:
            canvas.write(2, 3, NONE_YET, "dim")
            draw_footer(canvas, closing)
            return
        recent = min(RECENT_SCORES, canvas.width - _FIXED)
        body = canvas.area((canvas.width - _FIXED - recent) // 2, 2, height=canvas.height - 7)
        lines, at = self._lines(recent)
        self._height = body.height - 1
        self._top = max(0, min(at - 1, max(self._top, at - self._height + 1)))
        titles = _cells("Game", "Against", [name for name, _ in _FIGURES], "Recent", recent)
        body.write(2, 0, titles, "title")
        body.write_lines(0, 1, lines[self._top :][: self._height])
        canvas.hline(0, canvas.height - 5)
        canvas.write_lines(1, canvas.height - 4, _details(self._records[self._cursor]))
        draw_footer(canvas, [("↑↓", "move"), *closing])

    def _lines(self, recent: int) -> tuple[list[Text], int]:
        """All the rows under their people's names, and the cursor's place among them."""
        lines: list[Text] = []
        at, name = 0, None
        for place, record in enumerate(self._records):
            if fold(record.name) != name:
                name = fold(record.name)
                lines += [*[""] * bool(lines), bold(record.name)]
            line = _line(record, recent)
            if place == self._cursor:
                at = len(lines)
                lines.append(under_cursor([Span("> ", "accent bold"), line]))
            else:
                lines.append(["  ", line])
        return lines, at

    def do_down(self, by: int = 1) -> None:
        self._cursor = max(0, min(self._cursor + by, len(self._records) - 1))

    def do_up(self) -> None:
        self.do_down(-1)

    def do_scroll_down(self) -> None:
        self.do_down(self._height)

    def do_scroll_up(self) -> None:
        self.do_down(-self._height)


def _cells(game: Text, set_up: Text, figures: list[Text], last: Text, recent: int) -> Text:
    right = [padded(cell, width, ">") for cell, (_, width) in zip(figures, _FIGURES, strict=True)]
    left = [padded(game, _GAME_WIDTH), padded(set_up, _SET_UP_WIDTH)]
    return [left, right, "  ", padded(last, recent)]


def _line(record: Record, recent: int) -> Text:
    scores = ["-", "-"] if record.mean is None else [str(record.best), f"{record.mean:.1f}"]
    helps = [str(number) if number else dim("0") for number in (record.hints, record.take_backs)]
    options = dim(f" +{len(record.options)}" * bool(record.options))
    return _cells(
        GAMES[record.game].title,
        [against(record), options],
        [str(record.played), str(record.won), *scores, *helps],
        Span(sparkline(record.recent[-recent:]), "good"),
        recent,
    )


def _details(record: Record) -> list[Text]:
    latest = " ".join(map(str, record.recent[-12:]))
    return [
        set_up(record),
        [f"{aids(record)}. ", dim("Latest scores: " * bool(latest)), latest],
        record.best_verdict and [dim("Best game: "), record.best_verdict],
    ]
