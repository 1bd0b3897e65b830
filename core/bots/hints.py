"""What one plan allows or rules out, compared with another, as far as its seat can know."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from core.bots.levels import Bot
from core.bots.search import Plan
from core.bots.strategy import Moves, after
from core.engine.state import State

ADVISER = Bot("hard", 0, has_style=False)
"""Its seed is not the game's, which is a secret."""

DEALS = 4
_FORKS = 4
_RUNNERS_UP = 4
_STAND_IN = Bot("easy", 0)


class Sequel(Struct, frozen=True):
    """What a seat would do next on one made-up deal."""

    position: State
    step: Moves


def alternatives(
    state: State, plans: Sequence[Plan], draft: Moves, bot: Bot
) -> Iterator[tuple[Moves, float]]:
    """Other plans than the best of `plans`, each with the points that it stands behind.

    Plans that only begin differently often end in the same `draft`. So after those come the
    plans that leave it later on.
    """
    start: Moves = ()
    for _ in range(_FORKS):
        for plan in plans[1 : 1 + _RUNNERS_UP]:
            yield start + plan.moves, plans[0].value - plan.value
        start += plans[0].step
        if len(start) >= len(draft) or Counter(start) - Counter(draft):
            return
        plans = bot.plans(after(state, start))


def prevented(state: State, best: Moves, other: Moves) -> Iterator[Sequel]:
    """The next player's answers to `other` that `best` makes impossible."""
    for deal in _deals(state) if state.seat_count > 1 else ():
        allowed, barred = _end_of_turn(deal, other), _end_of_turn(deal, best)
        if allowed.to_act != state.to_act and allowed.round == state.round:
            yield from _only_in(allowed, barred)


def prepared(state: State, best: Moves, other: Moves) -> Iterator[Sequel]:
    """The seat's own next steps after `best` that are possible neither now nor after `other`."""
    for deal in _deals(state):
        sequels = _only_in(_next_turn(deal, best), _next_turn(deal, other))
        yield from (sequel for sequel in sequels if not _can_play(deal, sequel.step))


def _deals(state: State) -> list[State]:
    return [state.redeal(state.to_act, number) for number in range(DEALS)]


def _only_in(allowed: State, barred: State) -> Iterator[Sequel]:
    if allowed.to_act is not None and allowed.to_act == barred.to_act:
        step = _STAND_IN.plans(allowed)[0].step
        if not _can_play(barred, step):
            yield Sequel(allowed, step)


def _end_of_turn(deal: State, moves: Moves) -> State:
    """After the moves, and after the rest of the turn if they leave some."""
    position = deal.clone()
    for move in moves:
        if any(event.uncovers for event in position.play(move)):
            break  # On this deal the other moves may not exist.
    if (position.to_act, position.turn) == (deal.to_act, deal.turn):
        return after(position, tuple(_STAND_IN.play_turn(position)))
    return position


def _next_turn(deal: State, moves: Moves) -> State:
    position = _end_of_turn(deal, moves)
    while position.to_act not in (deal.to_act, None):
        position = after(position, tuple(_STAND_IN.play_turn(position)))
    return position


def _can_play(state: State, moves: Moves) -> bool:
    position = state.clone()
    for move in moves:
        if move not in position.legal_moves():
            return False
        position.play(move)
    return True
