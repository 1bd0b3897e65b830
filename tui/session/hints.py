"""A hint in the menu's own terms: the way to the row, and why it is the one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec import Struct, structs

from core.bots.hints import DEALS, Sequel, alternatives, prepared, prevented
from core.bots.levels import Bot
from core.bots.search import Plan
from core.bots.strategy import Moves, after
from core.engine.amounts import Amount, summed
from core.engine.log import with_names
from core.engine.match import Match
from core.engine.moves import Move
from core.engine.state import State
from core.engine.words import listing
from core.games import GAMES
from tui.session.game import GameSession
from tui.session.menu import Menu, Row
from tui.session.navigator import Navigator
from tui.session.presenter import presenter_for
from tui.session.preview import foreseeable
from tui.session.route import Route, route_to

FIRST_HINT = "Records count your hints."
_MOST_GAINS = 4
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
    reasons: tuple[str, ...]
    """Sentences."""
    gap: float
    """How many points it stands behind the best."""
    is_in_rounds: bool = False
    """A scenario has no points, so there the gap is in rounds."""

    @property
    def why(self) -> str:
        return " ".join(self.reasons) or "It gains nothing at once, but keeps your prospects."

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
    best = _suggestion(first, redealt, plans[0].moves, 0, names)
    others = list(islice(_runners_up(first, redealt, best, plans, names, adviser), count - 1))
    if not others:
        return [best]
    others.sort(key=lambda other: other.gap)
    outlook = _outlook(redealt, best.plan, others[0].plan, names)
    return [structs.replace(best, reasons=(*best.reasons, *outlook)), *others]


def point_at(session: GameSession, route: Route) -> None:
    """Open the route's stages, from the top, and put the cursor on its last row. Play nothing."""
    assert session.navigator
    session.navigator.lead_to(session.first_stage(), route)


def row_label(redealt: State, moves: Moves, names: Sequence[str]) -> str:
    """How the menu names the row that plays these moves, or the first of them."""
    first = presenter_for(redealt.game).menu(redealt.clone(), names)
    return _suggestion(first, redealt, moves, 0, names).spoken


def in_words(suggestions: Sequence[Suggestion]) -> Iterator[str]:
    best, *others = suggestions
    yield f"Hint: {best.spoken}. {best.why}"
    for other in others:
        yield f"Next best, {other.behind}: {other.spoken}. {other.why}"


def _runners_up(
    first: Menu,
    redealt: State,
    best: Suggestion,
    plans: Sequence[Plan],
    names: Sequence[str],
    adviser: Bot,
) -> Iterator[Suggestion]:
    """Those that a player could tell from the best, and not the same moves in another order."""
    given = [best]
    for moves, gap in alternatives(redealt, plans, best.row, adviser):
        if Counter(moves[: len(best.row)]) == Counter(best.row):
            continue
        other = _suggestion(first, redealt, moves, gap, names)
        if not any(_are_alike(redealt, other, earlier) for earlier in given):
            given.append(other)
            yield other


def _are_alike(redealt: State, one: Suggestion, other: Suggestion) -> bool:
    if one.route == other.route or (one.spoken, one.reasons) == (other.spoken, other.reasons):
        return True
    return after(redealt, one.row) == after(redealt, other.row)


def _suggestion(
    first: Menu, redealt: State, plan: Moves, gap: float, names: Sequence[str]
) -> Suggestion:
    route, _ = route_to(first, redealt, plan) or ((), 0)
    navigator = Navigator(first)
    navigator.lead_to(first, route)
    row = navigator.row if route else Row(str(plan[0]), moves=plan[:1])
    now = _gains(redealt, row.moves)
    later = _gains(redealt, plan)[len(now) :]
    reasons = [f"You get {_listed(now, names)}."] if now else []
    if later:
        reasons.append(f"Later in this turn you get {_listed(later, names)}.")
    label, spoken = (", ".join([*navigator.path, last]) for last in (row.name, row.words))
    is_scenario = GAMES[redealt.game].scenario_in(redealt.options) is not None
    return Suggestion(
        route, tuple(row.moves), plan, label, spoken, tuple(reasons), gap, is_scenario
    )


def _outlook(redealt: State, best: Moves, other: Moves, names: Sequence[str]) -> Iterator[str]:
    """What speaks for `best` beyond this turn."""
    for _, gains in _likely(prepared(redealt, best, other), names):
        yield f"It sets up {gains}."
    for name, gains in _likely(prevented(redealt, best, other), names):
        yield f"It denies {name} {gains}."


def _likely(sequels: Iterable[Sequel], names: Sequence[str]) -> list[tuple[str, str]]:
    """Who gains what, if that comes out the same on at least half of the deals."""
    votes = Counter(
        (names[sequel.position.to_act or 0], _listed(gains, names))
        for sequel in sequels
        if (gains := _gains(sequel.position, sequel.step))
    )
    return [gain for gain, number in votes.most_common(1) if 2 * number >= DEALS]


def _gains(state: State, moves: Sequence[Move]) -> list[Amount]:
    own = (event for event in foreseeable(state, moves) if event.seat == state.to_act)
    return [gain for event in own for gain in event.tell(state.components).gains]


def _listed(gains: Sequence[Amount], names: Sequence[str]) -> str:
    return with_names(listing(map(str, summed(gains)[:_MOST_GAINS])), names)
