"""The sea's spaces, the captains and the chests in words."""

from core.engine.words import count, listing
from core.games.village.components import VillageComponents
from core.games.village.port.pieces import HARBOUR, Spot
from core.games.village.texts import amounts

_NAMES = {
    HARBOUR: "Harbour",
    Spot.T1: "Gull Bay",
    Spot.T2: "Seal Bay",
    Spot.T3: "Crab Bay",
    Spot.T4: "Whale Sound",
    Spot.T5: "Foam Reef",
    Spot.T6: "Storm Sea",
    Spot.I1: "Cocoa Island",
    Spot.I2: "West Trading Post",
    Spot.I3: "Tea Island",
    Spot.I4: "South Trading Post",
    Spot.I5: "Treasure Island",
    Spot.I6: "Far Island",
}
_ON_THE_FIRST_MAP = _NAMES | {Spot.I2: "Near Trading Post", Spot.I6: "Far Trading Post"}


def spot_name(spot: Spot, components: VillageComponents) -> str:
    return (_ON_THE_FIRST_MAP if components.port.is_first_map else _NAMES)[spot]


def captain_text(captain: str, components: VillageComponents) -> str:
    """ "1 green for 2 further steps"."""
    values = components.port.captain(captain)
    return f"{amounts(values.pay)} for {count(values.steps, 'further step')}"


def island_text(spot: Spot, components: VillageComponents) -> str:
    """All that can be done there, to follow "you may"."""
    island = components.port.islands[spot]
    offers = [f"load {amounts([item])}" for item in island.pile]
    if island.prices:
        sales = (f"{amounts([item])} for {points} VP" for item, points in island.prices.items())
        offers.append(f"sell {listing(sales, 'or')}")
    if island.lighthouse_points:
        price = amounts(island.lighthouse)
        offers.append(f"man the lighthouse for {island.lighthouse_points} VP, paying {price}")
    return "; or ".join(offers) or "do nothing"


def chest_text(chest: str, components: VillageComponents) -> str:
    """What it holds. A chest in another seat's view has no name."""
    return amounts(components.port.chests[chest].holds) if chest else "something secret"
