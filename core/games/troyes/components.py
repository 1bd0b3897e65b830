"""The shape of `components.toml`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from msgspec import Meta, Struct, structs

from core.engine.components import ComponentError, Components, Printed
from core.games.troyes.pieces import (
    BISHOPRIC,
    BUILDINGS,
    CARD_ROUNDS,
    CITY_HALL,
    COLOURS,
    GROUP,
    PALACE,
    RED,
    SPACES,
    WHITE,
    YELLOW,
    Building,
    Card,
    Character,
    Colour,
    EventCard,
    EventName,
    Pips,
)

Small = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=20)]
Digit = Annotated[int, Meta(ge=0, le=9)]
Divisor = Annotated[int, Meta(ge=1, le=12)]
ByDie = Meta(min_length=6, max_length=6)
Steps = Annotated[tuple[Annotated[int, Meta(ge=1, le=99)], ...], Meta(min_length=3, max_length=3)]
GreySpace = Annotated[int, Meta(ge=1, le=8)]

ROW_NAMES = "abc"
SIDES = {2: ("inner", "outer"), 3: ("inner", "middle", "outer")}
"""What the spaces of a row are called, by its length."""
_GREY_SPACES = (
    *((row, side) for row in range(3) for side in ("inner", "outer")),
    *((row, "middle") for row in range(2)),
)
"""What the numbers in `citizens.grey_start` stand for, from 1 on, however long the rows are."""
_THREE_ROWS = {"rows.bishopric": ["a", "a", "b", "b", "c", "c"]}
"""The Bishopric of the first release."""


class CardValues(Printed, frozen=True):
    colour: Colour
    round: Annotated[int, Meta(ge=1, le=CARD_ROUNDS)]
    hire: Small
    spaces: tuple[Digit, Digit]
    divisor: Divisor
    pay_deniers: Digit = 0
    pay_influence: Digit = 0
    deniers: Digit = 0
    influence: Digit = 0
    vp: Digit = 0
    number: Pips = 1

    def __post_init__(self) -> None:
        if self.spaces[0] < self.spaces[1]:
            raise ValueError("the better tradesman space comes first")


class EventValues(Printed, frozen=True):
    fight: Literal["red", "yellow", "white", "any"]
    divisor: Divisor
    banners: Annotated[int, Meta(ge=1, le=9)]
    vp: tuple[Digit, Digit]
    deck: Colour | None = None
    calls: Annotated[tuple[Literal["white", "yellow"], ...], Meta(max_length=4)] = ()
    black: Annotated[int, Meta(ge=0, le=3)] = 0
    loss: Digit = 0

    def __post_init__(self) -> None:
        if (self.deck is RED) != bool(self.calls):
            raise ValueError("red events call a second card, and no others do")
        if self.vp[0] < self.vp[1]:
            raise ValueError("the VP for most cubes come first")

    @cached_property
    def colour(self) -> Colour | None:
        """Of the dice that fight it. None is any one colour."""
        return None if self.fight == "any" else Colour(self.fight)


class CharacterValues(Printed, frozen=True):
    steps: Steps
    few: Steps

    def __post_init__(self) -> None:
        if any(list(steps) != sorted(set(steps)) for steps in (self.steps, self.few)):
            raise ValueError("each step must need more than the one before")


class Cathedral(Printed, frozen=True):
    vp: Annotated[tuple[Digit, ...], ByDie]
    influence: Annotated[tuple[Digit, ...], ByDie]


class Table(Printed, frozen=True):
    rounds: Annotated[int, Meta(ge=CARD_ROUNDS, le=6)]
    citizens: Annotated[int, Meta(ge=1, le=9)]
    characters: Annotated[int, Meta(ge=0, le=3)]


class Citizens(Printed, frozen=True):
    player: Positive
    grey: Small
    roy: Annotated[int, Meta(ge=18, le=40)]
    grey_start: dict[Building, Annotated[tuple[GreySpace, ...], Meta(max_length=SPACES)]]


class Money(Printed, frozen=True):
    start: Small
    income: Small
    wages: dict[Building, Digit]
    die: tuple[Positive, Positive, Positive]
    passing: Digit
    waiting: Digit
    farm_divisor: Divisor

    def __post_init__(self) -> None:
        if list(self.die) != sorted(self.die):
            raise ValueError("a die cannot cost less in a larger group")


class Influence(Printed, frozen=True):
    start: Small
    most: Annotated[int, Meta(ge=1, le=99)]
    reroll: Positive
    recruit: Positive
    flip: Positive
    cube: Digit
    black_die: Digit

    def __post_init__(self) -> None:
        if self.start > self.most:
            raise ValueError("nobody can start with more than the most influence")


class Points(Printed, frozen=True):
    penalty: Digit
    presence: Digit
    empty_level: Digit


class Rewards(Printed, frozen=True):
    characters: tuple[Small, Small, Small]


class Solo(Printed, frozen=True):
    great_roll: Digit
    good_roll: Digit
    full_cathedral: Digit
    no_character: Digit
    builders: Digit
    tax: Digit


class Boost(Struct, frozen=True, gc=False):
    """What a stored cube does to a group of dice."""

    takes: Colour | None = None
    """The dice that it works on. None is any."""
    makes: Colour | None = None
    """The colour that they then count as."""
    most: int = GROUP
    times: int = 1
    per_die: int = 0
    bonus: int = 0
    frees_dice: bool = False
    places: bool = False
    """Whether it may be spent on placing a citizen."""


class TroyesComponents(Components, frozen=True):
    package: ClassVar[str] = "core.games.troyes"

    cards: dict[Card, CardValues]
    events: dict[EventName, EventValues]
    characters: dict[Character, CharacterValues]
    rows: dict[Building, Annotated[tuple[Literal["a", "b", "c"], ...], ByDie]]
    cathedral: Cathedral
    players: dict[int, Table]
    citizens: Citizens
    money: Money
    influence: Influence
    points: Points
    rewards: Rewards
    solo: Solo

    @classmethod
    def load(cls, corrections: Mapping[str, Any] | None = None) -> Self:
        """A correction that starts grey in row c of the Bishopric keeps its three rows."""
        try:
            return super().load(corrections)
        except ComponentError as error:
            if not corrections or error.key != "citizens.grey_start.bishopric":
                raise
            try:
                loaded = super().load({**_THREE_ROWS, **corrections})
            except ComponentError as other:
                raise error if other.key in _THREE_ROWS else other from None
        owners_keys = tuple(key for key in loaded.corrected if key not in _THREE_ROWS)
        return structs.replace(loaded, corrected=owners_keys)

    def __post_init__(self) -> None:
        tables = (self.cards, self.events, self.characters, self.money.wages)
        if (
            [len(table) for table in tables] != [len(Card), len(EventName), len(Character), 3]
            or set(self.players) != {1, 2, 3, 4}
            or set(self.rows) != {BISHOPRIC, CITY_HALL}
        ):
            raise ValueError("a card, event, character, building or player count is missing")
        if len({(c.colour, c.round) for c in self.cards.values()}) < len(COLOURS) * CARD_ROUNDS:
            raise ValueError("each colour needs a card for each of the first three rounds")
        if [t for t, values in self.events.items() if not values.deck] != [EventName.MARAUDING]:
            raise ValueError("every event but Marauding belongs to a deck")
        if any(not {"a", "b"} <= set(rows) for rows in self.rows.values()):
            raise ValueError("the rows are a and b, or a, b and c, and a die must enter each")
        for players, table in self.players.items():
            self._check_table(players, table)

    def _check_table(self, players: int, table: Table) -> None:
        if table.rounds > len(self.deck(RED)):
            raise ValueError("there must be a red event for every round")
        if table.characters * players > len(Character) or (players == 1 and table.characters):
            raise ValueError("there are not so many characters to deal")
        gaps = len(BUILDINGS) * SPACES - players * table.citizens
        grey = len(self.grey_spaces)
        if table.citizens > self.citizens.player or gaps < (grey if players == 2 else 0):
            raise ValueError("the starting citizens do not fit")
        if players > 1 and gaps > self.citizens.grey:
            raise ValueError("there are too few grey citizens to fill the buildings")

    def deck(self, colour: Colour) -> list[EventCard]:
        return [
            EventCard(event, copy)
            for event in EventName
            if self.events[event].deck is colour
            for copy in range(len(self.events[event].calls) or 1)
        ]

    @cached_property
    def row_length(self) -> dict[Building, int]:
        """Each space of the Palace is a row of its own."""
        return {PALACE: 1} | {b: SPACES // len(set(rows)) for b, rows in self.rows.items()}

    @cached_property
    def grey_spaces(self) -> frozenset[tuple[Building, int]]:
        """Where grey starts with two players."""
        return frozenset(
            (building, self.grey_space(building, number))
            for building, numbers in self.citizens.grey_start.items()
            for number in numbers
        )

    def grey_space(self, building: Building, number: int) -> int:
        length, (row, side) = self.row_length[building], _GREY_SPACES[number - 1]
        if building is PALACE and number <= SPACES:
            return number - 1
        if side not in SIDES.get(length, ()) or row * length >= SPACES:
            raise ValueError(f"there is no space {number} in that building")
        return row * length + SIDES[length].index(side)

    def row_starts(self, building: Building) -> range:
        """The inner space of each row."""
        return range(0, SPACES, self.row_length[building])

    def side(self, building: Building, space: int) -> str:
        """Where in its row a space of the Bishopric or City Hall is."""
        length = self.row_length[building]
        return SIDES[length][space % length]

    @cached_property
    def entrances(self) -> dict[Building, tuple[int, ...]]:
        """The space that a die of each value enters, from 1 to 6."""
        inner = {
            building: tuple(self.row_length[building] * ROW_NAMES.index(row) for row in rows)
            for building, rows in self.rows.items()
        }
        return {PALACE: tuple(range(SPACES)), **inner}

    @cached_property
    def boosts(self) -> dict[Card | None, Boost]:
        """The delayed cards. None is an action without a cube."""
        number = {card: values.number for card, values in self.cards.items()}
        return {
            None: Boost(places=True),
            Card.BLACKSMITH: Boost(RED, RED, bonus=number[Card.BLACKSMITH]),
            Card.MILITIAMAN: Boost(YELLOW, RED, places=True),
            Card.TITHE: Boost(YELLOW, YELLOW, frees_dice=True, places=True),
            Card.MONK: Boost(WHITE, YELLOW, most=1, times=number[Card.MONK]),
            Card.PRIEST: Boost(YELLOW, YELLOW, per_die=number[Card.PRIEST]),
            Card.APPRENTICESHIP: Boost(times=0, per_die=number[Card.APPRENTICESHIP]),
            Card.CONFESSION: Boost(per_die=number[Card.CONFESSION]),
            Card.TEMPLAR: Boost(WHITE, RED, most=1, times=number[Card.TEMPLAR]),
        }
