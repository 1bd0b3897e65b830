"""A hint in the menu's own terms: the way to the row, and why it is the one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct, structs

from core.bots.hints import alternatives
from core.bots.levels import Bot
from core.bots.search import Plan
from core.bots.strategy import Moves, after
from core.engine.log import YOU
from core.engine.match import Match
from core.engine.state import State
from core.engine.words import listing
from core.games import GAMES
from tui.session.game import GameSession
from tui.session.menu import Menu, Row
from tui.session.navigator import Navigator
from tui.session.presenter import presenter_for
from tui.session.preview import tried
from tui.session.reasons import advise
from tui.session.reasons.claims import outlooks
from tui.session.reasons.titles import all_titles, is_another_idea
from tui.session.route import Route, route_to

FIRST_HINT = "Records count your hints."
_NOTICEABLE = 0.05


class Suggestion(Struct, frozen=True):
    route: Route
    """Empty if no way through the menu was found."""
    row: Moves
    """What the row at its end plays."""
    plan: Moves
    label: str
    """The rows to choose: "Take a card, Mine"."""
    spoken: str
    """The same with all that the last row says."""
    gap: float
    """How many points it stands behind the best."""
    is_in_rounds: bool = False
    """A scenario has no points, so there the gap is in rounds."""
    why: str = ""
    """What speaks for it, and the plan for the next turns."""

    @property
    def is_level(self) -> bool:
        return self.gap < _NOTICEABLE

    @property
    def behind(self) -> str:
        unit = "rounds slower" if self.is_in_rounds else "points less"
        return "about as good" if self.is_level else f"{self.gap:.1f} {unit}"


def asks_first(match: Match) -> bool:
    """A practice game is in no record."""
    return not (match.hints or match.practice)


def suggest(redealt: State, names: Sequence[str], adviser: Bot, count: int = 2) -> list[Suggestion]:
    """Up to `count` rows that are worth a thought, best first. A job for the bots' process."""
    first = presenter_for(redealt.game).menu(redealt.clone(), names)
    plans = adviser.plans(redealt)
    best = _suggestion(first, redealt, plans[0].moves, 0)
    others = islice(_runners_up(first, redealt, best, plans, adviser), max(1, count - 1))
    ranked = [best, *sorted(others, key=lambda other: other.gap)]
    # The runner-up may be the same move with another die, which would not say why this move.
    rivals = [*(other.plan for other in ranked[1:]), *(plan.moves for plan in plans[1:])]
    foil = next((p for p in rivals if is_another_idea(redealt, p, best.plan)), None)
    foil = foil or next((other.plan for other in ranked[1:]), None)
    shown = ranked[:count]
    played = list(dict.fromkeys([*(found.plan for found in shown), foil or best.plan]))
    lines = dict(zip(played, outlooks(redealt, played, adviser), strict=True))
    if YOU not in names:
        names = [YOU if seat == redealt.to_act else name for seat, name in enumerate(names)]
    ours = lines[best.plan]
    whys = [advise(redealt, ours, lines[foil] if foil else None, names, is_best=True)]
    whys += [advise(redealt, lines[other.plan], ours, names, is_best=False) for other in shown[1:]]
    return [structs.replace(found, why=why) for found, why in zip(shown, whys, strict=True)]


def point_at(session: GameSession, route: Route) -> None:
    """Open the route's stages, from the top, and put the cursor on its last row. Play nothing."""
    assert session.navigator
    session.navigator.lead_to(session.first_stage(), route)


def in_words(suggestions: Sequence[Suggestion]) -> Iterator[str]:
    best, *others = suggestions
    yield f"Hint: {best.spoken}. {best.why}"
    for other in others:
        yield f"Next best, {other.behind}: {other.spoken}. {other.why}"


def _runners_up(
    first: Menu, redealt: State, best: Suggestion, plans: Sequence[Plan], adviser: Bot
) -> Iterator[Suggestion]:
    """Those that a player could tell from the best, and not the same moves in another order."""
    given = [best]
    for moves, gap in alternatives(redealt, plans, best.row, adviser):
        if Counter(moves[: len(best.row)]) == Counter(best.row):
            continue
        other = _suggestion(first, redealt, moves, gap)
        if not any(_are_alike(redealt, other, earlier) for earlier in given):
            given.append(other)
            yield other


def _are_alike(redealt: State, one: Suggestion, other: Suggestion) -> bool:
    if one.route == other.route or after(redealt, one.row) == after(redealt, other.row):
        return True
    gains, others = (tried(redealt, suggestion.plan).gains for suggestion in (one, other))
    return one.spoken == other.spoken and gains == others


def _suggestion(first: Menu, redealt: State, plan: Moves, gap: float) -> Suggestion:
    route, _ = route_to(first, redealt, plan) or ((), 0)
    navigator = Navigator(first)
    navigator.lead_to(first, route)
    row = navigator.row if route else Row(str(plan[0]), moves=plan[:1])
    label, spoken = (", ".join([*navigator.path, last]) for last in (row.name, row.words))
    if len(route) > 1 and not navigator.path and (parts := all_titles(redealt, tuple(row.moves))):
        # The last row of a draft does not say what is in it.
        label = spoken = f"{row.name}, with {listing(parts)}"
    is_scenario = GAMES[redealt.game].scenario_in(redealt.options) is not None
    return Suggestion(route, tuple(row.moves), plan, label, spoken, gap, is_scenario)
