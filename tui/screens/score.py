"""The final score, counted up source by source."""

import time
from functools import cached_property, partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Size
from textual.timer import Timer
from textual.widgets import Button, Static

from core.bots.review import Review, Standing
from core.engine.words import SetupError
from saves.errors import SaveError
from saves.hosting.shared_game import SharedGame
from tui.screens.base import FiefdomScreen
from tui.screens.table.keys import AZERTY_DIGITS
from tui.session.after_game import Next, choices_after
from tui.session.covers import cover_for, game_title
from tui.session.daily import par
from tui.session.daily.diary import day_of
from tui.session.daily.words import score_remark
from tui.session.deal_codes import deal_code
from tui.session.game import GameSession
from tui.session.outcome import Outcome
from tui.session.review import contenders
from tui.session.score_chart import CHART_TITLE, score_lines
from tui.session.talk import Inbox, unread_mark
from tui.session.wording import who
from tui.text.spans import Span, Text, dim, warning, wrapped
from tui.widgets.fitted import Fitted
from tui.widgets.header import HeaderBar
from tui.widgets.key_bar import KeyBar
from tui.widgets.palette import palette_of
from tui.widgets.score import Banner, ScoreSheet

_COUNT_SECONDS = 0.85
_SECONDS_BETWEEN_LOOKS = 0.5
_FRAME_SECONDS = 0.05
_EXPLANATION_LINES = 2
_MEDIUM, _TALL = 28, 46
_LINES_FOR_A_CHART = 24
"""What the screen needs, with a chart that can be read, beside a line for each source."""


