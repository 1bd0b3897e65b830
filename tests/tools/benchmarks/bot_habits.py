"""What a seat did in a finished game, as numbers for the bots' benchmark."""

from collections import Counter
from itertools import pairwise

from core.games.orleans import moves as orleans
from core.games.village import moves as village
from core.games.village.inn.moves import Recruit
from core.games.village.marriage.moves import Betroth
from core.games.village.port.moves import Hire

CONNYS_ELDERS = 7
"""Her members of the first two generations. The rulebook calls a death beyond them rare."""


def _orleans(played, seat):
    player, points = played.end.players[seat], played.end.scores_by_source()[seat]
    forfeits = [m for s, m in played.moves if s == seat and isinstance(m, orleans.Forfeit)]
    return {
        "stations": len(player.stations),
        "citizens": player.citizens,
        "coins": points["Coins"],
        "goods": points["Goods"],
        "things lost by torture": len(forfeits),
    }


def _village(played, seat):
    game = played.end
    made = Counter(type(move) for mover, move in played.moves if mover == seat)
    deaths = Counter(dead.owner for dead in game.dead)
    idle = sum(
        isinstance(move, village.Take)
        and move.space != "market"
        and mover == seat
        and answer == (seat, village.PASS)
        for (mover, move), answer in pairwise(played.moves)
    )
    found = {"rounds": game.round, "deaths": deaths[seat], "cubes": made[village.Take]}
    found |= {"cubes without an action": idle, "wells": made[village.Well]}
    if game.conny:
        found["Conny's deaths"] = deaths[None]
        found["her eighth came"] = deaths[None] > CONNYS_ELDERS
    else:
        found["others' deaths"] = (deaths.total() - deaths[seat]) / (game.seat_count - 1)
    if game.options:
        found |= {"villagers": made[Recruit], "captains": made[Hire], "betrothals": made[Betroth]}
    return found


def habits(played, seat):
    count = {"orleans": _orleans, "village": _village}.get(played.end.game)
    return count(played, seat) if count else {}
