"""All that a board may draw from."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from core.engine.amounts import Unit
from core.engine.events import Event
from core.engine.marks import NO_MARK, Mark
from core.engine.state import State
from tui.session.preview import NO_PREVIEW, Preview
from tui.session.wording import LONGEST_NAME_SHOWN, who
from tui.text.spans import Span, dim

S = TypeVar("S", bound=State)


class Scene(Struct, Generic[S], frozen=True, kw_only=True):
    game: S
    """As the viewer sees it, after the menu's draft. What is secret is blanked."""
    viewer: int | None
    """None shows what is public."""
    names: Sequence[str]
    order: Sequence[int]
    """The seats in turn order, the viewer first."""
    shows_trackable: bool = False
    """Whether to show the others' secrets that the log gives away: only against bots."""
    styles: Sequence[str] = ()
    """Each bot's style of play, where there is room to show it beside the name."""
    preview: Preview = NO_PREVIEW
    """What the cursor row would bring about."""
    touched: frozenset[Mark] = frozenset()
    """Picked out by the table: what the cursor row touches, or what is looked at."""
    chosen: frozenset[Mark] = frozenset()
    """The open stage's own marks, such as ticked dice."""
    lit: frozenset[Mark] = frozenset()
    """Lit up by the table: what the story's news speak of."""
    rolling: frozenset[Mark] = frozenset()
    tumble: int = 0
    """Counts the frames in which the dice of `rolling` show other faces."""
    panels: frozenset[str] | None = None
    """The only ones that a lesson shows."""

    def shows(self, panel: str) -> bool:
        return self.panels is None or panel in self.panels

    @property
    def previewed(self) -> Sequence[Event]:
        """For drawing a piece where it would land."""
        return self.preview.events

    @property
    def focus(self) -> int:
        """The seat whose own things are shown: the viewer's, or else that of the seat to act."""
        return self.viewer if self.viewer is not None else self.game.to_act or 0

    def who(self, seat: int, width: int = LONGEST_NAME_SHOWN) -> list[Span]:
        style = self.styles[seat] if self.styles else ""
        return [*who(seat, self.names[seat], width), dim(f" the {style}" if style else "")]

    def rival(self, name: str) -> list[Span]:
        """The printed solo opponent's sign and name."""
        return who(len(self.names), name)

    def number(self, seat: int, unit: Unit, now: int, mark: Mark = NO_MARK) -> Span:
        """ "13", or "13→1" if the cursor row would change it."""
        change = self.preview.change(seat, unit)
        if change:
            return Span(f"{now}→{now + change}", "accent fill bold", mark)
        return Span(str(now), "bold", mark)

    def amount(self, seat: int, unit: Unit, now: int, mark: Mark = NO_MARK) -> list[Span]:
        """ "13 deniers", or "13→1 deniers" if the cursor row would change it."""
        if now == 1 and not self.preview.change(seat, unit):
            return [Span(unit.one, "", mark)]
        return [self.number(seat, unit, now, mark), Span(f" {unit.many}", "", mark)]
