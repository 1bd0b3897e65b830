"""The moves that each style is fond of, in points, and the openings that training forces."""

from core.bots.strategy import Liking
from core.engine.moves import Move
from core.games.orleans.moves import Put, TakeTile
from core.games.orleans.pieces import TILES, Place

_FAVOURITE_TILE = 2.0
_FAVOURITE_PLACE = 0.08
"""For each follower that is put there."""
_FORCED_TILE = 8.0


def _favouring(tiles: tuple[Place, ...], places: tuple[Place, ...]) -> Liking:
    def liking(move: Move) -> float:
        if isinstance(move, TakeTile):
            return _FAVOURITE_TILE * (move.tile in tiles)
        return _FAVOURITE_PLACE if isinstance(move, Put) and move.place in places else 0

    return liking


def _insisting_on(tile: Place) -> Liking:
    return lambda move: _FORCED_TILE * (move == TakeTile(tile))


LIKINGS = {
    "builder": _favouring(
        (Place.HERB_GARDEN, Place.HORSE_WAGON, Place.OFFICE),
        (Place.GUILDHALL, Place.WAGON, Place.SHIP, Place.HORSE_WAGON),
    ),
    "merchant": _favouring(
        (Place.BATHHOUSE, Place.WINERY, Place.WOOL_MANUFACTURER, Place.TAILOR_SHOP, Place.CELLAR),
        (Place.FARM_HOUSE, Place.WINERY, Place.WOOL_MANUFACTURER, Place.TAILOR_SHOP),
    ),
    "scholar": _favouring(
        (Place.SCHOOL, Place.LIBRARY, Place.PHARMACY, Place.HOSPITAL),
        (Place.UNIVERSITY, Place.SCRIPTORIUM, Place.LIBRARY, Place.PHARMACY),
    ),
}
VENTURES = [_insisting_on(tile) for tile in TILES]
