"""Finding the way through a menu to given moves."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from core.engine.moves import Move
from core.engine.state import State
from tui.session.menu import Menu, Row

Route = tuple[int, ...]
"""The place of the row to choose in each stage, one after the other."""

MOST_STAGES = 300
MOST_STAGES_IN_VAIN = 2000
"""A long draft that must be laid out by hand can take this many before anything is found."""


def playing_rows(first: Menu, wanted: Sequence[Move] = ()) -> Iterator[tuple[Route, Row]]:
    """The rows that play moves, from the stages that come closest to `wanted` first."""
    for route, menu in islice(_stages(first, wanted), MOST_STAGES):
        yield from _playing(route, menu)


def route_to(first: Menu, redealt: State, plan: Sequence[Move]) -> tuple[Route, int] | None:
    """The way to a row that plays the start of `plan`, and how many of its moves that is.

    Moves in another order count, if they lead to the same position. Of the rows met before the
    search gives up, the one that plays most of the plan is taken.
    """
    best: tuple[Route, int] | None = None
    for number, stage in enumerate(islice(_stages(first, plan), MOST_STAGES_IN_VAIN), 1):
        for route, row in _playing(*stage):
            size = len(row.moves)
            if size > (best[1] if best else 0) and _same_result(redealt, row.moves, plan[:size]):
                best = route, size
        if best and (best[1] == len(plan) or number >= MOST_STAGES):
            break
    return best


def _stages(first: Menu, wanted: Sequence[Move]) -> Iterator[tuple[Route, Menu]]:
    """Each once. One is judged by the `tries` of the row that leads to it, else by the `draft`.

    Building a draft is what takes time. So one that would try the same moves as earlier ones,
    and is most likely the same, counts as further off for each of them.
    """
    goal = Counter(wanted)

    def distance(moves: Sequence[Move]) -> int:
        have = Counter(moves)
        return 2 * (have - goal).total() - (have & goal).total() if goal else 0

    seen: set[object] = set()
    promised: Counter[object] = Counter()
    queue: list[tuple[int, int, Route, Row | None]] = [(0, 0, (), None)]
    while queue:
        far, _, route, entry = heapq.heappop(queue)
        leads_on = entry and (entry.opens or entry.becomes)
        menu = leads_on() if leads_on else first
        if (identity := _identity(menu)) in seen:
            continue
        seen.add(identity)
        yield route, menu
        for place, row in enumerate(menu.rows):
            if not (row.refusal or row.moves) and (row.opens or row.becomes):
                own = distance(row.tries or menu.draft) if row.tries or menu.draft else far
                if row.becomes and row.tries:
                    promise = menu.title, tuple(menu.draft), tuple(row.tries)
                    own += promised[promise]
                    promised[promise] += 1
                heapq.heappush(queue, (own, len(route), (*route, place), row))


def _playing(route: Route, menu: Menu) -> Iterator[tuple[Route, Row]]:
    rows = enumerate(menu.rows)
    return (((*route, place), row) for place, row in rows if row.moves and not row.refusal)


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
