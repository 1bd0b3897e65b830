"""The promo tiles. They join the piles by their entries in `components.toml`; two score more."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.scoring import ScorePart
from core.games.village.inn.pieces import KEPT_TO_THE_END
from core.games.village.inn.secret import open_hand
from core.games.village.rules import Rules
from core.games.village.scoring import summed

if TYPE_CHECKING:
    from core.games.village.state import Village

WITH_A_BONUS = frozenset(("regular", "gossip"))


def _bonuses(game: Village, seat: int) -> list[ScorePart]:
    served = game.families[seat].customers
    kept = sum(card in KEPT_TO_THE_END for card in open_hand(game, seat))
    bonuses = {
        "Regular": served.count("regular") * (len(served) // 2),
        "Gossip": served.count("gossip") * kept,
    }
    return [summed("Promo bonuses", bonuses)]


RULES = Rules(scoring=(_bonuses,))
