"""The shape of `components.toml`. Each expansion's tables are in its own `values` module."""

from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from core.engine.components import Components, Printed, shipped_values
from core.games.village.goals.values import GoalValues
from core.games.village.inn.values import InnValues
from core.games.village.marriage.values import MarriageValues, SmugglerValues
from core.games.village.pieces import (
    CASTLES,
    CHRONICLE,
    COLOURS,
    FARM,
    GENERATIONS,
    MARKER,
    WORKSHOPS,
    Item,
    Items,
    Place,
    Space,
    in_order,
)
from core.games.village.port.values import PortValues
from core.games.village.printed import (
    TABLE_SIZES,
    Few,
    Gift,
    Needs,
    Positive,
    Price,
    SixSteps,
    Small,
    Time,
    check_names,
    check_pieces,
    is_in_play,
)

Drawn = Annotated[int, Meta(ge=1, le=10)]
InBag = Annotated[int, Meta(ge=1, le=15)]
Spaces = Annotated[int, Meta(ge=1, le=8)]
ByStage = tuple[Small, Small, Small, Small]

EXPANSIONS = ("inn", "port", "marriage")
_SETUP_CARDS = (
    *("base", "inn", "port", "inn-port"),
    *("marriage", "inn-marriage", "port-marriage", "inn-port-marriage"),
)
_LATER_PATHS = tuple(f"travel.paths.{number}.ends" for number in (11, 12, 13))


class Cubes(Printed, frozen=True):
    influence: Annotated[int, Meta(ge=12, le=60)]
    plague: Annotated[int, Meta(ge=2, le=12)]
    plague_with_marriage: Annotated[int, Meta(ge=2, le=12)]


class SetupCard(Printed, frozen=True):
    # Not a tuple of fixed length: in a union with a bounded number, that crashes msgspec 0.23.
    bag: InBag | Annotated[tuple[InBag, ...], Meta(min_length=4, max_length=4)]
    harvest: Drawn
    family: Drawn
    crafts: Drawn
    travel: Drawn
    council: Drawn
    church: Drawn
    inn: Drawn = 1
    smuggler: Drawn = 1
    marriage: Drawn = 1

    @cached_property
    def into_bag(self) -> dict[Item, int]:
        numbers = (self.bag,) * len(COLOURS) if isinstance(self.bag, int) else self.bag
        return dict(zip(COLOURS, numbers, strict=True))

    def cubes_for(self, space: Space) -> int:
        return 1 if space is Space.MARKET else int(getattr(self, space))


class Start(Printed, frozen=True):
    everyone: Gift
    compensation: tuple[Gift, Gift, Gift, Gift]

    def __post_init__(self) -> None:
        check_pieces(self.everyone, *self.compensation)


class Lifetime(Printed, frozen=True):
    spaces: Annotated[int, Meta(ge=5, le=16)]
    plague: Few


class HarvestValues(Printed, frozen=True):
    store: Annotated[int, Meta(ge=3, le=9)]
    plain: Positive
    horse: Positive
    ox: Positive


class Workshop(Printed, frozen=True):
    training: Time
    time: Time
    price: Annotated[Items, Meta(min_length=1, max_length=4)]
    makes: Few

    def __post_init__(self) -> None:
        check_pieces(self.price)


class MillValues(Printed, frozen=True):
    time: Time
    grain: Few
    coins: Few


class Council(Printed, frozen=True):
    prices: tuple[Price, Price]
    time: dict[int, Time]
    points: ByStage
    cubes: Annotated[int, Meta(ge=1, le=2)]
    prestige: Positive

    def __post_init__(self) -> None:
        check_pieces(*self.prices)
        check_names(self.time, (1, 2, 3, 4))


class Church(Printed, frozen=True):
    price: Annotated[Items, Meta(min_length=1, max_length=3)]
    time: Time
    buy_out: Price
    grain: dict[int, Few]
    points: ByStage
    majority: Small

    def __post_init__(self) -> None:
        check_pieces(self.price, self.buy_out)
        check_names(self.grain, (2, 3, 4))


class Market(Printed, frozen=True):
    stalls: dict[int, Annotated[int, Meta(ge=1, le=5)]]
    queue: Annotated[int, Meta(ge=1, le=5)]
    fee: Annotated[Items, Meta(max_length=2)]
    time: Time

    def __post_init__(self) -> None:
        check_pieces(self.fee)
        check_names(self.stalls, TABLE_SIZES)


class Customer(Printed, frozen=True):
    wants: Price
    points: Small
    copies: Annotated[int, Meta(ge=0, le=4)] = 1
    needs: Needs = ()

    def __post_init__(self) -> None:
        check_pieces(self.wants, but=(MARKER, Item.CHEST))


class Castle(Printed, frozen=True):
    points: Small
    gift: Gift
    flag: bool

    def __post_init__(self) -> None:
        check_pieces(self.gift)


