"""The Inn's moves and their notation, and the decisions that wait for them."""

from typing import Annotated

from msgspec import Meta

from core.engine.moves import Move
from core.games.village.inn.pieces import PILES, Villager
from core.games.village.moves import doubled, paying
from core.games.village.pending import Decision, Pending
from core.games.village.pieces import DRAWN_AT_MASS, Item, Items, Member, Owner, Place, Seat
from core.games.village.port.pieces import Spot


class Visit(Move, frozen=True):
    """Pay for a visit, and slide the top card of a pile under it. Piles count from 1."""

    pile: int
    guest: Member | None = None
    """Who comes from the farm, if the family has nobody at the inn yet."""
    pay: Items = ()

    def __str__(self) -> str:
        sending = f" sending {self.guest}" if self.guest else ""
        return f"slide pile {self.pile}{sending}{paying(self.pay)}"


class Recruit(Move, frozen=True):
    card: Villager
    pay: Items

    def __str__(self) -> str:
        return f"recruit {self.card}{paying(self.pay)}"


class Play(Move, frozen=True):
    """Play an any-time villager. Those that belong to one situation have subclasses."""

    card: Villager

    def __str__(self) -> str:
        return f"play {self.card}"


class PlayNow(Play, frozen=True):
    """The Juggler, Old Man, Toll Keeper, Barker, Scrap Dealer or Priest."""


class PlayCrew(Play, frozen=True):
    """The Admiral or the Helmsman."""


class PlayBard(Play, frozen=True):
    member: Member

    def __str__(self) -> str:
        return f"play {self.card} for {self.member}"


class PlayMiller(Play, frozen=True):
    tool: bool = False

    def __str__(self) -> str:
        return f"play {self.card}{doubled(self.tool)}"


class PlayCartographer(Play, frozen=True):
    island: Spot

    def __str__(self) -> str:
        return f"play {self.card} to {self.island}"


class PlayQuartermaster(Play, frozen=True):
    """Load a second piece of a kind."""

    piece: Item | Member

    def __str__(self) -> str:
        return f"play {self.card} for {self.piece}"


class Browse(Move, frozen=True):
    pile: int

    def __str__(self) -> str:
        return f"browse pile {self.pile}"


class Ordain(Move, frozen=True):
    member: Member

    def __str__(self) -> str:
        return f"ordain {self.member}"


class SendWord(Move, frozen=True):
    castle: Place

    def __str__(self) -> str:
        return f"send word to {self.castle}"


class SetTime(Move, frozen=True):
    space: int

    def __str__(self) -> str:
        return f"set time to {self.space}"


class Salvage(Move, frozen=True):
    spot: int

    def __str__(self) -> str:
        return f"salvage stall {self.spot}"


class Pick(Move, frozen=True):
    """The Priest takes this member out of the black bag."""

    owner: Owner
    member: Member

    def __str__(self) -> str:
        return f"pick {self.member} of {'conny' if self.owner is None else f'seat {self.owner}'}"


class Recruiting(Decision, frozen=True):
    """Buy one of the three top cards."""


class Offering(Decision, frozen=True):
    """The moment for the Barker, the Scrap Dealer or the Priest has come."""

    card: Villager


class Closing(Decision, frozen=True):
    """The last chance in a turn to play villagers."""


class ChoosingPile(Decision, frozen=True):
    pass


class Browsing(Decision, frozen=True):
    pile: Annotated[int, Meta(ge=1, le=PILES)]


class Ordaining(Decision, frozen=True):
    pass


class SendingWord(Decision, frozen=True):
    pass


class SettingTime(Decision, frozen=True):
    pass


class Salvaging(Decision, frozen=True):
    pass


class Picking(Decision, frozen=True):
    left: Annotated[int, Meta(ge=0, le=DRAWN_AT_MASS)]


class TollFree(Decision, frozen=True):
    pass


class Encore(Pending, frozen=True):
    """The Juggler's extra action."""

    seat: Seat


InnPending = (
    Recruiting
    | Offering
    | Closing
    | ChoosingPile
    | Browsing
    | Ordaining
    | SendingWord
    | SettingTime
    | Salvaging
    | Picking
    | TollFree
    | Encore
)
