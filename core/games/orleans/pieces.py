"""The names of everything in the box, and what a player has on the table."""

from enum import StrEnum
from typing import Annotated, Self, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")
Amount = Annotated[int, Meta(ge=0, le=9999)]

GOODS_PER_TAX = 3
BAN_TILES = "ban-tiles"


class Role(StrEnum):
    """A kind of follower, as a space asks for it."""

    FARMER = "farmer"
    BOATMAN = "boatman"
    CRAFTSMAN = "craftsman"
    TRADER = "trader"
    KNIGHT = "knight"
    SCHOLAR = "scholar"
    MONK = "monk"
    ANY = "any"


class Follower(StrEnum):
    """What can stand on an action space. The `OWN_` ones bear the player's colour."""

    OWN_FARMER = "own-farmer"
    FARMER = "farmer"
    OWN_BOATMAN = "own-boatman"
    BOATMAN = "boatman"
    OWN_CRAFTSMAN = "own-craftsman"
    CRAFTSMAN = "craftsman"
    OWN_TRADER = "own-trader"
    TRADER = "trader"
    KNIGHT = "knight"
    SCHOLAR = "scholar"
    MONK = "monk"
    TECHNOLOGY = "technology"


TECHNOLOGY = Follower.TECHNOLOGY
ROLES: tuple[Role, ...] = tuple(role for role in Role if role is not Role.ANY)
TRACKS = (Role.FARMER, Role.BOATMAN, Role.CRAFTSMAN, Role.TRADER, Role.SCHOLAR, Role.KNIGHT)
VILLAGERS = (Role.BOATMAN, Role.CRAFTSMAN, Role.TRADER)
FOLLOWERS: tuple[Follower, ...] = tuple(
    follower for follower in Follower if follower is not TECHNOLOGY
)
ROLE_OF = {follower: Role(follower.removeprefix("own-")) for follower in FOLLOWERS}
NEUTRAL = {role: Follower(role) for role in ROLES}
OWN = tuple(follower for follower in FOLLOWERS if follower not in NEUTRAL.values())

Spaces = tuple[Follower | None, ...]


class Good(StrEnum):
    GRAIN = "grain"
    CHEESE = "cheese"
    WINE = "wine"
    WOOL = "wool"
    BROCADE = "brocade"


GOODS = tuple(Good)
FOOD = (Good.GRAIN, Good.CHEESE, Good.WINE)


class Place(StrEnum):
    """The ten places of the player board, the twenty place tiles, and the scenarios' two."""

    FARM_HOUSE = "farm-house"
    VILLAGE = "village"
    UNIVERSITY = "university"
    CASTLE = "castle"
    MONASTERY = "monastery"
    SHIP = "ship"
    WAGON = "wagon"
    GUILDHALL = "guildhall"
    SCRIPTORIUM = "scriptorium"
    TOWN_HALL = "town-hall"

    HAYRICK = "hayrick"
    CHEESE_FACTORY = "cheese-factory"
    WINERY = "winery"
    WOOL_MANUFACTURER = "wool-manufacturer"
    TAILOR_SHOP = "tailor-shop"
    BREWERY = "brewery"
    WINDMILL = "windmill"
    LIBRARY = "library"
    HOSPITAL = "hospital"
    SACRISTY = "sacristy"
    HERB_GARDEN = "herb-garden"
    BATHHOUSE = "bathhouse"
    SHIPPING_LINE = "shipping-line"
    CELLAR = "cellar"
    OFFICE = "office"
    PHARMACY = "pharmacy"
    HORSE_WAGON = "horse-wagon"
    LABORATORY = "laboratory"
    SCHOOL = "school"
    GUNPOWDER_TOWER = "gunpowder-tower"

    STAGE_COACH = "stage-coach"
    MARKET_STAND = "market-stand"


BOARD_PLACES = (
    Place.FARM_HOUSE,
    Place.VILLAGE,
    Place.UNIVERSITY,
    Place.CASTLE,
    Place.MONASTERY,
    Place.SHIP,
    Place.WAGON,
    Place.GUILDHALL,
    Place.SCRIPTORIUM,
    Place.TOWN_HALL,
)
STARTING_TILES = (Place.STAGE_COACH, Place.MARKET_STAND)
TILES = tuple(place for place in Place if place not in BOARD_PLACES + STARTING_TILES)
VEHICLES = (Place.SHIP, Place.WAGON, Place.HORSE_WAGON, Place.STAGE_COACH)
TOWER = Place.GUNPOWDER_TOWER
SENDERS = (Place.TOWN_HALL, TOWER)
"""The places that send followers to the Beneficial Deeds."""
ALWAYS_ON = (Place.HERB_GARDEN, Place.SCHOOL)


class Deed(StrEnum):
    CITY_WALL = "city-wall"
    PAPAL_CONCLAVE = "papal-conclave"
    DEFEATING_THE_PLAGUE = "defeating-the-plague"
    ASTRONOMY = "astronomy"
    BOATMENS_GUILD = "boatmens-guild"
    CATHEDRAL = "cathedral"
    PEACE_TREATY = "peace-treaty"
    CANALIZATION = "canalization"

    EXPANDING_THE_UNIVERSITY = "expanding-the-university"
    FOUNDING_THE_CITY_COUNCIL = "founding-the-city-council"


