"""The moves that each style is fond of, in points, and those that training makes it try."""

from core.bots.strategy import Liking, fond_of
from core.engine.moves import Move
from core.games.village import moves as m
from core.games.village.inn.moves import Recruit, Visit
from core.games.village.marriage.moves import Betroth, JumpQueue, Smuggle
from core.games.village.pieces import WAGON
from core.games.village.port.moves import Hire, KeepLighthouse, Load, Sail, SellCargo

_JOURNEYS = fond_of({m.Travel: 0.45, Hire: 0.3, KeepLighthouse: 0.24, SellCargo: 0.12, Visit: 0.08})
_WAGON = 0.2


def _travelling(move: Move) -> float:
    """Every journey takes a wagon, so a liking for journeys alone would come too late."""
    return _WAGON if isinstance(move, m.Make | m.Buy) and move.good is WAGON else _JOURNEYS(move)


LIKINGS: dict[str, Liking] = {
    "trader": fond_of({m.Make: 0.08, m.Buy: 0.08, m.Serve: 0.08, JumpQueue: 0.08, Smuggle: 0.08}),
    "traveller": _travelling,
    "dignitary": fond_of({m.Promote: 0.28, m.JoinChurch: 0.16, m.Climb: 0.08, Betroth: 0.16}),
}
VENTURES = (
    fond_of({m.Travel: 0.8}),
    fond_of({Visit: 0.3, Recruit: 0.8}),
    fond_of({Hire: 1, Load: 0.3, Sail: 0.15}),
    fond_of({Betroth: 0.8, Smuggle: 0.3}),
)
