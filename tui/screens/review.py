"""After a game: everyone's score over time, and the costliest decisions."""

from bisect import bisect_right
from weakref import WeakKeyDictionary

from textual.app import App

from core.bots.review import SHOWN, Mistake, Review, weigh
from core.engine.state import State
from tui.old.action_menu import under_cursor
from tui.old.bars import Hint, draw_footer, draw_header
from tui.old.canvas import Canvas
from tui.old.charts import Series, draw_lines, progress_bar
from tui.old.screen import CanvasScreen
from tui.screens.help import game_help, move_log
from tui.session import review as words
from tui.session.game import GameSession
from tui.session.limits import why_no_review
from tui.session.replay import play_on
from tui.text.spans import Span, Text, bold, clipped, dim, padded, seat_sign, wrapped

_LIST_HEIGHT = 2 * SHOWN + 3
_BETTER = Span("Better", "good")
_MARGIN = 23
"""The cells in front of a move's words."""

_LATEST: WeakKeyDictionary[App[None], tuple[State, Review]] = WeakKeyDictionary()
"""Each app's last review, so that it is still there after a retry."""


def open_review(screen: CanvasScreen, session: GameSession) -> None:
    if reason := why_no_review(session.saved):
        screen.message = reason
    else:
        screen.app.push_screen(ReviewScreen(session))


class ReviewScreen(CanvasScreen):
    def __init__(self, session: GameSession) -> None:
        super().__init__()
        self.session = session
        known = _LATEST.get(self.fiefdom)
        if known is None or known[0] != session.match.state:
            known = _LATEST[self.fiefdom] = session.match.state, words.review_of(session)
        self.review = known[1]
        seats, own_name = session.match.seats, self.fiefdom.library.settings.name
        self._seat = max(self.review.seats, key=lambda seat: seats[seat].name == own_name)
        self._cursor = 0
        self._compared: dict[int, tuple[str, str]] = {}

    @property
    def mistakes(self) -> list[Mistake]:
        return [] if self.review.next_job() else self.review.mistakes(self._seat)

    def on_mount(self) -> None:
        self.run_worker(self._think())

    async def _think(self) -> None:
        while job := self.review.next_job():
            self.review.take(await self.fiefdom.bot_process.run(weigh, *job))
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        so_far = "" if self.session.match.finished else ", so far"
        draw_header(canvas, [bold(self.session.info.title), f"  Review{so_far}"])
        split = canvas.height - 3 - _LIST_HEIGHT
        self._draw_chart(canvas.area(0, 1, height=split - 1))
        self._draw_list(canvas.area(0, split + 1, height=_LIST_HEIGHT))
        self.draw_preview(canvas, dim(words.PARTIAL if self.review.is_partial else words.ESTIMATES))
        hints: list[Hint] = [("↑↓", "move"), ("choose", "retry from there")] * bool(self.mistakes)
        hints += [("next_page", "next player")] * (len(self.review.seats) > 1)
        draw_footer(canvas, [*hints, ("log", "log"), ("help", "help"), ("leave", "close")])

    def _draw_chart(self, canvas: Canvas) -> None:
        standings, seats = self.review.standings, len(self.session.match.seats)
        series = [
            Series(
                seat_sign(seat) if seat < seats else Span(name.split()[-1][0], "grey"),
                name,
                [standing.scores[seat] for standing in standings],
            )
            for seat, name in enumerate(words.contenders(self.session))
        ]
        series.append(series.pop(self._seat))
        rounds = [standing.round for standing in standings]
        ticks = {rounds.index(number): str(number) for number in dict.fromkeys(rounds) if number}
        moves = [standing.moves for standing in standings]
        flags = [
            (
                bisect_right(moves, mistake.decision.move_number - 1) - 1,
                Span(str(place + 1), "accent bold" + " touch" * (place == self._cursor)),
            )
            for place, mistake in enumerate(self.mistakes)
        ]
        draw_lines(canvas, series, ticks, flags)

    def _draw_list(self, canvas: Canvas) -> None:
        title = f"{words.whose(self.session.names[self._seat])} costliest decisions"
        canvas.hline(0, 0, title=title)
        if self.review.next_job():
            canvas.write(3, 2, "A bot is going through the game…")
            canvas.write(3, 4, progress_bar(self.review.progress, canvas.width - 12))
            return
        canvas.write(3, 2, words.FAULTLESS * (not self.mistakes))
        y = 1
        for place, mistake in enumerate(self.mistakes):
            y = canvas.write_lines(0, y, self._lines(place, mistake, canvas.width))

    def _lines(self, place: int, mistake: Mistake, width: int) -> list[Text]:
        """The one under the cursor has room to run on."""
        chosen, room = place == self._cursor, width - _MARGIN
        move = mistake.decision.move_number
        if move not in self._compared:
            self._compared[move] = words.compared(mistake, self.session.names)
        played, better = self._compared[move]
        number = [Span(">" if chosen else " ", "accent bold"), Span(f"{place + 1} ", "accent")]
        when = [number, bold(f"Round {mistake.decision.state.round}")]
        loss = ["   ", Span(f"-{words.about(mistake.loss)}", "warn")]
        lines: list[Text] = []
        for left, label, text in ((when, dim("Move  "), played), (loss, _BETTER, better)):
            first, *rest = wrapped(text, room) if chosen else [clipped(text, room)]
            lines.append([padded(left, _MARGIN - 8), label, "  ", first])
            lines += [[" " * _MARGIN, [[row, " "] for row in rest]]] * bool(rest)
        if chosen:
            return [under_cursor(padded(line, width)) for line in lines]
        return lines

    def do_down(self, by: int = 1) -> None:
        self._cursor = (self._cursor + by) % max(1, len(self.mistakes))

    def do_up(self) -> None:
        self.do_down(-1)

    def do_next_page(self, by: int = 1) -> None:
        seats = self.review.seats
        self._seat, self._cursor = seats[(seats.index(self._seat) + by) % len(seats)], 0

    def do_previous_page(self) -> None:
        self.do_next_page(-1)

    do_right = do_next_page
    do_left = do_previous_page

    def do_choose(self) -> None:
        self.do_row(str(self._cursor + 1))

    def do_row(self, key: str) -> None:
        if key.isdigit() and int(key) <= len(self.mistakes):
            decision, library = self.mistakes[int(key) - 1].decision, self.fiefdom.library
            self.fiefdom.try_game(
                lambda: play_on(library, self.session, decision.state, decision.seat)
            )

    def do_log(self) -> None:
        self.app.push_screen(move_log(self.session))

    def do_help(self) -> None:
        self.app.push_screen(game_help(self.session))
