"""The sea's spaces, the captains and the chests in words."""

from core.engine.words import count
from core.games.village.components import VillageComponents
from core.games.village.port.pieces import ADMIRAL, HARBOUR, ISLANDS, Spot
from core.games.village.texts import amounts, price

_ISLANDS = (
    *("Cocoa Island", "West Trading Post", "Tea Island"),
    *("South Trading Post", "Treasure Island", "Far Island"),
)
_NAMES = {HARBOUR: "harbour", **dict(zip(ISLANDS, _ISLANDS, strict=True))}
_ON_THE_FIRST_MAP = _NAMES | {Spot.I2: "Near Trading Post", Spot.I6: "Far Trading Post"}


def spot_name(spot: Spot, components: VillageComponents) -> str:
    """ "Tea Island", "open sea T2"."""
    names = _ON_THE_FIRST_MAP if components.port.is_first_map else _NAMES
    return names.get(spot) or f"open sea {spot.upper()}"


def captain_name(captain: str) -> str:
    return "the Admiral" if captain == ADMIRAL else f"captain {captain.upper()}"


def captain_text(captain: str, components: VillageComponents) -> str:
    """ "1 green for 2 steps"."""
    values = components.port.captain(captain)
    return f"{price(values.pay)} for {count(values.steps, 'step')}"


def island_text(spot: Spot, components: VillageComponents) -> str:
    """All that can be done there."""
    island = components.port.islands[spot]
    offers = [f"load {item}" for item in island.pile]
    if island.prices:
        offers.append("sell " + ", ".join(f"{i} {vp}" for i, vp in island.prices.items()) + " VP")
    if island.lighthouse_points:
        offers.append(f"lighthouse: {price(island.lighthouse)} for {island.lighthouse_points} VP")
    return "; ".join(offers)


def chest_text(chest: str, components: VillageComponents) -> str:
    """What it holds, or "?" for a chest in another seat's view."""
    return amounts(components.port.chests[chest].holds) if chest else "?"
