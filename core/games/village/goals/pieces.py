"""The life goal cards."""

from enum import StrEnum

from msgspec import Struct


class Goal(StrEnum):
    ARISTOCRAT = "aristocrat"
    FARMER = "farmer"
    BREWER = "brewer"
    BAILIFF = "bailiff"
    EXPLORER = "explorer"
    CRAFTSMAN = "craftsman"
    COACHMAN = "coachman"
    KNIGHT = "knight"
    WRITER = "writer"

    GOVERNESS = "governess"
    SALESMAN = "travelling-salesman"
    MERCHANT = "merchant"
    SAINT = "saint"
    HISTORIAN = "historian"
    LIGHTHOUSE_KEEPER = "lighthouse-keeper"
    MASTER = "master"
    ALTAR_SERVER = "altar-server"
    SECRETARY = "secretary"
    LANDLADY = "landlady"


SILVER = (
    *(Goal.ARISTOCRAT, Goal.FARMER, Goal.BREWER, Goal.BAILIFF, Goal.EXPLORER),
    *(Goal.CRAFTSMAN, Goal.COACHMAN, Goal.KNIGHT, Goal.WRITER),
)
GOLD = tuple(goal for goal in Goal if goal not in SILVER)


class Goals(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    secret: tuple[Goal, ...] = ()
    """Still to be met, silver before gold. Empty in another seat's view."""
    achieved: tuple[Goal, ...] = ()
    possible: tuple[Goal, ...] = ()
    """What the secret ones could be, as far as this family's play has shown: a goal is revealed
    as soon as it is met, so one that was met in silence is not among them."""