class Path(Printed, frozen=True):
    ends: Annotated[tuple[Place, ...], Meta(max_length=2)]
    cubes: Annotated[Items, Meta(max_length=3)]

    def __post_init__(self) -> None:
        if self.ends and len(set(self.ends) & {FARM, *CASTLES}) != 2:
            raise ValueError('a path joins two castles, or "farm" and a castle')
        if not set(self.cubes) <= set(COLOURS):
            raise ValueError("a path costs influence cubes of given colours")


class TravelValues(Printed, frozen=True):
    time: Time
    price: Annotated[Items, Meta(min_length=1, max_length=2)]
    points: SixSteps
    castles: dict[Place, Castle]
    paths: dict[int, Path]

    def __post_init__(self) -> None:
        check_pieces(self.price)
        check_names(self.castles, CASTLES)
        ends = [frozenset(path.ends) for path in self.paths.values() if path.ends]
        if len(set(ends)) != len(ends):
            raise ValueError("two paths join the same places")

    @cached_property
    def roads(self) -> dict[Place, list[tuple[Place, Items]]]:
        """From the farm and from each castle: the castles within reach, and the whole price."""
        roads: dict[Place, list[tuple[Place, Items]]] = {place: [] for place in (FARM, *CASTLES)}
        for _, path in sorted(self.paths.items()):
            for start, end in zip(path.ends, reversed(path.ends), strict=True):
                if end is not FARM:
                    roads[start].append((end, in_order(self.price + path.cubes)))
        return roads


class Chronicle(Printed, frozen=True):
    council: Spaces
    crafts: Spaces
    travel: Spaces
    church: Spaces
    farm: Spaces
    marriage: Annotated[int, Meta(ge=0, le=4)]
    graves: Spaces


class Points(Printed, frozen=True):
    chronicle: Annotated[tuple[Small, ...], Meta(min_length=1, max_length=12)]
    coin: Small


class Solo(Printed, frozen=True):
    order: tuple[Space, ...]
    slots: Annotated[int, Meta(ge=6, le=20)]
    fate: tuple[tuple[Small, Small, Small], tuple[Small, Small, Small]]
    ranks: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=500)], ...], Meta(min_length=5, max_length=5)
    ]
    raised: dict[str, Small]

    def __post_init__(self) -> None:
        check_names(self.raised, EXPANSIONS)
        if sorted(self.order) != sorted(Space):
            raise ValueError("the order must name each action space once")
        if any(list(slots) != sorted(slots) for slots in (*self.fate, self.ranks)):
            raise ValueError("these numbers must rise")
        if len({slot for slots in self.fate for slot in slots} & set(range(self.slots))) != 6:
            raise ValueError("the fate tiles lie at six different slots of her board")


class VillageComponents(Components, frozen=True):
    package: ClassVar[str] = "core.games.village"

    cubes: Cubes
    setup: dict[str, dict[int, SetupCard]]
    start: Start
    lifetime: Lifetime
    harvest: HarvestValues
    crafts: dict[Place, Workshop]
    mill: MillValues
    council: Council
    church: Church
    market: Market
    customers: dict[str, Customer]
    travel: TravelValues
    chronicle: dict[int, Chronicle]
    points: Points
    solo: Solo
    inn: InnValues
    port: PortValues
    smuggler: SmugglerValues
    marriage: MarriageValues
    goals: GoalValues

    def __post_init__(self) -> None:
        check_names(self.setup, _SETUP_CARDS)
        check_names(self.crafts, WORKSHOPS)
        check_names(self.chronicle, TABLE_SIZES)
        for by_size in self.setup.values():
            check_names(by_size, TABLE_SIZES)
        for size, book in self.chronicle.items():
            spaces = sum(getattr(book, part) for part in CHRONICLE) + book.marriage + book.graves
            if spaces + len(self.port.graves) > size * len(GENERATIONS):
                raise ValueError("there are more spaces for the dead than members to fill them")

    @classmethod
    def giving_way(cls, changes: Mapping[str, Any]) -> Mapping[str, Any]:
        """An owner's own path replaces one that the first release lacked."""
        shipped = shipped_values(cls.package)
        laid = [ends for key, ends in changes.items() if fnmatchcase(key, "travel.paths.*.ends")]
        return {
            key: []
            for key in _LATER_PATHS
            if key not in changes and (shipped[key] in laid or shipped[key][::-1] in laid)
        }

    def setup_card(self, options: Collection[str], size: int) -> SetupCard:
        return self.setup["-".join(name for name in EXPANSIONS if name in options) or "base"][size]

    def plague_cubes(self, options: Collection[str]) -> int:
        return self.cubes.plague_with_marriage if "marriage" in options else self.cubes.plague

    def customer_tiles(self, options: Collection[str]) -> list[str]:
        """Those in play, sorted."""
        return [
            name
            for name, customer in sorted(self.customers.items())
            if is_in_play(customer.needs, options)
            for _ in range(customer.copies)
        ]
