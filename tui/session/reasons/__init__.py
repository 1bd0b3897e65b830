"""Why one plan is better than another, from what differs when both are played on.

`core.bots.lines` plays them on the same deals. A game's `topics` count what happens, `claims`
keeps the differences that hold, `argument` picks the weightiest, and `sentences` words them.
"""

from collections.abc import Sequence

from core.bots import hints
from core.bots.strategy import Moves
from core.engine.state import State
from tui.session.reasons.argument import argue, distinct
from tui.session.reasons.claims import Outlook, aims, gains, outlooks
from tui.session.reasons.sentences import Teller
from tui.session.reasons.topics import Claim

ROOM = 200
"""Characters. The lesser parts of a reason are left out until it fits."""
HINT_ROOM = 220
"""With its plan."""
_PLAN_ROOM = 75
_OVERSHADOWS = 3
_BRIEF_VERSIONS = 3
"""The last so many have at most two sentences."""

ALIKE = "The next turns go much the same either way."
UNPROVEN = "The next turns show no clear gain, so this is the bot's judgement."
REORDERED = "The order matters little: both get done this round."
NO_GAIN = "No lasting gain shows in the next turns."
ONLY_CHOICE = "The bot sees nothing else worth trying."


def explain(redealt: State, better: Moves, worse: Moves, names: Sequence[str]) -> str:
    """One to three sentences. A job for the bots' process."""
    ours, theirs = outlooks(redealt, [better, worse], hints.ADVISER)
    _, versions = _reason(redealt, ours, theirs, Teller(redealt, names), is_best=True)
    return _fitted(versions, ROOM)


def advise(
    redealt: State, outlook: Outlook, other: Outlook | None, names: Sequence[str], is_best: bool
) -> str:
    """What speaks for a plan, against the `other` if there is one, and how it goes on."""
    teller = Teller(redealt, names)
    told, versions = _reason(redealt, outlook, other, teller, is_best)
    steps = distinct(aims(redealt, outlook), 2, beside=[claim for claim in told if claim.span])
    plans = [teller.plan(sorted(steps, key=lambda claim: claim.span)), teller.plan(steps[:1])]
    plan = _fitted(plans, _PLAN_ROOM)
    return f"{_fitted(versions, HINT_ROOM - len(plan) - 1)} {plan}".strip()


def _reason(
    game: State, ours: Outlook, theirs: Outlook | None, teller: Teller, is_best: bool
) -> tuple[Sequence[Claim], list[str]]:
    """The plan's merits, and the reason at ever less length.

    If the lines give none, it says so, and what the plan is for.
    """
    own = distinct(gains(game, ours), 2)
    if theirs is None:
        return own, [teller.merits("", own[:n], own) or ONLY_CHOICE for n in (2, 1)]
    argument = argue(game, ours, theirs)
    if argument.merits or argument.harms:
        versions = list(teller.versions(argument, ours.plan, theirs.plan, is_best))
        main = distinct(own[:1], 1, beside=argument.claims)
        least = _OVERSHADOWS * max((claim.weight for claim in argument.merits), default=0)
        if main and not main[0].span and main[0].weight > least:
            # The other plan gets there too, but it would be odd to pass over it.
            brief = versions[-_BRIEF_VERSIONS:]
            versions[:0] = [f"{teller.merits('', main, main)} {words}" for words in brief]
        return argument.merits, versions
    verdict = ALIKE if not argument.lures else UNPROVEN if is_best else NO_GAIN
    if argument.is_reordered:
        verdict = REORDERED
    return own[:1], [f"{teller.merits('', own[:1], own)} {verdict}".strip(), verdict]


def _fitted(versions: Sequence[str], room: int) -> str:
    return next((words for words in versions if len(words) <= room), versions[-1])
