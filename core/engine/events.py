"""What happened during a move. The log, highlights, previews and undo all come from these."""

from enum import StrEnum
from typing import Any, ClassVar

from msgspec import Struct

from core.engine.amounts import Amount
from core.engine.marks import Mark


class MomentKind(StrEnum):
    NEWS = "news"
    ROLL = "roll"
    """The dice among the event's marks tumble."""
    TRIUMPH = "triumph"
    LOSS = "loss"


class Moment(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something worth a short beat of its own at the table."""

    kind: MomentKind
    title: str = ""
    """For its card: "Three Mines!". A roll needs none."""
    words: str = ""
    """On the card, in place of the event's own sentence."""


class EventText(Struct, frozen=True):
    """An event as it is told. In any of its words, `{2}` stands for the name of seat 2."""

    text: str
    """A clause that follows the name of its seat or actor, and that can be joined to others with
    "and": "took a Ship". So it is in the past tense, and free of "his", "your" and colons. With
    neither seat nor actor, it is a whole sentence without its full stop. Empty: not logged."""
    costs: tuple[Amount, ...] = ()
    gains: tuple[Amount, ...] = ()
    marks: tuple[Mark, ...] = ()
    """What it touches on the board."""
    minor: bool = False
    """Too small a thing for the story at the table. The whole story has it."""
    actor: str = ""
    """Who did it, if that is nobody with a seat: a printed opponent."""
    moment: Moment | None = None


class Event(Struct, frozen=True, gc=False):
    """Each game subclasses this, once for each kind of thing that can happen."""

    seat: int | None
    """Whom it happens to; None for the table or a printed opponent."""

    secret: ClassVar[bool] = False
    """Only `seat` may see it. If the others see a part of it, that is an event of its own."""
    uncovers: ClassVar[bool] = False
    """It shows a roll, or something that was hidden. Emit it before whatever depends on it."""
    heading: ClassVar[bool] = False
    """It opens a new stretch of the game, such as a round. A preview ends before it."""

    def visible_to(self, seat: int | None) -> bool:
        return not self.secret or seat == self.seat

    def uncovers_for(self, seat: int) -> bool:
        return self.uncovers and self.visible_to(seat)

    def tell(self, components: Any) -> EventText:
        """Put it into words. Nothing calls this during a search."""
        raise NotImplementedError
