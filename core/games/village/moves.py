"""The moves of the base and solo game, and their notation."""

from core.engine.moves import Move
from core.games.village.pieces import Item, Items, Member, Place, Space


def joined(items: Items) -> str:
    return "+".join(items)


def paying(items: Items) -> str:
    return f" with {joined(items)}" if items else ""


def doubled(tool: bool) -> str:
    return " doubled" if tool else ""


class Pass(Move, frozen=True):
    """Decline, or finish, whatever is being asked."""

    def __str__(self) -> str:
        return "pass"


PASS = Pass()


class Take(Move, frozen=True):
    space: Space
    cube: Item

    def __str__(self) -> str:
        return f"take {self.cube} from {self.space}"


class Well(Move, frozen=True):
    pay: Items

    def __str__(self) -> str:
        return f"well{paying(self.pay)}"


class Go(Move, frozen=True):
    """Choose an action without taking a cube."""

    space: Space

    def __str__(self) -> str:
        return f"go to {self.space}"


class Gain(Move, frozen=True):
    """Choose a gift, or use the council's second or third privilege."""

    items: Items

    def __str__(self) -> str:
        return f"gain {joined(self.items)}"


class Harvest(Move, frozen=True):
    def __str__(self) -> str:
        return "harvest"


class Birth(Move, frozen=True):
    def __str__(self) -> str:
        return "birth"


class Recall(Move, frozen=True):
    member: Member

    def __str__(self) -> str:
        return f"recall {self.member}"


class Train(Move, frozen=True):
    """Train a member without making anything yet."""

    workshop: Place
    member: Member

    def __str__(self) -> str:
        return f"train {self.member} at {self.workshop}"


class Make(Move, frozen=True):
    """Pay time for a good, after training `trainee` if there is one."""

    good: Item
    trainee: Member | None = None
    tool: bool = False

    def __str__(self) -> str:
        training = f" training {self.trainee}" if self.trainee else ""
        return f"make {self.good}{training}{doubled(self.tool)}"


class Buy(Move, frozen=True):
    """Pay cubes or grain for a good."""

    good: Item
    pay: Items
    tool: bool = False

    def __str__(self) -> str:
        return f"buy {self.good}{paying(self.pay)}{doubled(self.tool)}"


class Mill(Move, frozen=True):
    tool: bool = False

    def __str__(self) -> str:
        return f"mill{doubled(self.tool)}"


class Serve(Move, frozen=True):
    """Serve the customer at a stall, or in the queue. Spots count from 1 at the front."""

    spot: int
    pay: Items
    """What the customer wants, and any fee."""
    queue: bool = False

    def __str__(self) -> str:
        return f"serve {'queue' if self.queue else 'stall'} {self.spot}{paying(self.pay)}"


class Promote(Move, frozen=True):
    """Bring a member from the farm into the council, or one stage further."""

    member: Member
    pay: Items

    def __str__(self) -> str:
        return f"promote {self.member}{paying(self.pay)}"


class TakeMarker(Move, frozen=True):
    def __str__(self) -> str:
        return "take marker"


class BuyPrestige(Move, frozen=True):
    pay: Items

    def __str__(self) -> str:
        return f"buy prestige{paying(self.pay)}"


class Travel(Move, frozen=True):
    member: Member
    castle: Place
    pay: Items

    def __str__(self) -> str:
        return f"travel {self.member} to {self.castle}{paying(self.pay)}"


class JoinChurch(Move, frozen=True):
    """Put a member into the black bag."""

    member: Member
    pay: Items
    """Empty to pay with time."""

    def __str__(self) -> str:
        return f"devote {self.member}{paying(self.pay) or ' with time'}"


class BuyOut(Move, frozen=True):
    member: Member
    pay: Items

    def __str__(self) -> str:
        return f"buy out {self.member}{paying(self.pay)}"


class Climb(Move, frozen=True):
    """Move a member up one stage of the church."""

    member: Member
    pay: Items

    def __str__(self) -> str:
        return f"climb {self.member}{paying(self.pay)}"


class Bury(Move, frozen=True):
    member: Member

    def __str__(self) -> str:
        return f"bury {self.member}"


class GiveConny(Move, frozen=True):
    """Choose the cube that Conny takes."""

    cube: Item

    def __str__(self) -> str:
        return f"give conny {self.cube}"
