"""What holds when two plans are played on over the same deals. There are no words here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, median_low

from msgspec.structs import replace

from core.bots.levels import Bot
from core.bots.lines import Line, Span, Stretch, play_on
from core.bots.strategy import Moves
from core.engine.state import State
from tui.session.reasons.topics import Certainty, Claim, Fact, reasons_for

_STANDARD_ERRORS = 2.3
_USUALLY = 2 / 3
_OFTEN = 1 / 3
_MOST_OF_IT = 0.7
_CAUGHT_UP = 0.35
"""A lead that shrinks to this share was a matter of time, and counts for no more than that."""
_MERELY_KEPT = 0.6
"""What a plan does says more about it than what it leaves unspent."""
_RIVALS_GAIN = 0.6
"""How much a rival's gain counts as a loss, at a table of two."""


class Outlook:
    """Where one plan leads: each fact's count on each deal, at the end of each span."""

    def __init__(self, plan: Moves, lines: Sequence[Line], facts: list[dict[Span, Counter[Fact]]]):
        self.plan, self.lines, self._facts = plan, lines, facts

    def spans(self, game: State) -> list[Span]:
        """Those that the game compares, as far as the lines were played."""
        return [span for span in reasons_for(game.game).spans if span in self.lines[0]]

    def facts(self) -> list[Fact]:
        return list({f: 0 for deal in self._facts for counts in deal.values() for f in counts})

    def counts(self, fact: Fact, span: Span) -> list[int]:
        return [deal[span][fact] for deal in self._facts]

    def rounds(self, span: Span) -> list[int | None]:
        """None where the game is over."""
        ends = (line[span].end for line in self.lines)
        return [None if end.to_act is None else end.round for end in ends]


def outlooks(redealt: State, plans: Sequence[Moves], bot: Bot, seed: int = 0) -> list[Outlook]:
    reasons = reasons_for(redealt.game)
    topics, seat = reasons.topics(redealt), redealt.to_act
    sides = [*range(redealt.seat_count)] if redealt.seat_count > 1 else [0, None]

    def tally(line: Line, span: Span) -> Counter[Fact]:
        return Counter(
            {
                Fact(topic, subject, owner): int(number)
                for topic in topics
                if span in topic.spans
                for owner in (sides if topic.is_contested else [seat])
                for subject, number in topic.count(line[span], owner).items()
                if number
            }
        )

    # Rules of thumb play too poorly to be worth more than the fewest deals.
    positions = reasons.positions if bot.level != "easy" else 0
    return [
        Outlook(plan, lines, [{span: tally(line, span) for span in line} for line in lines])
        for plan, lines in zip(plans, play_on(redealt, plans, bot, positions, seed), strict=True)
    ]


def differences(game: State, one: Outlook, other: Outlook) -> list[Claim]:
    """What `one` has more of than `other`, for better or worse, the weightiest first."""
    spans = one.spans(game)
    if one.rounds(Span.NOW) != other.rounds(Span.NOW):
        # Only one has been through the end of the round by then.
        spans = [span for span in spans if span >= Span.ROUND]
    claims = (
        _difference(game, fact, [span for span in spans if span in fact.topic.spans], one, other)
        for fact in dict.fromkeys([*one.facts(), *other.facts()])
    )
    return sorted(filter(None, claims), key=lambda claim: -abs(claim.weight))


def gains(game: State, outlook: Outlook) -> list[Claim]:
    """What a plan brings its seat, whatever another would: in this turn, or else in this round."""
    facts = [f for f in outlook.facts() if f.owner == game.to_act]
    facts = [f for f in facts if not (f.topic.is_stock or f.topic.is_summary)]
    for span in (Span.NOW, Span.ROUND):
        claims = (_claim(game, fact, span, outlook.counts(fact, span)) for fact in facts)
        if sure := [c for c in claims if c and c.certainty is Certainty.ALWAYS and c.weight > 0]:
            is_final = not any(outlook.rounds(span))
            return sorted((replace(c, is_final=is_final) for c in sure), key=lambda c: -c.weight)
    return []


def aims(game: State, outlook: Outlook) -> list[Claim]:
    """What the seat often goes on to do after this turn, the most telling first."""
    facts = (f for f in outlook.facts() if f.owner == game.to_act and f.topic.is_aim)
    found = (next(_aims(game, fact, outlook), None) for fact in facts)
    return sorted(filter(None, found), key=lambda claim: -claim.weight)


