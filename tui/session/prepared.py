"""The table of a prepared position, which is neither saved nor scored."""

from core.engine.match import HUMAN, Match
from core.engine.state import State
from saves.scratch_game import ScratchGame
from tui.session.bots import Think, think_here
from tui.session.game import GameSession
from tui.session.live_table import LiveTable
from tui.session.seating import seats_for


def prepared_match(position: State, seat: int, rivals: str = "random") -> Match:
    """A practice match with the player in `seat`. Its story starts empty."""
    state = position.clone()
    state.events = []
    kinds = [HUMAN if other == seat else rivals for other in range(state.seat_count)]
    return Match.begin(state, seats_for(kinds), seed=0, practice=True)


class PreparedTable(LiveTable):
    """A subclass answers each step in `go_on`, and gives the header its `mark`."""

    def __init__(self, match: Match, think: Think = think_here, pace: str = "instant") -> None:
        super().__init__(GameSession(ScratchGame(match)), think, pace)

    def set_up(self, match: Match) -> None:
        """Put another position of the same game on the table."""
        session = self.session
        session.saved.match, session.navigator = match, None
        session.routine_steps.clear()
        session.sync()
        self._aside, self.message = None, ""
        self._steps_told = len(match.steps)
        self._read_story()
        self.news_is_unread = False

    def go_on(self) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        """No other terminal has this game."""

    def _reminder(self) -> str:
        return ""
