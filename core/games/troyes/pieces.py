"""The dice, cards and buildings, and what a player holds."""

from enum import StrEnum
from typing import Annotated, Self

from msgspec import Meta, Struct, field

Amount = Annotated[int, Meta(ge=0, le=99_999)]
Pips = Annotated[int, Meta(ge=1, le=6)]
Owner = Annotated[int, Meta(ge=0, le=5)]
"""A seat, `GREY` or `ROY`."""

GREY = 4
ROY = 5

SPACES = 6
"""In each building. The Bishopric and City Hall have them row by row, from the inside out."""
COLUMNS = 6
LEVELS = 3
GROUP = 3
"""The most dice in one action, or in one flip."""
CARD_ROUNDS = 3
SAVED_EVENT_KEY = "trouble"
"""What saved games call the name of an event."""


class Colour(StrEnum):
    """In the order in which le Roy ranks equal dice."""

    RED = "red"
    YELLOW = "yellow"
    WHITE = "white"


RED, YELLOW, WHITE = COLOURS = tuple(Colour)
COLOUR_RANK = {colour: rank for rank, colour in enumerate(COLOURS)}


class Building(StrEnum):
    PALACE = "palace"
    BISHOPRIC = "bishopric"
    CITY_HALL = "city-hall"


PALACE, BISHOPRIC, CITY_HALL = BUILDINGS = tuple(Building)
COLOUR_OF = {PALACE: RED, BISHOPRIC: WHITE, CITY_HALL: YELLOW}
BUILDING_OF = {colour: building for building, colour in COLOUR_OF.items()}


class Phase(StrEnum):
    SETUP = "setup"
    DEFENCE = "defence"
    ACTIONS = "actions"


class Card(StrEnum):
    """An activity card."""

    ARTISAN = "artisan"
    MERCHANT = "merchant"
    MILLER = "miller"
    INNKEEPER = "innkeeper"
    BLACKSMITH = "blacksmith"
    MILITIAMAN = "militiaman"
    JOURNEYMAN = "journeyman"
    GOLDSMITH = "goldsmith"
    SCULPTOR = "sculptor"
    TITHE = "tithe"
    MONK = "monk"
    PRIEST = "priest"
    APPRENTICESHIP = "apprenticeship"
    CONFESSION = "confession"
    TEMPLAR = "templar"
    PILGRIMAGE = "pilgrimage"
    PROCESSION = "procession"
    GLASSBLOWER = "glassblower"
    ARCHER = "archer"
    CHIVALRY = "chivalry"
    DIPLOMAT = "diplomat"
    HUNTING = "hunting"
    MERCENARY = "mercenary"
    TAX_COLLECTOR = "tax-collector"
    CAPTAIN = "captain"
    JOUST = "joust"
    TROUBADOUR = "troubadour"


class EventName(StrEnum):
    """Marauding, or an event card. `Event` is the engine's word for what goes into the log."""

    MARAUDING = "marauding"
    BRIGANDS = "brigands"
    SKIRMISHES = "skirmishes"
    SUCCESSION = "succession"
    WAR = "war"
    NORMANS = "normans"
    DROUGHT = "drought"
    SUPPORT = "support"
    CIVIL_WAR = "civil-war"
    WAYFARERS = "wayfarers"
    THEOLOGY = "theology"
    HERESY = "heresy"
    BUILDERS = "builders"
    INTERRUPTION = "interruption"


class Character(StrEnum):
    CHRETIEN = "chretien"
    URBAIN = "urbain"
    THIBAUT = "thibaut"
    HUGUES = "hugues"
    FLORENTIN = "florentin"
    HENRY = "henry"


class Source(StrEnum):
    """Where victory points came from during play."""

    EVENTS = "events"
    CARDS = "cards"
    CATHEDRAL = "cathedral"
    CHARACTERS = "characters"
    ROLLS = "rolls"
    PENALTIES = "penalties"


Earned = dict[Source, Annotated[int, Meta(ge=-99_999, le=99_999)]]


class Die(Struct, frozen=True, array_like=True, gc=False):
    colour: Colour
    value: Pips
    owner: Owner
    """In whose district it lies."""

    def __str__(self) -> str:
        return f"{self.colour[0]}{self.value}"


Dice = tuple[Die, ...]


def rank(die: Die) -> tuple[int, int, int]:
    """Sorts the best die first, and among equals a neutral one before a player's."""
    return -die.value, COLOUR_RANK[die.colour], -die.owner


def without(dice: list[Die], used: Dice) -> list[Die]:
    left = dice.copy()
    for die in used:
        left.remove(die)
    return left


class EventCard(Struct, frozen=True, order=True, array_like=True, gc=False):
    event: EventName
    copy: Annotated[int, Meta(ge=0, le=7)] = 0
    """Copies of a red card differ in the second card that they call."""


class Threat(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """An event in the queue."""

    event: EventName = field(name=SAVED_EVENT_KEY)
    cubes: tuple[Owner, ...] = ()
    """On its banners, in the order in which they came."""


class Activity(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A face-up activity card."""

    card: Card
    tradesmen: Annotated[tuple[Owner | None, ...], Meta(min_length=2, max_length=6)] = (None, None)
    """The two scoring spaces, then whoever stands on the picture."""
    cubes: tuple[Amount, Amount, Amount, Amount] = (0, 0, 0, 0)
    """Stored, by seat."""


class Goods(Struct, frozen=True, gc=False):
    deniers: int = 0
    influence: int = 0
    points: int = 0


class Player(Struct, forbid_unknown_fields=True):
    deniers: Amount
    influence: Amount
    spare: Amount
    """Citizens in the personal supply."""
    reserve: Amount
    """Citizens in the general supply."""
    characters: tuple[Character | None, ...] = ()
    """None stands for one that the viewer may not see."""
    earned: Earned = field(default_factory=dict)
    won: tuple[EventName, ...] = ()
    passed: bool = False
    pass_money: Amount = 0
    """It lies in the district until the round ends."""

    @property
    def points(self) -> int:
        return sum(self.earned.values())

    def copy(self) -> Self:
        copy: Self = self.__copy__()  # type: ignore[attr-defined]
        copy.earned = self.earned.copy()
        return copy


class Roy(Struct, forbid_unknown_fields=True):
    """The solo opponent. He has no money and no influence."""

    characters: tuple[Character, ...]
    """The open stack, from the top down. They score for both sides."""
    earned: Earned = field(default_factory=dict)
    won: tuple[EventName, ...] = ()

    @property
    def points(self) -> int:
        return sum(self.earned.values())
