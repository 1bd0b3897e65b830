"""The best moves at a past decision, beside the one played. Jobs for the bots' process."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, structs

from core.bots import hints
from core.bots.review import Verdict, judge
from core.bots.strategy import Moves, after
from core.engine.log import with_names
from core.engine.state import State
from core.engine.words import listing
from tui.session.hints import suggest
from tui.session.navigator import Navigator
from tui.session.presenter import presenter_for
from tui.session.preview import foreseeable
from tui.session.reasons import explain
from tui.session.route import route_to
from tui.text.speech import spoken

_ALTERNATIVES = 2


class Choice(Struct, frozen=True):
    moves: Moves
    gap: float
    """How many points it stands behind the best."""
    why: str
    words: str = ""
    """What it does, as the story would tell it."""


def rank_choices(
    redealt: State, played: Moves, verdict: Verdict | None, names: Sequence[str]
) -> list[Choice]:
    """The one played, and then the best of the others. A verdict outranks the quicker search."""
    suggestions = suggest(redealt, names, hints.ADVISER, count=_ALTERNATIVES + 1)
    ranked = [Choice(found.row, found.gap, found.why) for found in suggestions]
    own = next((choice for choice in ranked if are_alike(redealt, choice.moves, played)), None)
    others = [choice for choice in ranked if choice is not own]
    if verdict:
        why = explain(redealt, verdict.better, played, names)
        own = Choice(played, verdict.loss, why)
        row = first_row(redealt, verdict.better) or verdict.better
        # The difference may only come after the first row.
        best = Choice(verdict.better if are_alike(redealt, row, played) else row, 0, why)
        others = [best, *(c for c in others if not are_alike(redealt, c.moves, best.moves))]
    elif own is not ranked[0]:
        plan, line = hints.ADVISER.appraise(redealt, played)
        gap = own.gap if own else max(0.0, plan.value - line.value)
        own = Choice(played, gap, explain(redealt, plan.moves, played, names) if gap else "")
    choices = [structs.replace(own, moves=played), *others[:_ALTERNATIVES]]
    own, *others = with_words(redealt, choices, names)
    # A last one that would read like another adds nothing.
    return [
        own,
        *others[:1],
        *(c for c in others[1:] if c.words not in (own.words, others[0].words)),
    ]


def assess(redealt: State, tried: Moves, mistake: Moves, names: Sequence[str]) -> Choice:
    """Another try at a decision. If it is sound, `why` compares it with the `mistake`, if any."""
    verdict = judge(redealt, tried)
    why = explain(redealt, tried, mistake, names) if mistake and not verdict else ""
    return Choice(tried, verdict.loss if verdict else 0, why)


def are_alike(redealt: State, one: Moves, other: Moves) -> bool:
    """Whether one begins with the other, or they come to the same position."""
    size = min(len(one), len(other))
    if one[:size] == other[:size]:
        return True
    return Counter(one) == Counter(other) and after(redealt, one) == after(redealt, other)


def first_row(state: State, plan: Moves) -> Moves:
    """As much of the plan as one row of the menu plays. Empty if the menu has no way to it."""
    names = [f"Seat {seat}" for seat in range(state.seat_count)]
    found = route_to(presenter_for(state.game).menu(state.clone(), names), state, plan)
    return plan[: found[1]] if found else ()


def with_words(redealt: State, choices: Sequence[Choice], names: Sequence[str]) -> list[Choice]:
    """Where the story would not tell two apart, the first thing that the menu does is added."""
    told = [_told(redealt, choice.moves, names) for choice in choices]
    unclear = [n for n, words in enumerate(told) if not words or told.count(words) > 1]
    ways = {n: _way_to(redealt, choices[n].moves, names) for n in unclear}

    def words(place: int) -> str:
        if place not in ways:
            return told[place]
        twins = [way for n, way in ways.items() if n != place and told[n] == told[place]]
        own = (part for part in ways[place] if not twins or any(part not in way for way in twins))
        part = next(own, "")
        if not told[place]:
            return f"chose {part or ways[place][0]}"
        return f"{told[place]} ({part})" if part else told[place]

    return [structs.replace(choice, words=words(n)) for n, choice in enumerate(choices)]


def _told(redealt: State, moves: Moves, names: Sequence[str]) -> str:
    own = (event for event in foreseeable(redealt, moves) if event.seat == redealt.to_act)
    told = [text for event in own if (text := event.tell(redealt.components)).text]
    notable = [text for text in told if not text.minor] or told
    return with_names(listing(text.text for text in notable), names)


def _way_to(redealt: State, moves: Moves, names: Sequence[str]) -> list[str]:
    """The name of the row that plays these moves, those that lead to it, and its cells."""
    first = presenter_for(redealt.game).menu(redealt.clone(), names)
    if not (found := route_to(first, redealt, moves)):
        return [str(moves[0])]
    navigator = Navigator(first)
    navigator.lead_to(first, found[0])
    cells = map(spoken, navigator.row.cells)
    return [navigator.row.name, *reversed(navigator.path), *filter(None, cells)]
