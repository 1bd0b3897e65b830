"""The table of an analysis: it moves through a past game, and shows what the bots make of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from core.bots.chances import chance_of
from core.bots.strategy import Moves
from core.engine.marks import Mark
from saves.library import Library
from tui.session.analysis import Analysis, NoAnalysis, analysis_of
from tui.session.analysis_menu import AnalysisMenu, Request
from tui.session.bots import Think
from tui.session.game import GameSession
from tui.session.menu import Command, Row
from tui.session.navigator import Navigator
from tui.session.preview import Preview
from tui.session.replay import Replay, play_on
from tui.session.review import in_points, own_seat, whose
from tui.session.scene import Scene
from tui.session.second_try import SecondTry
from tui.session.story import Passage
from tui.session.table import Table, TableView
from tui.text.spans import Span, Text, bold, styled, warning


class AnalysisTable(Table):
    def __init__(self, session: GameSession, library: Library, think: Think) -> None:
        super().__init__(session)
        self.replay = Replay(session)
        self._library, self._think = library, think
        self.analysis: Analysis | None = None
        self.refusal = ""
        """Why the bots keep out of it, if they do."""
        try:
            self.analysis = analysis_of(session, library)
            self.replay.view_from(own_seat(self.analysis.review, session, library.settings.name))
        except NoAnalysis as reason:
            self.refusal = str(reason)
        steps, viewer = session.match.steps, self.replay.viewer
        self.replay.go_to(next((n for n in self.replay.stops[:-1] if steps[n].seat == viewer), 1))
        self.second_try: SecondTry | None = None
        self._is_working = False
        self._open_menu()

    def open(self, view: TableView) -> None:
        super().open(view)
        self._work()

    # What is shown

    @property
    def is_choosing(self) -> bool:
        """Whether the game's own menu is open, for a second try."""
        return self.second_try is not None and not self.second_try.answer

    @property
    def navigator(self) -> Navigator | None:
        if self.second_try and self.is_choosing:
            return self.second_try.session.navigator
        return self._navigator

    @property
    def panels(self) -> Sequence[str]:
        return self.navigator.panels if self.navigator else ()

    @property
    def sought(self) -> frozenset[Mark]:
        return frozenset() if self.is_choosing else self.scene().touched

    def scene(self) -> Scene[Any]:
        if self.second_try and self.is_choosing:
            return structs.replace(self.second_try.session.scene(), names=self.session.names)
        shown, beside = self._menu.previews(self._navigator.row)
        return structs.replace(self._scene, preview=shown, touched=shown.marks, lit=beside)

    def turn(self) -> Text:
        if self.second_try:
            return Span("A second try", "accent bold")
        if self.analysis and not self.analysis.is_reviewed:
            return bold(f"Analysing: {int(self.analysis.review.progress * 10) * 10}%")
        return bold("Analysis")

    def notes(self) -> list[Text]:
        return [*super().notes(), *([warning(self._menu.gap)] if self._menu.gap else [])]

    def advice(self) -> Text:
        return self.second_try.words() if self.second_try and not self.is_choosing else ""

    def detail(self, row: Row) -> Text:
        if self.second_try and self.is_choosing:
            return self.second_try.session.detail(row)
        if row.refusal:
            return warning(f"{row.refusal.sentence}.")
        return styled(row.detail, "dim") if self.second_try else row.detail

    def preview(self, row: Row) -> Preview:
        if self.second_try and self.is_choosing:
            return self.second_try.session.preview(row)
        return self._menu.previews(row)[0]

    def whole_story(self) -> list[Passage]:
        return self.replay.story()

    @property
    def costs(self) -> dict[int, str]:
        """What each mistake cost, by the count of steps before it."""
        mistakes = self.analysis.mistakes if self.analysis else {}
        return {step: in_points(m.loss, m.decision.state) for step, m in mistakes.items()}

    @property
    def chances(self) -> dict[int, float]:
        """The viewer's, by the count of steps."""
        known = self.analysis.chances if self.analysis else {}
        return {count: chances[self.replay.viewer or 0] for count, chances in known.items()}

    def chance_in_words(self) -> Text:
        name, chance = (
            self.session.names[self.replay.viewer or 0],
            self.chances.get(self.replay.count),
        )
        words = f"{whose(name)} {chance_of(self.session.match.state)}"
        return [Span(words, "title"), bold(" " * 5 if chance is None else f" {chance:4.0%}")]

    # Keys

    def go_to(self, count: int) -> None:
        self._go(partial(self.replay.go_to, count))

    def go_to_end(self, last: bool) -> None:
        if self.is_choosing:
            super().go_to_end(last)
        else:
            self.go_to(self.replay.last if last else 1)

    def sideways(self, by: int) -> bool:
        if self.is_choosing:
            return by < 0 and self.navigator is not None and self.navigator.back()
        self._go(partial(self.replay.step, by))
        return True

    def leap(self, by: int, rows: int) -> None:
        if self.is_choosing:
            super().leap(by, rows)
        else:
            self._go(self.replay.next_round if by > 0 else self.replay.previous_round)

    def tick(self) -> None:
        if self.is_choosing:
            super().tick()
        else:
            self.sideways(1)

    def choose_key(self, key: str) -> None:
        """The letters of the rows behind More work without opening it."""
        navigator = self._navigator
        if not self.second_try and navigator.depth == 1 and self._menu.is_behind_more(key):
            super().choose_key(self._menu.MORE)
        super().choose_key(key)

    def back(self) -> None:
        if self.navigator and self.navigator.back():
            self._refresh()
        elif self.second_try:
            self.go_to(self.replay.count)
        else:
            self.view.carry_out(Command.LEAVE)

    def carry_out(self, row: Row) -> None:
        if callable(row.command):
            row.command()
        elif self.second_try and row.moves:
            self.second_try.answer = tuple(row.moves)
            self._open_menu()
            self._work()

    def _answer(self, request: Request, moves: Moves = ()) -> None:
        match request:
            case Request.NEXT_MOVE:
                self.sideways(1)
            case Request.NEXT_MISTAKE:
                self._go(self._to_next_mistake)
                self._navigator.point_at(1)
            case Request.TRY_AGAIN:
                self._try_again()
            case Request.TRY_NEXT:
                self._go(self._to_next_mistake)
                self._try_again()
            case Request.BEST_MOVES:
                self.go_to(self.replay.count)
            case Request.OTHER_VIEW:
                self._go(self.replay.change_view)
            case Request.PLAY_ON:
                state, viewer = self._menu.state, self.replay.viewer
                assert state is not None
                self.view.open_game(
                    partial(play_on, self._library, self.session, state, viewer, moves)
                )

    def _to_next_mistake(self) -> None:
        """After the last comes the first."""
        mistakes = self.analysis.mistakes if self.analysis else {}
        step = next((step for step in mistakes if step > self.replay.count), min(mistakes))
        self.replay.go_to(step)
        self.replay.view_from(mistakes[step].decision.seat)

    def _try_again(self) -> None:
        analysis, decision = self.analysis, self._menu.decision
        assert analysis is not None and decision is not None
        self._go(partial(self.replay.view_from, decision.seat))
        mistake = analysis.mistakes.get(decision.step)
        self.second_try = SecondTry(decision, mistake, analysis.names_for(decision.seat))
        self.message = "Choose as you would in the game. Nothing is played, and Esc goes back."

    # Keeping up

    def _go(self, move: Callable[[], None]) -> None:
        move()
        self.second_try = None
        self._open_menu()
        self._work()

    def _open_menu(self) -> None:
        self._menu = AnalysisMenu(
            self.replay, self.analysis, self.refusal, self.second_try, self._answer
        )
        self._navigator = Navigator(self._menu.first_stage())
        self._scene = self.replay.scene(self._menu.state)

    def _refresh(self) -> None:
        """Shows what the bots have found, unless a question is open. The cursor keeps its row."""
        if self._navigator.depth == 1 and not self.is_choosing and self._menu.is_stale:
            row = self._navigator.row.id
            self._open_menu()
            ids = [row.id for row in self._navigator.menu.rows]
            if row in ids and not self.second_try:
                self._navigator.point_at(ids.index(row))

    def _work(self) -> None:
        if self.analysis and not self._is_working:
            self._is_working = True
            self.view.start(self._think_on(self.analysis))

    async def _think_on(self, analysis: Analysis) -> None:
        while self._is_working:
            shown = self._menu, self.turn(), len(analysis.chances)
            if self.second_try and self.second_try.is_waiting:
                await self.second_try.work_out(self._think)
            else:
                self._is_working = await analysis.advance(self._think, self.replay.count)
            self._refresh()
            if shown != (self._menu, self.turn(), len(analysis.chances)):
                self.view.redraw()
