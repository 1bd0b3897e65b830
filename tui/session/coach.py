"""The guided game, and which of its tips the coach gives when."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from core.engine.marks import Mark
from core.engine.match import Match
from core.engine.state import State
from core.games import new_game
from saves.game import SavedGame
from saves.library import Library
from tui.session.game import GameSession
from tui.session.menu import Menu, Row
from tui.session.navigator import Navigator
from tui.session.presenter import Tip, presenter_for
from tui.session.seating import seats_for
from tui.text.spans import Span, Text, dim


def start_guided(library: Library, game: str) -> SavedGame:
    """With the values as shipped, since the tips were written for that deal."""
    presenter = presenter_for(game)
    seats, seed = seats_for(presenter.guided_seats, library.settings.name), presenter.guided_seed
    match = Match.begin(new_game(game, len(seats), seed), seats, seed, practice=True)
    match.guided = True
    return library.add(match)


def row_for(tip: Tip[Any], menu: Menu) -> int | None:
    """The row that the tip speaks of. Never one that plays: Enter is pressed out of habit."""
    free = (n for n, row in enumerate(menu.rows) if tip.row and not (row.refusal or row.moves))
    return next((n for n in free if menu.rows[n].id == tip.row), None)


class Coach:
    """A decision opens with the first tip that fits it and has not been given yet.

    Nothing of this is saved: on resuming, it follows again from the game's steps.
    """

    def __init__(self, session: GameSession) -> None:
        self._session = session
        bands = session.presenter.score_bands(session.match.state)
        self.aim = f"Aim for {bands.fair} VP; {bands.strong} is strong." if bands else ""
        self._tips = list(session.presenter.tips())
        if self.aim and self._tips:
            welcome = self._tips[0]
            self._tips[0] = structs.replace(welcome, text=f"{welcome.text} {self.aim}")
        self._given: dict[Tip[Any], int] = {}
        """The number of steps that had been played when each tip was given."""
        self._asked_at: State | None = None
        self._current: Tip[Any] | None = None
        self._introduced: tuple[Tip[Any] | None, Row | None] = None, None
        """The tip last pointed out, and where the cursor stood then."""
        self._recall()

    @property
    def current(self) -> Tip[Any] | None:
        return self._current if self._session.navigator else None

    def consult(self) -> None:
        """A new tip puts the cursor on the row that it speaks of."""
        tip, navigator = self.tip(), self._session.navigator
        if navigator and tip is not self._introduced[0]:
            if tip and (place := row_for(tip, navigator.menu)) is not None:
                navigator.point_at(place)
            self._introduced = tip, navigator.row

    def marks(self) -> Sequence[Mark]:
        """What the tip speaks of, until the cursor moves."""
        navigator = self._session.navigator
        is_fresh = navigator is not None and navigator.row is self._introduced[1]
        return self._current.marks if self._current and is_fresh else ()

    def panel(self) -> str:
        """The tip's, until a stage is opened that has its own needs."""
        navigator = self._session.navigator
        return self.current.panel if self.current and navigator and _is_untouched(navigator) else ""

    def words(self) -> Text:
        if self.current is None:
            return ""
        more = dim(" Press n for more." if self.waiting() else "")
        return [Span("Coach: ", "title"), self.current.text, more]

    def tip(self) -> Tip[Any] | None:
        """What to show now. Whatever it returns counts as given."""
        session = self._session
        if session.navigator is None:
            return None
        if self._asked_at is not session.match.state:
            self._asked_at, steps = session.match.state, len(session.match.steps)
            self._given = {tip: at for tip, at in self._given.items() if at < steps}
            self._give(self.waiting())
        current, menu = self._current, session.navigator.menu
        if current and current.stage and not current.stage(menu):
            self._current = None
        staged = [tip for tip in self.waiting() if tip.stage]
        if staged and not (self._current and self._current.stage):
            self._give(staged)
        return self._current

    def waiting(self) -> list[Tip[Any]]:
        """The tips that fit here too, those about the open stage first."""
        navigator = self._session.navigator
        if navigator is None:
            return []
        may_turn = _is_untouched(navigator) and self._opens_turn(
            len(self._session.match.steps), self._session.redealt
        )
        fitting = self._fitting(self._session.redealt, navigator.menu, may_turn)
        return sorted(fitting, key=lambda tip: tip.stage is None)

    def go_on(self) -> None:
        """To the next tip that fits here, or to none."""
        self._give(self.waiting())
        self.consult()

    def given(self) -> list[Tip[Any]]:
        return list(self._given)

    def _give(self, tips: list[Tip[Any]]) -> None:
        self._current = tips[0] if tips else None
        if self._current:
            self._given[self._current] = len(self._session.match.steps)

    def _fitting(self, redealt: State, menu: Menu | None, may_turn: bool) -> list[Tip[Any]]:
        """A tip that brings a panel into view waits for the start of a turn."""
        return [
            tip
            for tip in self._tips
            if tip not in self._given and tip.when(redealt)
            if may_turn or not tip.panel
            if tip.stage is None or (menu and tip.stage(menu))
        ]

    def _recall(self) -> None:
        match = self._session.match
        states: dict[int, State] = {}
        for number, step in enumerate(match.steps):
            if step.by_person:
                states = states if number in states else match.stretch(number)
                if state := states.get(number):
                    fitting = self._fitting(state, None, self._opens_turn(number, state))
                    self._given.update(dict.fromkeys(fitting[:1], number))

    def _opens_turn(self, steps: int, state: State) -> bool:
        """Whether none of that many steps was a choice of the player's in the state's turn."""
        session = self._session
        return not any(
            step.by_person and step.turn == state.turn and number not in session.routine_steps
            for number, step in enumerate(session.match.steps[:steps])
        )


def _is_untouched(navigator: Navigator) -> bool:
    return navigator.depth == 1 and not navigator.menu.draft
