"""The moves that each style is fond of, in points."""

from core.bots.strategy import Liking, fond_of
from core.games.troyes import moves as m

LIKINGS: dict[str, Liking] = {
    "knight": fond_of({m.Fight: 0.17}),
    "mason": fond_of({m.Build: 0.18}),
    "tradesman": fond_of({m.Activate: 0.25}),
}
