"""A finished game's deal code, and what that cannot hold."""

from typing import NamedTuple

from core.deals import Deal
from core.engine.match import Match


class DealCode(NamedTuple):
    code: str
    """Empty if the game has none."""
    caveat: str = ""
    """How the code's game differs from this one, or why there is no code."""

    @property
    def sentence(self) -> str:
        if not (self.code and self.caveat):
            return self.caveat or f"Deal code {self.code}"
        return f"Deal code {self.code}. {self.caveat}"


def deal_code(match: Match) -> DealCode:
    if not match.finished:
        return DealCode("", "No deal code until the game has ended: it would give the game away.")
    deal, first = Deal.of(match), match.kept.get(1)
    dealt, values = deal.first_position(), match.state.components
    has_shipped_values = values.by_key == dealt.components.by_key
    is_as_dealt = first is not None and first.position() == dealt.position()
    is_under_way = match.state.moves_made > match.move_count
    if is_under_way or (match.practice and has_shipped_values and not is_as_dealt):
        return DealCode("", "No deal code: this practice game began from a position, not a deal.")
    if values.outdated:
        return DealCode(deal.code, "It cannot hold this game's older values.")
    if not has_shipped_values:
        return DealCode(deal.code, "It cannot hold the corrected values.")
    if not is_as_dealt:
        return DealCode(deal.code, "This release deals it differently.")
    return DealCode(deal.code)
