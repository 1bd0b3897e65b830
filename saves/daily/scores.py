"""How a solo game ended, in a form that can be set against par."""

from typing import Self

from msgspec import Struct

from core.engine.match import Match


class Score(Struct, frozen=True, kw_only=True):
    won: bool
    points: int
    """In a scenario, the count that its goal asks for."""
    round: int
    rival_points: int | None = None
    resigned: bool = False

    @classmethod
    def of(cls, match: Match) -> Self:
        state, rival = match.state, match.state.rival()
        return cls(
            won=match.resigned is None and bool(state.winners()),
            points=state.scores()[0],
            round=state.round,
            rival_points=rival.score if rival else None,
            resigned=match.resigned is not None,
        )

    def merit(self, is_scenario: bool) -> tuple[bool, bool, int]:
        """Any win is above any loss. Then the points tell, or how soon a scenario was won."""
        if self.resigned:
            return False, False, 0
        return True, self.won, -self.round if is_scenario and self.won else self.points