class ScoreScreen(FiefdomScreen, inherit_bindings=False):
    """The cursor starts among the sources, where a stray Enter starts nothing."""

    CSS_PATH = "score.tcss"
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (_MEDIUM, "-medium"), (_TALL, "-tall")]  # noqa: RUF012
    HELP = (
        "This is the final score. The bars show the totals, and the sheet shows where each "
        "player's points came from: ↑ and ↓ have a row explained."
        "\n\n← and → move along the choices at the bottom, and Enter or a digit takes one."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,j", "up_or_down(1)", "explain a row", key_display="↑↓"),
        Binding("up,k", "up_or_down(-1)", "explain a row", show=False),
        Binding("right,l,tab", "sideways(1)", "what next", key_display="←→"),
        Binding("left,h,shift+tab", "sideways(-1)", "what next", show=False),
        Binding("enter", "choose", "choose", key_display="Enter"),
        *(
            Binding(f"{n},{key}", f"choose('{n}')", show=False)
            for n, key in enumerate(AZERTY_DIGITS, 1)
        ),
        Binding("m,M", "story", "story", key_display="m"),
        Binding("slash", "talk", "talk", key_display="/"),
        *FiefdomScreen.BINDINGS,
    ]

    def __init__(self, session: GameSession) -> None:
        super().__init__()
        self.session, self.outcome = session, Outcome(session)
        self.table_id = session.saved.id if isinstance(session.saved, SharedGame) else 0
        watcher = self.fiefdom.watcher
        talk = watcher.lobby.talk_about(session.saved) if watcher else None
        self._inbox = Inbox(talk) if talk else None
        self._day = day_of(self.fiefdom.library, session.saved)
        self._choices = choices_after(session.saved, self._day is not None)
        self._buttons = {
            Button(f"{choice.key} {choice.label}", compact=True): choice_of
            for choice_of, choice in self._choices.items()
        }
        remarks = self.outcome.remarks(self.fiefdom.library)
        if self._day:
            par.work_out(self._day.date)
            remarks.append(score_remark(self._day))
        has_pixels = palette_of(self).has_own_ground and not self.fiefdom.ascii_only
        self._banner = Banner(self.outcome, remarks, cover_for(session.info.name), has_pixels)
        self._sheet = ScoreSheet(self.outcome)
        self._chart = Fitted(CHART_TITLE, self._chart_lines, id="chart")
        self._explanation = Static(id="explanation")
        self._count: Timer | None = None
        self._shown: tuple[str, int] | None = None

    def compose(self) -> ComposeResult:
        yield HeaderBar()
        yield self._banner
        yield from (self._sheet, self._chart)
        yield Static(palette_of(self).rich(self._code_line()), id="code")
        yield Horizontal(*self._buttons, id="choices")
        yield self._explanation
        yield Static(id="unsaved")
        yield KeyBar()

    def _show_whether_saved(self) -> None:
        unsaved, unread = self.session.saved.warning, self._inbox.unread if self._inbox else 0
        if (unsaved, unread) == self._shown:
            return
        self._shown = unsaved, unread
        saved = Span("NOT SAVED", "warn bold") if unsaved else Span("✓ saved", "good")
        self.query_one(HeaderBar).update(
            [game_title(self.session.info), "  Game over"], unread_mark(unread) or saved
        )
        line = self.query_one("#unsaved", Static)
        line.update(palette_of(self).rich(warning(unsaved)))
        line.display = bool(unsaved)

    def on_mount(self) -> None:
        self._show_whether_saved()
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._show_whether_saved)
        if self.fiefdom.library.settings.pace != "instant":
            self._count = self.set_interval(_FRAME_SECONDS, partial(self._tick, time.monotonic()))
        self._show_count(0 if self._count else 1)

    def tables_changed(self) -> None:
        if self._inbox and (said := self._inbox.look()) and self.is_active:
            self.say(said)
        self._show_whether_saved()

    # The count

    def _tick(self, began: float) -> None:
        self._show_count(min(1, (time.monotonic() - began) / _COUNT_SECONDS))

    def _show_count(self, share: float) -> None:
        if self._count and share == 1:
            self._count.stop()
            self._count = None
            self._chart.redraw()
        sources = share * len(self.outcome.sources)
        self._banner.count_to(sources)
        self._sheet.count_to(sources)
        self._explain()

    def _skip_count(self) -> None:
        if self._count:
            self._show_count(1)

    on_key = on_click = _skip_count

    # What is shown

    def _code_line(self) -> Text:
        code, caveat = deal_code(self.session.match)
        if not code:
            return dim(caveat)
        use = "New game takes it, to play this deal."
        return [dim("Deal code "), Span(code, "bold"), dim(f"  {caveat or use}")]

    @cached_property
    def _standings(self) -> list[Standing]:
        return Review(self.session.match, seats=()).standings

    def _chart_lines(self, room: Size) -> list[Text]:
        if self._count:
            return []  # It would give the result away.
        on_top = self.session.viewer or 0
        return score_lines(self._standings, contenders(self.session), *room, on_top=on_top)

    @property
    def _chosen(self) -> Next | None:
        return self._buttons[self.focused] if isinstance(self.focused, Button) else None

    def _about_source(self) -> Text:
        """The viewer's detail, and as many of the others' as fit whole."""
        source = self.outcome.sources[self._sheet.cursor_row]
        details: list[Text] = [
            [who(tally.seat, tally.name), f": {words}.   "]
            for tally, words in self.outcome.details(source)
        ]
        text = [Span(f"{source}  ", "title"), *details[:1]]
        for detail in details[1:]:
            if len(wrapped([text, detail], self.app.size.width - 2)) <= _EXPLANATION_LINES:
                text.append(detail)
        return text if details else [text, dim("There is no more to it than the numbers.")]

    def _explain(self) -> None:
        text = self._choices[self._chosen].about if self._chosen else self._about_source()
        self._sheet.show_cursor = self._chosen is None
        self._sheet.set_class(self._chosen is None, "-live")
        self._explanation.update(palette_of(self).rich(text), layout=False)

    def on_resize(self) -> None:
        needed = _LINES_FOR_A_CHART + len(self.outcome.sources)
        self.set_class(self.app.size.height >= needed, "-charted")
        self._explain()

    def on_data_table_row_highlighted(self) -> None:
        self._explain()

    def on_descendant_focus(self) -> None:
        self._explain()

    def on_score_sheet_clicked(self) -> None:
        self.set_focus(None)
        self._explain()

    # Keys

    def action_up_or_down(self, by: int) -> None:
        """Through the sources, then through the choices."""
        rows, buttons = len(self.outcome.sources), list(self._buttons)
        chosen = self.focused if isinstance(self.focused, Button) else None
        place = rows + buttons.index(chosen) if chosen else self._sheet.cursor_row
        place = (place + by) % (rows + len(buttons))
        self.set_focus(buttons[place - rows] if place >= rows else None)
        self._sheet.move_cursor(row=min(place, rows - 1))
        self._explain()

    def action_sideways(self, by: int) -> None:
        if self._chosen and by < 0:
            self.focus_previous(Button)
        else:
            self.focus_next(Button)

    def action_choose(self, key: str = "") -> None:
        by_key = {choice.key: chosen for chosen, choice in self._choices.items()}
        if chosen := by_key.get(key) if key else self._chosen:
            self._carry_out(chosen)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._carry_out(self._buttons[event.button])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "talk" or self._inbox is not None

    def action_talk(self) -> None:
        if self._inbox:
            self.open_talk(self._inbox.talk)

    def action_story(self) -> None:
        from tui.screens.story import whole_story

        self.app.push_screen(whole_story(self.session.info, self.session.story(whole=True)))

    def action_help(self) -> None:
        from tui.screens.help import game_help

        self.app.push_screen(game_help(self.session, screen=self))

    def _carry_out(self, chosen: Next) -> None:
        app, session, saved = self.fiefdom, self.session, self.session.saved
        match chosen:
            case Next.PLAY_AGAIN if isinstance(saved, SharedGame):
                self._rematch(saved)
            case Next.PLAY_AGAIN:
                app.deal_again(session.match)
            case Next.DAILY:
                from tui.screens.daily import DailyScreen

                app.show(DailyScreen(self._day.date if self._day else None))
            case Next.SAME_DEAL:
                app.deal_again(session.match, session.match.seed)
            case Next.ANALYSIS:
                app.open_analysis(session)
            case Next.FINAL_BOARD:
                app.open_table(session)
            case Next.HOME:
                app.go_home()

    def _rematch(self, saved: SharedGame) -> None:
        from tui.screens.lobby import go_to, lobby_of

        try:
            go_to(self, lobby_of(self).rematch(saved))
        except (SaveError, SetupError) as error:
            self.fiefdom.tell("That table cannot be opened", [str(error)])
