"""What sets the levels apart. Each game's strategy has a `Skill` for every level above `easy`."""

from msgspec import Struct


class Effort(Struct, frozen=True, kw_only=True):
    breadth: int
    """The first steps that are followed to the end of the turn."""
    width: int = 0
    """The lines kept at each depth, beside the best one for each of those first steps."""
    finalists: int
    doubts: float = 1
    """How far a finalist may seem to be behind, as a multiple of the judge's `doubt`."""
    deals: int = 1
    """The most deals on which a finalist is played out."""
    sure_deals: int = 3
    """None drops out before it has had so many."""
    looks_ahead: bool = False
    """Whether finalists are played out beyond this turn, with the other seats' answers."""
    positions: int = 0
    """No further deal is begun once the search has tried so many."""


GLANCE = Effort(breadth=8, finalists=8)
ONE_TURN = Effort(breadth=3, finalists=3, deals=4, positions=300)
LOOK_AHEAD = Effort(breadth=7, width=4, finalists=5, deals=24, looks_ahead=True, positions=1500)


class Skill(Struct, frozen=True):
    effort: Effort
    foresight: float = 1
    """How much it counts of what the network expects beyond the first feature. With less, it
    takes what pays now over what would pay later."""
