"""The moves that each style is fond of, in points."""

from core.bots.strategy import Liking
from core.engine.moves import Move
from core.games.burgundy.moves import Take
from core.games.burgundy.pieces import KIND_OF, Kind


def _collecting(*kinds: Kind, points: float = 0.2) -> Liking:
    def liking(move: Move) -> float:
        return points if isinstance(move, Take) and KIND_OF[move.card.face] in kinds else 0

    return liking


LIKINGS = {
    "herdsman": _collecting(Kind.PASTURE),
    "shipper": _collecting(Kind.SHIP),
    "architect": _collecting(Kind.BUILDING, Kind.CASTLE, points=0.13),
}
