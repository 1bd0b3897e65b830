"""What to recall, and how many to draw."""

from core.bots.orleans.solo.bill import Bill
from core.bots.strategy import Moves
from core.games.orleans import drawing
from core.games.orleans import moves as m
from core.games.orleans.pieces import ROLE_OF, Place, Role
from core.games.orleans.state import Orleans

_WORTH_A_DRAW = 1.5
"""The placings still wanted of each follower of a kind, for which a stranded one is fetched."""


def draw(game: Orleans, bill: Bill) -> Moves:
    """All that is allowed, after recalling followers who wait for nothing and are missed."""
    decision = game.pending[-1]
    assert isinstance(decision, m.Drawing)
    player, most, demand = game.player, drawing.allowance(game, decision), bill.demand()

    def is_missed(recall: m.Recall) -> bool:
        role = ROLE_OF[recall.follower]
        return role is Role.MONK or demand[role] > _WORTH_A_DRAW * bill.held[role]

    placed = [r for r in drawing.recalls(game, player) if r.place is not Place.BATHHOUSE]
    placed.sort(key=lambda recall: bill.uses.get(recall.place, 0))
    stranded = [r for r in placed if bill.uses.get(r.place, 0) < 0.3 and is_missed(r)][:most]
    spare_draws = max(0, most - len(stranded) - len(player.bag))
    recalls = stranded + [r for r in placed if r not in stranded][:spare_draws]
    return (*recalls, m.Draw(min(most - len(recalls), len(player.bag))))
