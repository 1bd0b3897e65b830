"""The hint for the decision at hand."""

from core.bots import hints
from core.engine.state import State
from tui.session.bots import Think
from tui.session.game import GameSession
from tui.session.hints import Suggestion, asks_first, point_at, suggest
from tui.session.limits import why_no_hints
from tui.session.menu import Row
from tui.text.spans import Span, Text, bold, dim

_DRAFT_FILLED_IN = "The hint has filled this in; Esc brings back what you had."


class HintGiver:
    """A decision's hint is worked out and counted once. Asking again shows the next best."""

    def __init__(self, session: GameSession) -> None:
        self._session = session
        self.is_thinking = False
        self.suggestions: list[Suggestion] = []
        self._given_at: State | None = None
        self._place = 0
        self._pointed: Row | None = None

    @property
    def refusal(self) -> str:
        if reason := why_no_hints(self._session.saved):
            return reason
        return "" if self._session.navigator else "There is a hint only when it is your move."

    @property
    def must_ask(self) -> bool:
        return asks_first(self._session.match) and not self.is_thinking

    @property
    def is_shown(self) -> bool:
        """For as long as the cursor stays where the hint put it."""
        navigator = self._session.navigator
        return navigator is not None and navigator.row is self._pointed

    @property
    def is_ready(self) -> bool:
        return self._given_at is self._session.match.state

    async def work_out(self, think: Think) -> None:
        """Raises `SaveError` if it cannot be counted."""
        session = self._session
        self.is_thinking = True
        try:
            suggestions = await think(suggest, session.redealt, session.names, hints.ADVISER)
        finally:
            self.is_thinking = False
        session.saved.count_hint()
        self.suggestions, self._given_at = suggestions, session.match.state
        self._point(0)

    def show_again(self) -> None:
        self._point((self._place + 1) % len(self.suggestions) if self.is_shown else 0)

    def put_away(self) -> bool:
        """Returns whether it was shown."""
        shown, self._pointed = self.is_shown, None
        return shown

    def words(self) -> Text:
        if self.is_thinking:
            return [Span("Hint: ", "title"), dim("the bot is thinking.")]
        navigator = self._session.navigator
        if navigator is None or not self.is_shown:
            return ""
        shown = self.suggestions[self._place]
        title = f"Next best, {shown.behind}: " if self._place else "Hint: "
        text: list[Text] = [Span(title, "title"), bold(f"{shown.label}. "), shown.why]
        if navigator.has_draft_set_aside:
            text.append(Span(f" {_DRAFT_FILLED_IN}", "accent"))
        if not self._place and len(self.suggestions) > 1:
            text.append(dim(f" Press i for the next best, {self.suggestions[1].behind}."))
        return text

    def _point(self, place: int) -> None:
        if navigator := self._session.navigator:
            point_at(self._session, self.suggestions[place].route)
            self._place, self._pointed = place, navigator.row
