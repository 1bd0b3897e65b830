"""The table of a guided game: the coach gives tips, and offers to take back a blunder."""

import time
from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec import structs

from core.engine.match import Match
from core.engine.moves import Move
from core.engine.state import State
from tui.session.blunders import Blunder, find_blunder
from tui.session.bots import Think
from tui.session.coach import Coach
from tui.session.game import GameSession
from tui.session.game_menu import command_row
from tui.session.live_table import LiveTable
from tui.session.menu import Command, Menu, Row
from tui.session.navigator import Navigator
from tui.session.route import route_to
from tui.session.scene import Scene
from tui.text.spans import Span, Text, bold

SURPRISE = 0.8
"""Seconds in which an offer takes no answer, since that key was meant for the game's menu."""


class _Played(NamedTuple):
    before: Match
    redealt: State
    moves: tuple[Move, ...]
    label: str


class GuidedTable(LiveTable):
    def __init__(self, session: GameSession, think: Think, pace: str, ponder: Think) -> None:
        """`ponder` runs the coach's checks, so that neither bots nor hints wait for them."""
        self.coach = Coach(session)
        self._ponder = ponder
        self._unchecked: deque[_Played] = deque()
        self._is_checking = False
        self._warns = True
        self._warned_of: list[tuple[State, tuple[Move, ...]]] = []
        self._offer: Navigator | None = None
        super().__init__(session, think, pace)
        self._consult_coach()

    # What is shown

    @property
    def navigator(self) -> Navigator | None:
        return self._offer or super().navigator

    @property
    def panels(self) -> Sequence[str]:
        taught = self.coach.panel() if self._is_coaching else ""
        return [taught, *super().panels] if taught else super().panels

    @property
    def is_over(self) -> bool:
        """A move that ends the game can be the worst of all."""
        return super().is_over and not (self._is_checking or self._offer)

    @property
    def _is_coaching(self) -> bool:
        return not (self.hints.is_shown or self._offer)

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        taught = self.coach.marks() if self._is_coaching else ()
        return structs.replace(scene, touched=frozenset(taught)) if taught else scene

    def turn(self) -> Text:
        if self.session.match.finished and not self.is_over:
            return [bold("One moment"), "  ", self.mark()]
        return super().turn()

    def advice(self) -> Text:
        return "" if self._aside or self._offer else super().advice() or self.coach.words()

    def waiting(self) -> list[Text]:
        if self.session.match.finished and self._is_checking:
            return ["The coach is looking at your last move."]
        return super().waiting()

    def tips_so_far(self) -> list[str]:
        return [tip.text for tip in self.coach.given()]

    def _reminder(self) -> str:
        reminder = super()._reminder()
        return reminder and f"{reminder} {self.coach.aim}".strip()

    # Keys

    def choose(self, place: int | None = None) -> None:
        super().choose(place)
        self._consult_coach()

    def _back_a_stage(self) -> bool:
        if self._offer:
            self._play_on()
            return True
        went_back = super()._back_a_stage()
        self._consult_coach()
        return went_back

    def carry_out(self, row: Row) -> None:
        session = self.session
        if self._offer and callable(row.command):
            row.command()
            return
        if row.command is None and session.navigator and self._warns:
            label = ", ".join([*session.navigator.path, row.name])
            self._offer = None
            self._unchecked.append(_Played(session.match, session.redealt, tuple(row.moves), label))
            if not self._is_checking:
                self._is_checking = True
                self.view.start(self._check())
        super().carry_out(row)

    def command(self, command: Command) -> None:
        if command in (Command.UNDO, Command.HINT) and self._offer:
            self.choose(0)
        elif command is not Command.NEXT_TIP:
            super().command(command)
        elif self.session.navigator and not self._offer and not self.hints.put_away():
            if self.coach.current or self.coach.waiting():
                self.coach.go_on()
            else:
                self.view.carry_out(command)

    # The course of the game

    def go_on(self) -> None:
        if self._offer is None:
            super().go_on()

    def _before_redraw(self) -> None:
        self._consult_coach()

    def _consult_coach(self) -> None:
        if self._is_coaching:
            self.coach.consult()

    async def _check(self) -> None:
        """Play goes on meanwhile."""
        while self._unchecked:
            played = self._unchecked.popleft()
            position = played.before.state, played.moves
            if not self._is_recent(played) or position in self._warned_of:
                continue
            names = self.session.names
            blunder = await self._ponder(find_blunder, played.redealt, played.moves, names)
            if blunder and self._is_recent(played):
                self._warned_of.append(position)
                self._unchecked.clear()
                self._offer_to_take_back(played, blunder)
        self._is_checking = False
        self.view.redraw()
        if self.session.match.finished:
            self.go_on()

    def _is_recent(self, played: _Played) -> bool:
        """Whether it still stands, and the player has been at no more than one turn since."""
        earlier, steps = played.before.steps, self.session.match.steps
        since = steps[len(earlier) :]
        if not since or steps[: len(earlier)] != earlier or self.session.match.resigned is not None:
            return False
        turns = {step.turn for step in since if step.by_person}
        return since[0].moves == tuple(map(str, played.moves)) and len(turns) <= 2

    def _offer_to_take_back(self, played: _Played, blunder: Blunder) -> None:
        rows = [
            command_row(
                "Take it back",
                partial(self._take_back, played, blunder),
                "It costs nothing here. The cursor goes to the better move.",
            ),
            command_row("Play on", self._play_on, "Your move stands."),
            command_row("Play on, and stop these warnings", self._stop_warning, "The tips go on."),
        ]
        later = self.session.match.steps[len(played.before.steps) + 1 :]
        when = "A little earlier: " if any(step.by_person for step in later) else ""
        words = [Span("Coach: ", "title"), when, bold(f"{played.label}? "), blunder.words]
        self._offer = Navigator(Menu("Take that move back?", rows, preface=[words]))
        self._aside = None
        if self._pace != "instant":
            self._deaf_until = time.monotonic() + SURPRISE

    def _take_back(self, played: _Played, blunder: Blunder) -> None:
        session = self.session

        def undo() -> str:
            while len(session.match.steps) > len(played.before.steps):
                session.undo()
            return "Taken back. The cursor is on the better move."

        self._offer = None
        self._change(undo)
        self.news_is_unread = False
        if session.navigator and session.match.state == played.before.state:
            first = session.first_stage()
            if found := route_to(first, session.redealt, blunder.better):
                session.navigator.lead_to(first, found[0])

    def _play_on(self) -> None:
        self._offer = None
        self._consult_coach()
        self.go_on()

    def _stop_warning(self) -> None:
        self._warns = False
        self._play_on()
