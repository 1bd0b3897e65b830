"""How a game ended, for the score screen and plain mode."""

from collections.abc import Sequence

from msgspec import Struct

from core.engine.log import YOU
from core.engine.match import Match
from core.engine.scoring import ScorePart, total
from core.engine.words import listing


class Column(Struct, frozen=True):
    seat: int | None
    """None for a printed opponent."""
    name: str
    parts: Sequence[ScorePart]
    won: bool

    @property
    def score(self) -> int:
        return total(self.parts)


def columns(match: Match, names: Sequence[str]) -> list[Column]:
    """Everyone's score by source, the winner first."""
    state = match.state
    winners = state.winners()
    found = [Column(n, name, state.score_parts(n), n in winners) for n, name in enumerate(names)]
    if rival := state.rival():
        found.append(Column(None, rival.name, rival.parts, not winners))
    return sorted(found, key=lambda column: (not column.won, -column.score))


def headline(match: Match, names: Sequence[str]) -> str:
    if match.resigned is not None:
        return f"{names[match.resigned]} resigned."
    ranking = columns(match, names)
    first, winners = ranking[0], [column.name for column in ranking if column.won]
    if len(ranking) == 1:
        result = f"{first.name} scored {first.score}."
    elif len(winners) > 1:
        result = f"{listing(winners)} share the win."
    else:
        lead = first.score - ranking[1].score
        name = first.name if first.seat is not None else first.name[:1].upper() + first.name[1:]
        result = f"{name} win{'s' * (name != YOU)}" + (f" by {lead}." if lead > 0 else ".")
    return f"{result} {match.state.verdict()}".strip()
