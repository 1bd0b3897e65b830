"""Claims in words."""

from collections.abc import Iterator, Sequence

from core.bots.lines import Span
from core.bots.strategy import Moves
from core.engine.log import YOU, with_names
from core.engine.state import State
from core.engine.words import capitalised
from core.games import GAMES
from tui.session.reasons import titles
from tui.session.reasons.argument import Argument
from tui.session.reasons.topics import Certainty, Claim, Words

_WHEN = {
    Span.NOW: "",
    Span.NEXT_TURN: " by next turn",
    Span.ROUND: " this round",
    Span.NEXT_ROUND: " by next round",
}
_IRREGULAR = {"have": "has", "are": "is", "marry": "marries"}


class Teller:
    """It words what is claimed about a decision, which the seat to act in `game` faces."""

    def __init__(self, game: State, names: Sequence[str]) -> None:
        self._game, self._names = game, names

    def versions(
        self, argument: Argument, better: Moves, worse: Moves, is_best: bool
    ) -> Iterator[str]:
        """The same reason at ever less length. Unless it `is_best`, `better` is a runner-up."""
        merits, harms, lures = argument.merits, argument.harms, argument.lures
        main = sorted(merits, key=lambda claim: -claim.weight)[:1]
        main_harm = harms[:1]
        answered = [lure for lure in lures if lure.is_unspent]
        for ours, theirs, explained in (
            (merits, [*lures, *harms], [*merits, *harms]),
            (merits, [*lures, *harms], [*main, *main_harm]),
            (merits, [*answered, *harms], [*main, *main_harm]),
            (main, main_harm or lures, [*main, *main_harm]),
            (main, main_harm or answered, main or main_harm),
            (main, [] if main else main_harm or lures, main or main_harm),
        ):
            title, other = self._title(better, worse, ours), self._title(worse, better, theirs)
            is_outweighed = is_best and 2 * _weight(lures) < _weight(merits)
            sentences = (
                self.merits(f"With {title}" if title else "That way", ours, explained),
                self._drawbacks(other, theirs, explained, is_best, is_outweighed),
            )
            yield " ".join(filter(None, sentences))

    def merits(self, opening: str, claims: Sequence[Claim], explained: Sequence[Claim]) -> str:
        """Of one claim or two. Only the `explained` say why they matter."""
        if not claims:
            return ""
        first, *others = claims
        words = f"{opening} {self._name(first)} {self._clause(first, explained)}".strip()
        for claim in others:
            if claim.fact.topic is first.fact.topic:
                explained = [first]
            if first in explained and self._words(first).meaning:
                clause = self._clause(claim, explained, "also")
                words += f". {capitalised(self._name(claim))} {clause}"
            else:
                words += f", and {self._clause(claim, explained)}"
        return f"{capitalised(words)}."

    def plan(self, aims: Sequence[Claim]) -> str:
        steps, verb = [], ""
        for aim, following in zip(aims, [*aims[1:], None], strict=False):
            words = self._words(aim)
            when = "" if following and following.span is aim.span else self._when(aim)
            lead = "" if words.verb == verb else f"{_infinitive(words.verb)} "
            steps.append(f"{lead}{self._named(words.rest)}{when}")
            verb = words.verb
        return f"Then aim to {' and '.join(steps)}." if aims else ""

    def _drawbacks(
        self,
        title: str,
        claims: Sequence[Claim],
        explained: Sequence[Claim],
        is_worse: bool,
        is_outweighed: bool,
    ) -> str:
        """Of the other plan: what tempts in it, if anything, and then its harms."""
        if not claims:
            return ""
        first, *others = claims
        adverb = answer = ""
        if first.weight > 0 and self._unspent(first):
            answer = f", {self._unspent(first)}"
        elif first.weight > 0 and not others:
            if first.caught_up and is_worse:
                answer = ", but that can wait"
            elif is_outweighed and first.certainty is Certainty.ALWAYS:
                adverb = "only"
            elif not first.caught_up and title:
                answer = " instead"
        opening = f"With {title}" if title else "Otherwise"
        comma = "," if title and not self._is_you(first) else ""
        clause = self._clause(first, explained, adverb)
        words = f"{opening}{comma} {self._name(first)} {clause}{answer}"
        for before, claim in zip(claims, others, strict=False):
            words += ", but " if before.weight > 0 else ", and "
            if before.fact.owner != claim.fact.owner:
                words += f"{self._name(claim)} "
            words += self._clause(claim, explained)
        return f"{words}."

    def _title(self, moves: Moves, others: Moves, claims: Sequence[Claim]) -> str:
        """Empty if the plan has none of its own, or if the first claim is about to say it."""
        title = titles.title(self._game, moves, others)
        for claim in claims[:1]:
            is_named = claim.span is Span.NOW and claim.fact.topic.names_the_move
            is_own = claim.fact.owner == self._game.to_act
            if is_named or (is_own and title.removeprefix("the ") in self._words(claim).rest):
                return ""
        return title

    def _clause(self, claim: Claim, explained: Sequence[Claim], adverb: str = "") -> str:
        words, adverbs = self._words(claim), [adverb] if adverb else []
        verb, rest = words.verb, f"{words.rest}{self._when(claim)}"
        if claim.certainty is Certainty.OFTEN:
            verb, rest = "are", f"likelier to {_infinitive(verb)} {rest}"
        elif claim.fact.owner != self._game.to_act and claim.span:
            adverbs.append("likely")
        elif claim.certainty is Certainty.USUALLY:
            adverbs.append("usually")
        told = verb if self._is_you(claim) else _third_person(verb)
        clause = " ".join([told, *adverbs, rest] if verb == "are" else [*adverbs, told, rest])
        meaning = f", {words.meaning}" if words.meaning and claim in explained else ""
        return self._named(clause + meaning)

    def _when(self, claim: Claim) -> str:
        if claim.caught_up is Span.ROUND and claim.span is Span.NOW:
            return " at once"
        if claim.caught_up:
            return " sooner"
        if claim.is_final:
            return ""
        is_held = claim.fact.topic.is_stock and claim.span
        return " after this round" if is_held else _WHEN[claim.span]

    def _unspent(self, claim: Claim) -> str:
        return claim.fact.topic.unspent(claim) if claim.is_unspent else ""

    def _words(self, claim: Claim) -> Words:
        return claim.fact.topic.words(self._game, claim)

    def _is_you(self, claim: Claim) -> bool:
        return claim.fact.owner is not None and self._names[claim.fact.owner] == YOU

    def _name(self, claim: Claim) -> str:
        if claim.fact.owner is None:
            return GAMES[self._game.game].solo_opponent
        return self._named(f"{{{claim.fact.owner}}}")

    def _named(self, words: str) -> str:
        """For the middle of a sentence, where "you" has a small letter."""
        return with_names(f" {words}", self._names)[1:]


def _weight(claims: Sequence[Claim]) -> float:
    return sum(claim.weight for claim in claims)


def _infinitive(verb: str) -> str:
    return "be" if verb == "are" else verb


def _third_person(verb: str) -> str:
    return _IRREGULAR.get(verb) or verb + ("es" if verb.endswith(("s", "sh", "ch")) else "s")
