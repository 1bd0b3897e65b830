"""Which of the claims about two plans are worth telling."""

from collections.abc import Hashable, Iterable, Sequence

from msgspec import Struct

from core.bots.lines import Span
from core.engine.state import State
from tui.session.reasons.claims import Outlook, differences
from tui.session.reasons.topics import Certainty, Claim

_NOTABLE_CHANCE = 0.4
"""The points that a mere likelihood must be worth."""
_BESIDE_THE_MAIN = 0.2
"""The share of the weightiest claim that a further one must have."""


class Argument(Struct, frozen=True):
    """For one plan and against another."""

    merits: Sequence[Claim]
    """Good things that the one has more of, in the order in which they come."""
    harms: Sequence[Claim]
    """Bad things that the other has more of."""
    lures: Sequence[Claim]
    """Good things that the other has more of."""

    is_reordered: bool
    """Each does something at once that the other does later in this round."""

    @property
    def claims(self) -> list[Claim]:
        return [*self.merits, *self.harms, *self.lures]


def argue(game: State, better: Outlook, worse: Outlook) -> Argument:
    ours, theirs = differences(game, better, worse), differences(game, worse, better)
    merits, lures = (_advantages(game, claims) for claims in (ours, theirs))
    is_reordered = all(any(map(_is_only_earlier, claims)) for claims in (merits, lures))
    merits = [claim for claim in merits if not (_is_only_earlier(claim) or _is_useless(claim))]
    harms = [c for c in theirs if c.weight < 0 and _is_telling(c, ()) and not _is_only_earlier(c)]
    main = max((abs(claim.weight) for claim in (*merits, *harms)), default=0)
    merits = distinct((c for c in merits if c.weight >= _BESIDE_THE_MAIN * main), 2)
    harms = distinct((c for c in harms if -c.weight >= _BESIDE_THE_MAIN * main), 1 if merits else 2)
    merits.sort(key=lambda claim: (claim.fact.topic.is_summary, claim.span))
    return Argument(merits, harms, distinct(lures, 1), is_reordered)


def _advantages(game: State, claims: Sequence[Claim]) -> list[Claim]:
    good = [claim for claim in claims if claim.weight > 0 and claim.fact.owner == game.to_act]
    return [claim for claim in good if _is_telling(claim, good)]


def _is_only_earlier(claim: Claim) -> bool:
    return claim.caught_up is Span.ROUND


def _is_useless(claim: Claim) -> bool:
    return claim.is_unspent and claim.is_final and bool(claim.fact.topic.unspent(claim))


def _is_telling(claim: Claim, beside: Sequence[Claim]) -> bool:
    if claim.certainty is Certainty.OFTEN and abs(claim.weight) < _NOTABLE_CHANCE:
        return False
    parts = (other.weight for other in beside if not other.fact.topic.is_summary)
    return not claim.fact.topic.is_summary or claim.weight > max(parts, default=0)


def distinct(claims: Iterable[Claim], most: int, beside: Iterable[Claim] = ()) -> list[Claim]:
    """The first that do not repeat each other, or any of those `beside` them."""
    told: set[Hashable] = {theme for claim in beside for theme in _themes(claim)}
    kept: list[Claim] = []
    for claim in claims:
        if len(kept) < most and told.isdisjoint(_themes(claim)):
            kept.append(claim)
            told |= _themes(claim)
    return kept


def _themes(claim: Claim) -> set[Hashable]:
    return claim.fact.topic.themes(claim.fact)
