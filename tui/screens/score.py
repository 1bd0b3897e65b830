"""The final score, by source."""

from collections.abc import Callable

from core.engine.words import listing
from tui.old.action_menu import under_cursor
from tui.old.bars import draw_footer, draw_header, saved_mark
from tui.old.canvas import Canvas
from tui.old.screen import CanvasScreen
from tui.session.game import GameSession
from tui.session.outcome import Column, columns, headline
from tui.session.personal_bests import new_bests
from tui.text.spans import Span, Text, bold, dim, joined, padded, seat_sign

_SOURCE_WIDTH = 20
_BAR_WIDTH = 40


class ScoreScreen(CanvasScreen):
    """The cursor starts among the score rows, where a stray Enter starts nothing."""

    def __init__(self, session: GameSession) -> None:
        super().__init__()
        self.session = session
        self._columns = columns(session.match, session.names)
        by_seat = sorted(self._columns, key=lambda column: column.seat is None)
        self._sources = list(dict.fromkeys(p.source for column in by_seat for p in column.parts))
        self._choices: dict[str, tuple[str, str, Callable[[], None]]] = {
            "1": ("Play again", "A new deal with the same seats and options", self._play_again),
            "2": ("Same deal", "This game again from its first move", self._same_deal),
            "3": ("Replay", "Step through the game, and play on from anywhere", self._replay),
            "4": ("Final board", "Look over the table as the game left it", self._final_board),
            "5": ("Home", "This game stays among your saved games", self.do_leave),
            "6": ("Review", "The scores over time, and your costliest decisions", self._review),
        }
        self._headline = f"{headline(session.match, session.names)} {self._bests()}".strip()
        self._cursor = 0

    def paint(self, canvas: Canvas) -> None:
        session = self.session
        saved = saved_mark(session.saved.warning)
        draw_header(canvas, [bold(session.info.title), "  Game over"], saved)
        body = canvas.area((canvas.width - 76) // 2, 1, 76, canvas.height - 3)
        needed = len(self._columns) + len(self._sources) + 10
        gap = int(body.height >= needed)
        y = max(0, (body.height - needed) // 2)
        y = body.paragraph(1, y + gap, Span(self._headline, "title")) + gap
        if body.height - y >= needed - 6:
            y = body.write_lines(1, y, self._bars()) + gap
        y = body.write_lines(0, y, self._table())
        body.write(0, min(y + 1, body.height - 1), self._choice_line())
        self.draw_preview(canvas, self._explanation())
        hints = [(f"1-{max(self._choices)}", "choose"), ("↑↓", "explain a row"), ("log", "log")]
        draw_footer(canvas, [*hints, ("help", "help"), ("leave", "home")])

    def _bests(self) -> str:
        session = self.session
        here = [session.match.seats[seat].name for seat in session.here]
        on_record = self.fiefdom.library.on_record()
        bests = [name for name in new_bests(on_record, self._record_id()) if name in here]
        whose = f" for {listing(bests)}" * (len(here) > 1)
        return f"A new personal best{whose}!" * bool(bests)

    def _record_id(self) -> int:
        return self.session.saved.id

    def _bars(self) -> list[Text]:
        best = max(1, *(column.score for column in self._columns))
        lines: list[Text] = []
        for column in self._columns:
            rank = 1 + sum((c.won, c.score) > (column.won, column.score) for c in self._columns)
            bar = "▄" * max(0, round(_BAR_WIDTH * column.score / best))
            name = padded(_name(column), 14)
            lines.append([dim(f"{rank} "), name, Span(bar, _colour(column)), f" {column.score}"])
        return lines

    def _table(self) -> list[Text]:
        width = min(14, (75 - _SOURCE_WIDTH) // len(self._columns))

        def line(source: Text, cells: list[Text]) -> Text:
            return [padded(source, _SOURCE_WIDTH), [padded(cell, width, ">") for cell in cells]]

        lines: list[Text] = [[" ", line("", [[" ", _name(c)] for c in self._columns])]]
        for place, source in enumerate(self._sources):
            points = [{p.source: p.points for p in c.parts}.get(source) for c in self._columns]
            row = line(source, [str(n) if n else dim("" if n is None else "0") for n in points])
            lines.append(under_cursor([">", row]) if place == self._cursor else [" ", row])
        lines.append(Span(" " + "─" * (_SOURCE_WIDTH + width * len(self._columns)), "line"))
        return [*lines, [" ", line(bold("Total"), [bold(str(c.score)) for c in self._columns])]]

    def _choice_line(self) -> Text:
        items: list[Text] = []
        for key, (label, _, _) in self._choices.items():
            item = [Span(f"{key} ", "accent"), label, " "]
            items.append(under_cursor([">", item]) if key == self._chosen() else [" ", item])
        return items

    def _chosen(self) -> str | None:
        place = self._cursor - len(self._sources)
        return list(self._choices)[place] if place >= 0 else None

    def _explanation(self) -> Text:
        if key := self._chosen():
            return self._choices[key][1]
        own = [c for c in self._columns if c.seat is not None and c.seat == self.session.viewer]
        details = [
            [_name(column), f": {part.detail}"]
            for column in own or self._columns
            for part in column.parts
            if part.source == self._sources[self._cursor] and part.detail
        ]
        return joined(details, "   ")

    def do_down(self, by: int = 1) -> None:
        self._cursor = (self._cursor + by) % (len(self._sources) + len(self._choices))

    def do_up(self) -> None:
        self.do_down(-1)

    def do_right(self, by: int = 1) -> None:
        first = len(self._sources)
        place = (self._cursor - first + by) % len(self._choices) if self._chosen() else 0
        self._cursor = first + place

    def do_left(self) -> None:
        self.do_right(-1)

    def do_choose(self) -> None:
        self.do_row(self._chosen() or "")

    def do_row(self, key: str) -> None:
        if key in self._choices:
            self._choices[key][2]()

    def do_log(self) -> None:
        from tui.screens.help import move_log

        self.app.push_screen(move_log(self.session))

    def do_help(self) -> None:
        from tui.screens.help import game_help

        self.app.push_screen(game_help(self.session))

    def _play_again(self, seed: int | None = None) -> None:
        self.fiefdom.deal_again(self.session.match, seed)

    def _same_deal(self) -> None:
        self._play_again(self.session.match.seed)

    def _replay(self) -> None:

        self.fiefdom.open_replay(self.session)

    def _review(self) -> None:
        from tui.screens.review import open_review

        open_review(self, self.session)

    def _final_board(self) -> None:

        self.fiefdom.open_table(self.session)


def _colour(column: Column) -> str:
    return "grey" if column.seat is None else f"seat{column.seat}"


def _name(column: Column) -> Text:
    sign: Text = "" if column.seat is None else [seat_sign(column.seat), " "]
    return [sign, Span(column.name, _colour(column))]
