"""The table of a game that is being played: its menus, its bots and hints."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from core.engine.match import CannotUndo
from saves.errors import SaveError
from tui.session.bots import Think, play_bots
from tui.session.game import GameSession
from tui.session.game_menu import command_row
from tui.session.hint_giver import HintGiver
from tui.session.hints import FIRST_HINT
from tui.session.menu import Command, Menu, Row
from tui.session.navigator import Navigator
from tui.session.pacing import IMPATIENCE, Pacer
from tui.session.scene import Scene
from tui.session.story import Passage, count_news
from tui.session.table import RECENT_STEPS, Table, TableView, Task
from tui.text.spans import Span, Text, bold, dim, seat_sign, warning

_DAILY_AT_STAKE = "A daily deal counts only without hints and take-backs."


class LiveTable(Table):
    is_live = True

    def __init__(self, session: GameSession, think: Think, pace: str) -> None:
        super().__init__(session)
        self.hints = HintGiver(session)
        self._think, self._pace = think, pace
        self._is_final_board = session.match.finished
        self._aside: Navigator | None = None
        """The game menu, or a question, in front of the decision."""
        self._bots: Task | None = None
        self._hinting: Task | None = None
        self._pacer: Pacer | None = None
        self._deaf_until = 0.0
        self._warning = session.saved.warning
        self._steps_told = len(session.match.steps)
        self._read_story()
        self.message = session.notice() or self._reminder()

    @property
    def navigator(self) -> Navigator | None:
        return self._aside or self.session.navigator

    @property
    def panels(self) -> Sequence[str]:
        return self.session.navigator.panels if self.session.navigator else ()

    @property
    def is_over(self) -> bool:
        """Whether it is time for the score."""
        return self.session.match.finished

    def open(self, view: TableView) -> None:
        super().open(view)
        self.go_on()

    # What is shown

    def scene(self) -> Scene[Any]:
        return structs.replace(self.session.scene(), lit=self.lit)

    def turn(self) -> Text:
        session, seat = self.session, self.session.match.to_act
        saved = self.mark()
        if seat is None:
            return [bold(session.whose_turn()), "  ", saved]
        return [seat_sign(seat), Span(f" {session.whose_turn()}", f"seat{seat}"), "  ", saved]

    def mark(self) -> Text:
        """The last thing in the header."""
        unsaved = self.session.saved.warning
        return Span("NOT SAVED", "warn bold") if unsaved else Span("✓ saved", "good")

    def waiting(self) -> list[Text]:
        if self._is_final_board:
            return ["This is the table as the game left it.", dim("Enter: back to the score.")]
        if self._pacer and self._pacer.pace == "step":
            return [*self.session.waiting(), dim("Enter shows the move.")]
        return self.session.waiting()

    def notes(self) -> list[Text]:
        unsaved = self.session.saved.warning
        return [warning(unsaved), *super().notes()] if unsaved else super().notes()

    def advice(self) -> Text:
        return "" if self._aside else self.hints.words()

    def detail(self, row: Row) -> Text:
        remark = self.navigator.menu.remark if self.navigator else ""
        detail = self.session.detail(row)
        return [remark, " ", detail] if remark else detail

    def whole_story(self) -> list[Passage]:
        return self.session.story(whole=True)

    # Keys

    def choose(self, place: int | None = None) -> None:
        if self.navigator is None:
            self._choose_while_waiting()
        elif self.hints.is_thinking and place is None and not self._aside:
            return  # That Enter is meant for the hinted row, which the cursor has yet to reach.
        elif time.monotonic() >= self._deaf_until:
            super().choose(place)

    def choose_key(self, key: str) -> None:
        if self.navigator:
            super().choose_key(key)
        elif self._pacer or (self.session.here and not self.session.is_covered):
            self._choose_while_waiting()

    def back(self) -> None:
        if self._is_final_board:
            self.view.carry_out(Command.SCORE)
        elif not self._back_a_stage():
            self._aside = Navigator(self.session.game_menu())

    def sideways(self, by: int) -> bool:
        return by < 0 and self._back_a_stage()

    def _back_a_stage(self) -> bool:
        went_back = self.navigator is not None and self.navigator.back()
        if self._aside and not went_back:
            self._aside, went_back = None, True
        return went_back

    def carry_out(self, row: Row) -> None:
        self._aside = None
        if row.command is None:
            self._change(partial(self.session.play, row.moves))
        elif isinstance(row.command, Command):
            self.command(row.command)
        else:
            self._change(row.command)

    def command(self, command: Command) -> None:
        match command:
            case Command.BACK | Command.NEXT_TIP:
                pass
            case Command.UNDO:
                self._undo()
            case Command.HINT:
                self._hint()
            case Command.RESIGN:
                self._change(self.session.resign)
            case _:
                super().command(command)

    def _choose_while_waiting(self) -> None:
        if self._pacer:
            self._pacer.press()
        elif self._is_final_board:
            self.view.carry_out(Command.SCORE)
        elif not self.session.is_covered:
            # A second press, or one that was typed ahead, must not land in the coming menu.
            self._deaf_until = time.monotonic() + IMPATIENCE
            self._change(self.session.choose_while_waiting)
        elif time.monotonic() >= self._deaf_until:
            self.session.choose_while_waiting()
            self._read_story()

    def _undo(self, agreed: bool = False) -> None:
        if self._is_final_board:
            return
        match = self.session.match
        is_take_back = match.last_choice(0) and not match.undo_is_free(0)
        if is_take_back and not agreed and self.session.saved.is_daily_attempt:
            no = command_row("No, play on", Command.BACK, "Your attempt stands.")
            yes = command_row(
                "Yes, take it back", partial(self._undo, agreed=True), "This one will not count."
            )
            question = Menu("Take it back?", [yes, no], remark=_DAILY_AT_STAKE, cursor=1)
            self._aside = Navigator(question)
        else:
            self._change(self.session.undo)
            self.news_is_unread = False

    def _hint(self, agreed: bool = False) -> None:
        if self.hints.refusal:
            self.message = self.hints.refusal
        elif self.hints.must_ask and not agreed:
            show = "The cursor goes to the hard bot's move."
            yes = command_row("Yes, show it", partial(self._hint, agreed=True), show)
            remark, kept = FIRST_HINT, "Nothing is counted."
            if self.session.saved.is_daily_attempt:
                remark, kept = _DAILY_AT_STAKE, "Your attempt stands."
            no = command_row("No, go back", Command.BACK, kept)
            self._aside = Navigator(Menu("Take a hint?", [yes, no], remark=remark))
        else:
            self._aside, self.news_is_unread = None, False
            if self.hints.is_ready:
                self.hints.show_again()
            elif not self.hints.is_thinking:
                self.hints.is_thinking = True
                self._hinting = self.view.start(self._work_out_hint())

    async def _work_out_hint(self) -> None:
        try:
            await self.hints.work_out(self._think)
        except SaveError as error:
            self.message = str(error)
            self._take_in()
        self.view.redraw()

    # The course of the game

    def catch_up(self) -> None:
        is_drawn = self._change(self.session.saved.refresh)
        warned, self._warning = self._warning, self.session.saved.warning
        if not is_drawn and (self.navigator is None or warned != self._warning):
            self.view.redraw()

    def go_on(self) -> None:
        """To the score if the game is over, or to the bots if it is their turn."""
        if self.is_over and not self._is_final_board:
            self.view.carry_out(Command.SCORE)
        elif self.session.waits_for_bot and self._bots is None:
            self._pacer = Pacer(self._pace, watching=not self.session.here)
            self._bots = self.view.start(self._play_bots(self._pacer))

    def _change(self, change: Callable[[], object]) -> bool:
        """Alter the match, dropping whatever a bot was working out for it. True if it changed."""
        before = self.session.match
        try:
            answer = change()
        except (SaveError, CannotUndo) as error:
            answer = str(error)
        match = self.session.match
        has_changed = (match.state, match.seats, match.resigned) != (
            before.state,
            before.seats,
            before.resigned,
        )
        if has_changed:
            if self._bots:
                self._bots.cancel()
            self._bots = self._pacer = None
            self._take_in()
        if answer and isinstance(answer, str):
            self.message = answer
            self.view.redraw()
        if has_changed:
            self.go_on()
        return has_changed

    def _take_in(self) -> None:
        menu = self.session.navigator
        if self._hinting:
            self._hinting.cancel()
        self._hinting, self.hints.is_thinking = None, False
        self.session.sync()
        self._play_routine()
        self._read_story()
        if menu and self.session.navigator is menu:
            # Another's move must not take the detail from someone who is choosing.
            self.news_is_unread = False
        self.message = self.session.notice()
        self._before_redraw()
        fresh = list(self.session.match.lines(self.session.viewer, self._steps_told))
        self._steps_told = len(self.session.match.steps)
        self.view.redraw()
        if self._pace != "instant":
            self.view.show_moments(fresh)

    def _before_redraw(self) -> None:
        """The match has changed, and its menu is ready."""

    def _play_routine(self) -> None:
        try:
            for _ in self.session.here:
                self.session.play_routine()
        except SaveError:  # Another terminal was quicker.
            self.session.sync()

    async def _play_bots(self, pacer: Pacer) -> None:
        def play(moves: list[str]) -> None:
            trouble = ""
            try:
                self.session.saved.play(moves)
            except SaveError as error:
                trouble = str(error)
            self._take_in()
            self.message = trouble or self.message

        await play_bots(lambda: self.session.bot_turn(play), self._think, pacer.pause)
        self._bots = self._pacer = None
        self._deaf_until = pacer.deaf_until()
        self.view.redraw()
        self.go_on()

    def _read_story(self) -> None:
        session = self.session
        self.passages = session.story(since=max(0, len(session.match.steps) - RECENT_STEPS))
        self.news = count_news(self.passages, session.match, session.viewer, session.routine_steps)
        self.news_is_unread = self.news > 0

    def _reminder(self) -> str:
        session = self.session
        is_resumed = any(step.by_person for step in session.match.steps)
        if session.match.finished or not is_resumed:
            return ""
        return " ".join(session.presenter.reminder(session.scene()))