def _aims(game: State, fact: Fact, outlook: Outlook) -> Iterator[Claim]:
    now = outlook.counts(fact, Span.NOW)
    spans = [s for s in outlook.spans(game) if s and s in fact.topic.spans]
    for share in (_USUALLY, _OFTEN):
        for span in spans:
            later = _gaps(outlook.counts(fact, span), now)
            if _share(later) >= share and (claim := _claim(game, fact, span, later)):
                # What is nearer and surer makes more of a plan.
                weight = claim.weight * _share(later) / (2 if span is Span.NEXT_ROUND else 1)
                is_final = not any(outlook.rounds(span))
                yield replace(
                    claim, weight=weight, is_exact=True, is_extra=any(now), is_final=is_final
                )


def _difference(
    game: State, fact: Fact, spans: Sequence[Span], one: Outlook, other: Outlook
) -> Claim | None:
    gaps = {span: _gaps(one.counts(fact, span), other.counts(fact, span)) for span in spans}
    # A stock is judged before it is spent, and anything else as late as it can be.
    clear = [span for span in spans[: 1 if fact.topic.is_stock else None] if _is_clear(gaps[span])]
    if not clear or (lead := fmean(gaps[clear[-1]])) <= 0:
        return None
    if -fmean(gaps[clear[0]]) >= lead:
        return None  # It has barely made up for a slow start.
    span = next(span for span in clear if fmean(gaps[span]) >= _MOST_OF_IT * lead)
    claim = _claim(game, fact, span, gaps[span])
    if claim is None or (fact.topic.is_stock and claim.certainty is Certainty.OFTEN):
        return None
    beaten = zip(other.counts(fact, span), gaps[span], strict=True)
    is_extra = fmean(count != 0 for count, gap in beaten if gap > 0) >= 0.5
    claim = replace(claim, is_extra=is_extra, is_final=not any(one.rounds(span)))
    if fact.topic.is_stock:
        return _as_stock(game, claim, one, spans[-1], gaps[spans[-1]])
    # A turn may end after its round, so only the ends of rounds say for sure who has caught up.
    later = [s for s in spans if s > span and s >= Span.ROUND]
    level = [s for s in later if fmean(gaps[s]) <= _CAUGHT_UP * lead]
    if later and later[-1] in level:
        return replace(claim, caught_up=level[0], weight=claim.weight * _CAUGHT_UP)
    return claim


def _as_stock(game: State, claim: Claim, one: Outlook, last: Span, gaps: Sequence[int]) -> Claim:
    """With where the surplus came from, and whether it is spent. `gaps` are those at `last`."""
    fact = claim.fact
    held = fact.topic.count(Stretch(game, game, ()), fact.owner).get(fact.subject, 0)
    if max(one.counts(fact, claim.span)) <= held:
        claim = replace(claim, is_kept=True, weight=claim.weight * _MERELY_KEPT)
    is_over = not any(one.rounds(last))
    stays = fmean(gap >= claim.number for gap in gaps) >= _USUALLY
    is_unspent = stays and (is_over or last is Span.NEXT_ROUND)
    return replace(claim, is_unspent=is_unspent, is_final=is_unspent and is_over)


def _claim(game: State, fact: Fact, span: Span, gaps: Sequence[int]) -> Claim | None:
    share = _share(gaps)
    if share < _OFTEN:
        return None
    certainty = Certainty.USUALLY if share >= _USUALLY else Certainty.OFTEN
    worth = fact.topic.worth(game, fact)
    if fact.owner != game.to_act:
        worth *= -_RIVALS_GAIN / max(1, game.seat_count - 1)
    leads = [gap for gap in gaps if gap > 0]
    return Claim(
        fact,
        span,
        median_low(leads),
        Certainty.ALWAYS if share == 1 else certainty,
        worth * fmean(gaps),
        is_exact=len(set(leads)) == 1,
    )


def _gaps(counts: Sequence[int], others: Sequence[int]) -> list[int]:
    return [count - other for count, other in zip(counts, others, strict=True)]


def _share(gaps: Sequence[int]) -> float:
    return sum(gap > 0 for gap in gaps) / len(gaps)


def _is_clear(gaps: Sequence[int]) -> bool:
    """A sign test: whether one line leads on too many more deals than the other for chance."""
    ahead, behind = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    return ahead != behind and abs(ahead - behind) >= _STANDARD_ERRORS * sqrt(ahead + behind)
