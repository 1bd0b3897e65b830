"""After a game: everyone's score over time, and the costliest decisions."""

from typing import ClassVar

from rich.text import Text as RichText
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.geometry import Size
from textual.widgets import Footer, OptionList, ProgressBar, Static

from core.bots.review import SHOWN, Mistake
from saves.hosting.guest_library import begin_review
from tui.screens.base import FiefdomScreen
from tui.screens.help import game_help
from tui.screens.story import whole_story
from tui.screens.table.keys import AZERTY_DIGITS
from tui.session import review as reviewing
from tui.session.covers import game_title
from tui.session.game import GameSession
from tui.session.limits import why_no_review
from tui.session.replay import play_on
from tui.session.score_chart import CHART_TITLE, score_lines
from tui.text.layout import beside
from tui.text.spans import Span, Text, bold, dim, good, warning, wrapped
from tui.widgets.fitted import Fitted
from tui.widgets.header import HeaderBar
from tui.widgets.palette import palette_of

_RUNNING = "A bot is going through the game."
_COLUMNS = (19, 8)
_FRAME = 6
"""The list's borders, padding and scroll bar."""


def open_review(screen: FiefdomScreen, session: GameSession) -> None:
    if reason := why_no_review(session.saved) or begin_review(screen.fiefdom.library):
        screen.say(reason)
    else:
        screen.app.push_screen(ReviewScreen(session))


class ReviewScreen(FiefdomScreen, inherit_bindings=False):
    CSS_PATH = "review.tcss"
    AUTO_FOCUS = ""
    HELP = (
        "The chart shows everyone's score from the deal onwards. Below it are the decisions that "
        "cost most, each with a better move; their numbers also stand at the top of the chart."
        "\n\nEnter starts a practice game from just before the decision under the cursor."
        "\n\nEach decision is judged by what could be known at the time, so bad luck is no "
        "mistake. The points are a bot's estimate of the final margin over the other players."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,j", "move(1)", "move", key_display="↑↓"),
        Binding("up,k", "move(-1)", "move", show=False),
        Binding("enter", "retry", "retry from there", key_display="Enter"),
        *(Binding(f"{n + 1},{AZERTY_DIGITS[n]}", f"retry({n})", show=False) for n in range(SHOWN)),
        Binding("tab,right,l", "turn(1)", "next player", key_display="Tab"),
        Binding("shift+tab,left,h", "turn(-1)", show=False),
        Binding("m,M", "story", "story", key_display="m"),
        *FiefdomScreen.BINDINGS,
    ]

    def __init__(self, session: GameSession) -> None:
        super().__init__()
        library = self.fiefdom.library
        self.session = session
        self.review = reviewing.kept_review(session, library)
        self._seat = reviewing.own_seat(self.review, session, library.settings.name)
        self._compared: dict[int, tuple[str, str]] = {}
        self._chart = Fitted(CHART_TITLE, self._chart_lines, id="chart")
        self._frame = Vertical(id="decisions", classes="framed -live")
        self._list = OptionList(compact=True)
        self._list.can_focus = False
        self._status = Static()
        self._progress = ProgressBar(total=1, show_eta=False)

    @property
    def mistakes(self) -> list[Mistake]:
        return [] if self.review.next_job() else self.review.mistakes(self._seat)

    def compose(self) -> ComposeResult:
        so_far = "" if self.session.match.finished else ", so far"
        yield HeaderBar([game_title(self.session.info), f"  Review{so_far}"])
        yield self._chart
        with self._frame:
            yield from (self._status, self._progress, self._list)
        yield Static(reviewing.ESTIMATES, classes="note")
        if self.review.is_partial:
            yield Static(reviewing.PARTIAL, classes="note")
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self._show()
        think = self.fiefdom.bot_process.run
        self.run_worker(reviewing.work_through(self.review, think, self._progressed))

    def on_resize(self) -> None:
        self._show(self._list.highlighted or 0)

    def on_option_list_option_highlighted(self) -> None:
        self._chart.redraw()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_retry(event.option_index)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return len(self.review.seats) > 1
        return action not in ("move", "retry") or bool(self.mistakes)

    def action_move(self, by: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + by) % len(self.mistakes)

    def action_turn(self, by: int) -> None:
        seats = self.review.seats
        self._seat = seats[(seats.index(self._seat) + by) % len(seats)]
        self._show()

    def action_retry(self, place: int | None = None) -> None:
        place = (self._list.highlighted or 0) if place is None else place
        if place < len(self.mistakes):
            app, decision = self.fiefdom, self.mistakes[place].decision
            app.try_game(lambda: play_on(app.library, self.session, decision.state, decision.seat))

    def action_story(self) -> None:
        self.app.push_screen(whole_story(self.session.info, self.session.story(whole=True)))

    def action_help(self) -> None:
        self.app.push_screen(game_help(self.session, screen=self))

    def _progressed(self) -> None:
        self._progress.update(progress=self.review.progress)
        if not self.review.next_job():
            self._show()

    def _show(self, cursor: int = 0) -> None:
        palette, mistakes = palette_of(self), self.mistakes
        is_running = self.review.next_job() is not None
        title = f"{reviewing.whose(self.session.names[self._seat])} costliest decisions"
        self._frame.border_title = palette.rich(title, in_border=True)
        self._status.update(_RUNNING if is_running else reviewing.FAULTLESS)
        self._progress.update(progress=self.review.progress)
        self._progress.display, self._status.display = is_running, not mistakes
        self._list.display = bool(mistakes)
        rows = (map(palette.rich, self._row(n, mistake)) for n, mistake in enumerate(mistakes))
        self._list.set_options(RichText("\n").join(lines) for lines in rows)
        self._list.highlighted = cursor if mistakes else None
        self._chart.redraw()
        self.refresh_bindings()

    def _row(self, place: int, mistake: Mistake) -> list[Text]:
        move = mistake.decision.move_number
        if move not in self._compared:
            self._compared[move] = reviewing.compared(mistake, self.session.names)
        played, better = self._compared[move]
        when = [Span(f"{place + 1} ", "accent"), bold(f"Round {mistake.decision.state.round}")]
        loss = warning(f"  cost {reviewing.about(mistake)}")
        widths = [*_COLUMNS, self.app.size.width - _FRAME - sum(_COLUMNS)]
        return [
            *beside([[when], [dim("Move")], wrapped(played, widths[-1])], widths, gap=0),
            *beside([[loss], [good("Better")], wrapped(better, widths[-1])], widths, gap=0),
        ]

    def _chart_lines(self, room: Size) -> list[Text]:
        flags = [
            (
                mistake.decision.move_number,
                Span(str(n + 1), "accent fill" if n == self._list.highlighted else "accent bold"),
            )
            for n, mistake in enumerate(self.mistakes)
        ]
        names = reviewing.contenders(self.session)
        return score_lines(self.review.standings, names, *room, on_top=self._seat, flags=flags)
