"""The moves that each style is fond of, in points, and the openings that training forces."""

from core.bots.strategy import Liking
from core.engine.moves import Move
from core.games.orleans.moves import Expanding, Put, TakeTile
from core.games.orleans.pieces import TILES, Place
from core.games.orleans.state import Orleans

_FORCED_TILE = 8.0
_OPENING_TILE = 40.0
_OPENINGS = {"builder": Place.BATHHOUSE, "scholar": Place.PHARMACY}
"""The best after the School, which the network would always take."""


def _favouring(tiles: dict[Place, float], places: tuple[Place, ...], put: float = 0.08) -> Liking:
    """`put` is for each follower that is put on one of the `places`."""

    def liking(move: Move) -> float:
        if isinstance(move, TakeTile):
            return tiles.get(move.tile, 0)
        return put if isinstance(move, Put) and move.place in places else 0

    return liking


def _insisting_on(tile: Place, points: float = _FORCED_TILE) -> Liking:
    return lambda move: points * (move == TakeTile(tile))


def opening(game: Orleans, style: str) -> Liking | None:
    """For the game's first tile. Against a single rival, leaving it the School costs too much."""
    if style not in _OPENINGS or len(game.players) < 3 or any(p.tiles for p in game.players):
        return None
    is_choosing = isinstance(game.pending[-1], Expanding)
    return _insisting_on(_OPENINGS[style], _OPENING_TILE) if is_choosing else None


LIKINGS = {
    "builder": _favouring(
        {Place.BATHHOUSE: 2, Place.HERB_GARDEN: 2, Place.HORSE_WAGON: 2, Place.OFFICE: 2},
        (Place.GUILDHALL, Place.WAGON, Place.SHIP, Place.HORSE_WAGON),
    ),
    "merchant": _favouring(
        {Place.WINERY: 1, Place.WOOL_MANUFACTURER: 1, Place.TAILOR_SHOP: 1},
        (Place.FARM_HOUSE, Place.WINERY, Place.WOOL_MANUFACTURER, Place.TAILOR_SHOP),
        put=0.03,
    ),
    "scholar": _favouring(
        {Place.SCHOOL: 2, Place.LIBRARY: 2, Place.PHARMACY: 2, Place.HOSPITAL: 2},
        (Place.UNIVERSITY, Place.SCRIPTORIUM, Place.LIBRARY, Place.PHARMACY),
    ),
}
_RIVAL_OPENINGS = (Place.HERB_GARDEN, Place.HERB_GARDEN, Place.SACRISTY, Place.PHARMACY)
VENTURES = [_insisting_on(tile) for tile in (*TILES, *_RIVAL_OPENINGS)]
