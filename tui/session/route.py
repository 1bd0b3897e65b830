"""Finding the way through a menu to given moves."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence

from core.engine.moves import Move
from core.engine.state import State
from tui.session.menu import Menu, Row

Route = tuple[int, ...]
"""The place of the row to choose in each stage, one after the other."""

MOST_STAGES = 300
MOST_STAGES_IN_VAIN = 2000
"""A long draft that must be laid out by hand can take this many before anything is found."""


def playing_rows(
    first: Menu, wanted: Sequence[Move] = (), most: int = MOST_STAGES
) -> Iterator[tuple[Route, Row]]:
    """The rows that play moves, from the stages that come closest to `wanted` first.

    A stage is judged by the `tries` of the row that leads to it, else by its own `draft`.
    """
    goal = Counter(wanted)

    def distance(moves: Sequence[Move]) -> int:
        have = Counter(moves)
        return 2 * (have - goal).total() - (have & goal).total() if goal else 0

    seen: set[object] = set()
    queue: list[tuple[int, int, Route, Row | None]] = [(0, 0, (), None)]
    while queue and len(seen) < most:
        far, _, route, entry = heapq.heappop(queue)
        leads_on = entry and (entry.opens or entry.becomes)
        menu = leads_on() if leads_on else first
        if (identity := _identity(menu)) in seen:
            continue
        seen.add(identity)
        for place, row in enumerate(menu.rows):
            if row.moves and not row.refusal:
                yield (*route, place), row
            elif not row.refusal and (row.opens or row.becomes):
                own = distance(row.tries or menu.draft) if row.tries or menu.draft else far
                heapq.heappush(queue, (own, len(route), (*route, place), row))


def route_to(first: Menu, redealt: State, plan: Sequence[Move]) -> tuple[Route, int] | None:
    """The way to a row that plays the start of `plan`, and how many of its moves that is.

    Moves in another order count, if they lead to the same position. Of the rows met before the
    search gives up, the one that plays most of the plan is taken.
    """
    found = _best_route(first, redealt, plan, MOST_STAGES)
    return found or _best_route(first, redealt, plan, MOST_STAGES_IN_VAIN)


def _best_route(
    first: Menu, redealt: State, plan: Sequence[Move], most: int
) -> tuple[Route, int] | None:
    best: tuple[Route, int] | None = None
    for route, row in playing_rows(first, plan, most):
        size = len(row.moves)
        if size > (best[1] if best else 0) and _same_result(redealt, row.moves, plan[:size]):
            best = route, size
            if size == len(plan):
                break
    return best


def _same_result(redealt: State, moves: Sequence[Move], others: Sequence[Move]) -> bool:
    if list(moves) == list(others):
        return True
    if len(moves) < 2 or len(moves) != len(others) or not set(moves) & set(others):
        return False
    one, other = redealt.clone(), redealt.clone()
    for move, twin in zip(moves, others, strict=True):
        one.apply(move)
        other.apply(twin)
    return one == other


def _identity(menu: Menu) -> object:
    rows = tuple((row.words, tuple(row.moves), tuple(row.tries)) for row in menu.rows)
    return menu.title, tuple(menu.draft), rows
