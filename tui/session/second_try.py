"""A past decision, offered again with the game's own menu, and the bot's word on the new answer."""

from collections.abc import Sequence

from core.bots.review import Decision, Mistake
from core.bots.strategy import Moves
from core.engine.match import HUMAN, Match, Seat
from saves.scratch_game import ScratchGame
from tui.session.bots import Think
from tui.session.choices import Choice, are_alike, assess
from tui.session.game import GameSession
from tui.session.review import in_points
from tui.text.spans import Text, bold, dim, good, warning


class SecondTry:
    def __init__(self, decision: Decision, mistake: Mistake | None, names: Sequence[str]) -> None:
        self.decision, self._mistake, self._names = decision, mistake, names
        seats = [
            Seat(name, HUMAN if n == decision.seat else "random") for n, name in enumerate(names)
        ]
        self.session = GameSession(
            ScratchGame(Match.begin(decision.state, seats, 0, practice=True))
        )
        self.answer: Moves = ()
        self._found: Choice | None = None

    @property
    def is_waiting(self) -> bool:
        """For the bot's word."""
        return bool(self.answer) and not (self._found or self._is_repeated_mistake)

    @property
    def is_sound(self) -> bool:
        return self._found is not None and not self._found.gap

    async def work_out(self, think: Think) -> None:
        mistake = self.decision.played if self._mistake else ()
        self._found = await think(assess, self.session.redealt, self.answer, mistake, self._names)

    def words(self) -> Text:
        mistake, found, state = self._mistake, self._found, self.decision.state
        if self._is_repeated_mistake and mistake:
            cost = in_points(mistake.loss, state)
            return [warning("That is the move from the game."), f" It loses about {cost}."]
        if found is None:
            return dim("The bot is weighing your move.")
        if self.is_sound:
            return [good("Well played."), " The bot finds nothing clearly better. ", found.why]
        cost = in_points(found.gap, state)
        if mistake is None:
            return [warning("There is a better move."), f" This one loses about {cost}."]
        verdict = (
            bold("Better, but not the best.") if found.gap < mistake.loss else warning("No better.")
        )
        before = in_points(mistake.loss, state)
        return [verdict, f" This loses about {cost}; your first move lost {before}."]

    @property
    def _is_repeated_mistake(self) -> bool:
        played = self.decision.played
        is_whole = self._mistake is not None and len(self.answer) >= len(played)
        return is_whole and are_alike(self.session.redealt, self.answer, played)