VIERZON_DEEDS = (Deed.EXPANDING_THE_UNIVERSITY, Deed.FOUNDING_THE_CITY_COUNCIL)
"""They replace the others in that scenario."""
DEEDS = tuple(deed for deed in Deed if deed not in VIERZON_DEEDS)


class Honour(StrEnum):
    """The citizens that do not belong to a deed, by how each is won."""

    BOATMEN = "boatmen"
    KNIGHTS = "knights"
    DEVELOPMENT_1 = "development-1"
    DEVELOPMENT_2 = "development-2"
    DEVELOPMENT_3 = "development-3"
    STATIONS = "stations"


DEVELOPMENT_HONOURS = (Honour.DEVELOPMENT_1, Honour.DEVELOPMENT_2, Honour.DEVELOPMENT_3)
TRACK_HONOURS = (Honour.BOATMEN, Honour.KNIGHTS, *DEVELOPMENT_HONOURS)
CITIZEN_SPACES: tuple[Honour | Deed, ...] = (*TRACK_HONOURS, *DEEDS)


class Hourglass(StrEnum):
    """The event on an hour glass tile, or in a scenario's schedule."""

    PILGRIMAGE = "pilgrimage"
    INCOME = "income"
    HARVEST = "harvest"
    TAXES = "taxes"
    TRADING_DAY = "trading-day"
    PLAGUE = "plague"

    CONFERENCE = "conference"
    STRIKE = "strike"
    CRUSADE = "crusade"
    SABOTAGE = "sabotage"
    AXLE_FRACTURE = "axle-fracture"
    STORM = "storm"
    AMNESTY = "amnesty"
    BANISHMENT = "banishment"
    DUES = "dues"
    TECHNOLOGY_TAX = "technology-tax"
    GOODS_TAX = "goods-tax"
    FEEDING = "feeding"
    GREAT_FEAST = "great-feast"


HOURGLASS_TILES = (
    Hourglass.PILGRIMAGE,
    Hourglass.INCOME,
    Hourglass.HARVEST,
    Hourglass.TAXES,
    Hourglass.TRADING_DAY,
    Hourglass.PLAGUE,
)


class Town(StrEnum):
    ARGENTON = "argenton"
    BLOIS = "blois"
    BOURGES = "bourges"
    BRIARE = "briare"
    CHARTRES = "chartres"
    CHATEAUDUN = "chateaudun"
    CHATEAUROUX = "chateauroux"
    CHATELLERAULT = "chatellerault"
    CHINON = "chinon"
    ETAMPES = "etampes"
    LA_CHATRE = "la-chatre"
    LE_BLANC = "le-blanc"
    LE_MANS = "le-mans"
    LOCHES = "loches"
    MONTARGIS = "montargis"
    MONTRICHARD = "montrichard"
    NEVERS = "nevers"
    ORLEANS = "orleans"
    SAINT_AMAND = "saint-amand"
    SANCERRE = "sancerre"
    TOURS = "tours"
    VENDOME = "vendome"
    VIERZON = "vierzon"


class Phase(StrEnum):
    """The hour glass and start player phases hold no decision, so no game rests in them."""

    CITIZENS = "citizens"
    BANNING = "banning"
    CENSUS = "census"
    FOLLOWERS = "followers"
    PLANNING = "planning"
    ACTIONS = "actions"
    EVENT = "event"


class Player(Struct, kw_only=True, forbid_unknown_fields=True):
    coins: Amount
    goods: dict[Good, Amount]
    tracks: dict[Role, Amount]
    development: Amount = 0
    bag: tuple[Follower, ...] = ()
    """Sorted, like the market. A draw picks by chance, so a bag holds no secret."""
    market: tuple[Follower, ...]
    places: dict[Place, Spaces]
    tiles: tuple[Place, ...] = ()
    """In the order in which they were taken."""
    technology: Amount = 0
    """Tiles that wait beside the board."""
    has_placed_technology: bool = False
    town: Town = Town.ORLEANS
    stations: tuple[Town, ...] = ()
    unbuilt: Amount
    honours: tuple[Honour, ...] = ()
    deeds: tuple[Deed, ...] = ()
    """Those that the player completed, each of which gave a citizen."""
    visited: tuple[Town, ...] = ()
    """The towns in which a scenario's citizen joined the player."""
    passed: bool = False

    @property
    def citizens(self) -> int:
        return len(self.honours) + len(self.deeds) + len(self.visited)

    @property
    def in_tower(self) -> tuple[Follower, ...]:
        return standing_on(self.places[TOWER]) if TOWER in self.places else ()

    def followers(self) -> list[Follower]:
        """All of them, wherever they are."""
        placed = [f for spaces in self.places.values() for f in spaces if f and f is not TECHNOLOGY]
        return [*self.bag, *self.market, *placed]

    def set_space(self, place: Place, index: int, piece: Follower | None) -> None:
        spaces = list(self.places[place])
        spaces[index] = piece
        self.places[place] = tuple(spaces)

    def add_to_bag(self, *followers: Follower) -> None:
        self.bag = tuple(sorted(self.bag + followers))

    def copy(self) -> Self:
        copy: Self = self.__copy__()  # type: ignore[attr-defined]
        copy.goods = self.goods.copy()
        copy.tracks = self.tracks.copy()
        copy.places = self.places.copy()
        return copy


def standing_on(spaces: Spaces) -> tuple[Follower, ...]:
    """The followers on a place, without its technology."""
    return tuple([piece for piece in spaces if piece and piece is not TECHNOLOGY])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]
