"""The moves and their notation, and the decisions that wait for them."""

from msgspec import Struct

from core.engine.moves import Move
from core.games.orleans.pieces import ROLE_OF, Amount, Deed, Follower, Good, Place, Role, Town


def _as(follower: Follower, space: Role) -> str:
    return "" if space in (ROLE_OF[follower], Role.ANY) else f" as {space}"


class Ban(Move, frozen=True):
    tile: Place

    def __str__(self) -> str:
        return f"ban {self.tile}"


class Draw(Move, frozen=True):
    number: int

    def __str__(self) -> str:
        return f"draw {self.number}"


class Recall(Move, frozen=True):
    """Move a follower from an action space to the market, in place of a draw."""

    follower: Follower
    place: Place
    space: Role

    def __str__(self) -> str:
        return f"recall {self.follower} from {self.place}{_as(self.follower, self.space)}"


class Lodge(Move, frozen=True):
    """Put a follower that has just arrived into the Gunpowder Tower."""

    follower: Follower

    def __str__(self) -> str:
        return f"lodge {self.follower}"


class Put(Move, frozen=True):
    """Put a follower on an action space."""

    follower: Follower
    place: Place
    space: Role
    from_tower: bool = False

    def __str__(self) -> str:
        source = " from tower" if self.from_tower else ""
        return f"put {self.follower}{source} on {self.place}{_as(self.follower, self.space)}"


class Action(Move, frozen=True):
    place: Place


class Use(Action, frozen=True):
    """An action that holds no choice, or asks for it afterwards."""

    def __str__(self) -> str:
        return f"{self.place}"


class Hire(Action, frozen=True):
    role: Role

    def __str__(self) -> str:
        return f"{self.place} {self.role}"


class Travel(Action, frozen=True):
    town: Town
    good: Good | None

    def __str__(self) -> str:
        return f"{self.place} to {self.town}" + (f" take {self.good}" if self.good else "")


class BuyDevelopment(Action, frozen=True):
    coins: int

    def __str__(self) -> str:
        return f"{self.place} {self.coins}"


class Send(Action, frozen=True):
    follower: Follower
    deed: Deed
    for_development: bool = False

    def __str__(self) -> str:
        reward = " for development" if self.for_development else ""
        return f"{self.place} {self.follower} to {self.deed}{reward}"


class TakeTile(Move, frozen=True):
    tile: Place

    def __str__(self) -> str:
        return f"take {self.tile}"


class Pass(Move, frozen=True):
    def __str__(self) -> str:
        return "pass"


class Install(Move, frozen=True):
    place: Place
    space: Role

    def __str__(self) -> str:
        return f"technology on {self.place} as {self.space}"


class Done(Move, frozen=True):
    """Finish a plan, or leave the rest of an optional step undone."""

    def __str__(self) -> str:
        return "done"


class Shelter(Move, frozen=True):
    def __str__(self) -> str:
        return "sacristy"


class Endure(Move, frozen=True):
    def __str__(self) -> str:
        return "endure"


class Feed(Move, frozen=True):
    food: Good

    def __str__(self) -> str:
        return f"pay {self.food}"


class Forfeit(Move, frozen=True):
    """Give something up under torture, in place of one coin."""


class ForfeitStation(Forfeit, frozen=True):
    town: Town | None
    """None for one that is not built yet."""

    def __str__(self) -> str:
        return "forfeit station" + (f" in {self.town}" if self.town else "")


class ForfeitFollower(Forfeit, frozen=True):
    def __str__(self) -> str:
        return "forfeit follower"


class ForfeitDevelopment(Forfeit, frozen=True):
    def __str__(self) -> str:
        return "forfeit development"


class ForfeitGood(Forfeit, frozen=True):
    good: Good

    def __str__(self) -> str:
        return f"forfeit {self.good}"


class ForfeitTile(Forfeit, frozen=True):
    tile: Place

    def __str__(self) -> str:
        return f"forfeit {self.tile}"


class ForfeitTechnology(Forfeit, frozen=True):
    place: Place | None
    """None for one that is not placed yet."""

    def __str__(self) -> str:
        return "forfeit technology" + (f" on {self.place}" if self.place else "")


DONE = Done()
PASS = Pass()


class Decision(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True, gc=False):
    """Something that waits on the stack. A phase ends when the stack is empty."""

    seat: int


class Banning(Decision, frozen=True):
    pass


class Drawing(Decision, frozen=True):
    recalled: tuple[Follower, ...] = ()


class Lodging(Decision, frozen=True):
    arrivals: tuple[Follower, ...]
    """Drawn or recalled in this phase, and still on the market."""


class Planning(Decision, frozen=True):
    pass


class Acting(Decision, frozen=True):
    pass


class Expanding(Decision, frozen=True):
    """A new Trader brings a place tile."""


class Sending(Decision, frozen=True):
    """The second follower may follow the first to the deeds."""

    place: Place


class Bathing(Decision, frozen=True):
    drawn: tuple[Follower, ...]
    left: Amount


class Installing(Decision, frozen=True):
    pass


class Facing(Decision, frozen=True):
    """The round's event is about to reach this seat. Only a Sacristy makes that a choice."""


class Feeding(Decision, frozen=True):
    pass


class Tortured(Decision, frozen=True):
    owed: Amount


AnyDecision = (
    Banning
    | Drawing
    | Lodging
    | Planning
    | Acting
    | Expanding
    | Sending
    | Bathing
    | Installing
    | Facing
    | Feeding
    | Tortured
)
