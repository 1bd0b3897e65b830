"""The moves and their notation, and the decisions that wait for them."""

from typing import Annotated

from msgspec import Meta, Struct, field

from core.engine.moves import Move
from core.games.troyes.components import ROW_NAMES, SIDES
from core.games.troyes.pieces import (
    GREY,
    PALACE,
    ROY,
    SAVED_EVENT_KEY,
    Building,
    Card,
    Dice,
    Die,
    EventName,
    Pips,
)

Place = Annotated[int, Meta(ge=0, le=20)]
"""In the event queue, where Marauding is 0."""
Count = Annotated[int, Meta(ge=1, le=99)]


def _space(building: Building, space: int, row_length: int) -> str:
    if building is PALACE:
        return f"palace {space + 1}"
    row, side = divmod(space, row_length)
    return f"{building} {ROW_NAMES[row]} {SIDES[row_length][side]}"


class Settle(Move, frozen=True):
    """Put a starting citizen on a free space."""

    building: Building
    space: int
    row_length: int

    def __str__(self) -> str:
        return f"settle {_space(self.building, self.space, self.row_length)}"


class Action(Move, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    """The start of an action. Its dice are the next moves."""

    cube: Card | None
    """The delayed card whose stored cube it spends."""

    def __str__(self) -> str:
        return f"{self.words()} with {self.cube}" if self.cube else self.words()

    def words(self) -> str:
        raise NotImplementedError


class Activate(Action, frozen=True):
    card: Card

    def words(self) -> str:
        return f"activate {self.card}"


class Build(Action, frozen=True):
    def words(self) -> str:
        return "build"


class Fight(Action, frozen=True):
    place: Place
    event: EventName = field(name=SAVED_EVENT_KEY)

    def words(self) -> str:
        return f"fight {self.event} at {self.place + 1}"


class Enter(Action, frozen=True):
    building: Building

    def words(self) -> str:
        return f"enter {self.building}"


class Farm(Action, frozen=True):
    def words(self) -> str:
        return "farm"


AnyAction = Activate | Build | Fight | Enter | Farm


class Pass(Move, frozen=True):
    def __str__(self) -> str:
        return "pass"


class Pick(Move, frozen=True):
    """Add a die to the group."""

    die: Die
    bought: bool

    def __str__(self) -> str:
        if not self.bought:
            return f"use {self.die}"
        seller = {GREY: "grey", ROY: "roy"}.get(self.die.owner, f"seat {self.die.owner + 1}")
        return f"buy {self.die} from {seller}"


class Times(Move, frozen=True):
    """Close a card's group of dice, and say how often to activate it."""

    times: int

    def __str__(self) -> str:
        return f"times {self.times}"


class Done(Move, frozen=True):
    """Close any other group of dice: for an action, a defence or a flip."""

    def __str__(self) -> str:
        return "done"


class Lift(Move, frozen=True):
    """Say where the citizen for a card or a building comes from."""


class FromSupply(Lift, frozen=True):
    def __str__(self) -> str:
        return "from supply"


class FromSpace(Lift, frozen=True):
    building: Building
    space: int
    row_length: int

    def __str__(self) -> str:
        return f"from {_space(self.building, self.space, self.row_length)}"


class FromExpelled(Lift, frozen=True):
    building: Building

    def __str__(self) -> str:
        return f"from {self.building} expelled"


class FromCard(Lift, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"from {self.card}"


class Aim(Move, frozen=True):
    """Choose the event for the next cubes of an Archer, Chivalry or Diplomat."""

    place: int
    event: EventName

    def __str__(self) -> str:
        return f"aim {self.event} at {self.place + 1}"


class Beat(Move, frozen=True):
    """Take on a black die: the highest first, then any others."""

    value: int

    def __str__(self) -> str:
        return f"beat {self.value}"


class Concede(Move, frozen=True):
    """Accept the penalty for a black die that cannot be beaten."""

    def __str__(self) -> str:
        return "concede"


class Reroll(Move, frozen=True):
    die: Die

    def __str__(self) -> str:
        return f"reroll {self.die}"


class Flip(Move, frozen=True):
    """Name a die to turn over. They all turn with the third, or with `done`."""

    die: Die

    def __str__(self) -> str:
        return f"flip {self.die}"


class Recruit(Move, frozen=True):
    def __str__(self) -> str:
        return "recruit"


class Decision(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True, gc=False):
    """Something that waits on the stack for the player to act."""


class Settling(Decision, frozen=True):
    pass


class Attacked(Decision, frozen=True):
    """A go against the black dice, before any is taken on."""


class Defending(Decision, frozen=True):
    black: tuple[Pips, ...]
    dice: Dice = ()


class Turn(Decision, frozen=True):
    pass


class Flipping(Decision, frozen=True):
    dice: Dice


class Grouping(Decision, frozen=True):
    """Nothing is paid or moved until the group is closed."""

    action: AnyAction
    dice: Dice = ()


class Hiring(Decision, frozen=True):
    """The card is paid for, and waits for its tradesman."""

    card: Card
    times: Count


class Entering(Decision, frozen=True):
    """The die is spent, and the building waits for its citizen."""

    building: Building
    value: Pips


class Aiming(Decision, frozen=True):
    card: Card
    left: Count
    """Activations, this one included."""
    marauding_closed: bool = False
    """Marauding was countered in this action, and takes no more cubes until the next."""


AnyDecision = (
    Settling | Attacked | Defending | Turn | Flipping | Grouping | Hiring | Entering | Aiming
)
