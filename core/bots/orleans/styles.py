"""The moves that each style is fond of, in points, and the openings that training forces."""

from core.bots.strategy import Liking
from core.engine.moves import Move
from core.games.orleans.moves import Put, TakeTile
from core.games.orleans.pieces import TILES, Place

_FAVOURITE_PLACE = 0.08
"""For each follower that is put there."""
_FORCED_TILE = 8.0


def _favouring(tiles: dict[Place, float], places: tuple[Place, ...]) -> Liking:
    def liking(move: Move) -> float:
        if isinstance(move, TakeTile):
            return tiles.get(move.tile, 0)
        return _FAVOURITE_PLACE if isinstance(move, Put) and move.place in places else 0

    return liking


def _insisting_on(tile: Place) -> Liking:
    return lambda move: _FORCED_TILE * (move == TakeTile(tile))


# The network puts the Bathhouse some 3 points behind the School as a first tile, and all others 13
# or more, which is more than a style may cost.
LIKINGS = {
    "builder": _favouring(
        {Place.BATHHOUSE: 3.5, Place.HERB_GARDEN: 3, Place.HORSE_WAGON: 3, Place.OFFICE: 2},
        (Place.GUILDHALL, Place.WAGON, Place.SHIP, Place.HORSE_WAGON),
    ),
    "merchant": _favouring(
        {Place.BATHHOUSE: 5, Place.WINERY: 2, Place.WOOL_MANUFACTURER: 2, Place.TAILOR_SHOP: 2},
        (Place.FARM_HOUSE, Place.WINERY, Place.WOOL_MANUFACTURER, Place.TAILOR_SHOP),
    ),
    "scholar": _favouring(
        {Place.SCHOOL: 2, Place.LIBRARY: 2, Place.PHARMACY: 2, Place.HOSPITAL: 2},
        (Place.UNIVERSITY, Place.SCRIPTORIUM, Place.LIBRARY, Place.PHARMACY),
    ),
}
VENTURES = [_insisting_on(tile) for tile in TILES]
