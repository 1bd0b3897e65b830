"""What each colour of cube pays for, by the prices of this game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.games.village.pieces import Item, Items
from core.games.village.units import UNITS

if TYPE_CHECKING:
    from core.games.village.state import Village


def uses_of(game: Village, colour: Item) -> list[str]:
    """Each to follow "pays for": "plows", "the council"."""
    of = game.components
    prices: dict[str, Items] = {
        UNITS[good].many: of.crafts[workshop].price
        for good, workshop in game.rules.workshops.items()
    }
    prices["the council"] = sum(of.council.prices, ())
    prices["market fees"] = of.market.fee
    prices["the church"] = of.church.price
    if "port" in game.options:
        prices["sailing"] = sum((captain.pay for captain in of.port.captains.values()), ())
        prices["lighthouses"] = sum((island.lighthouse for island in of.port.islands.values()), ())
    else:
        prices["travel"] = sum((path.cubes for path in of.travel.paths.values()), ())
    if "marriage" in game.options:
        prices["smuggling"] = of.smuggler.fee
    return [use for use, price in prices.items() if colour in price]
