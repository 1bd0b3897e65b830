"""Plans played on for a round or two, all on the same made-up deals, to see where they lead."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any, Generic, TypeVar
from zlib import crc32

from msgspec import Struct

from core.bots.judges import Judge, Learned, RuleOfThumb
from core.bots.levels import Bot
from core.bots.strategy import Moves, strategy_for
from core.engine.events import Event
from core.engine.rng import mix
from core.engine.state import State
from core.games import GAMES

S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Event)

FEWEST_DEALS = 6
MOST_DEALS = 24
_CLOSE_CALLS = 4
_WHIM = 0.5
"""As a share of the network's `doubt`."""
_SCENARIO_PLANNER = Bot("easy", 0)
_POSITIONS_IN_A_SCENARIO_PLAN = 40


class Span(IntEnum):
    """How far a line has been played: each is to the end of that turn or round."""

    NOW = 0
    NEXT_TURN = 1
    ROUND = 2
    NEXT_ROUND = 3


class Stretch(Struct, Generic[S], frozen=True):
    """A line from its start to the end of a span."""

    start: S
    end: S
    events: Sequence[Event]

    def all(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.events if isinstance(event, kind))

    def of(self, seat: int | None, kind: type[E]) -> Iterator[E]:
        return (event for event in self.all(kind) if event.seat == seat)


Line = dict[Span, Stretch[Any]]


def play_on(
    state: State, plans: Sequence[Moves], bot: Bot, positions: int, seed: int = 0
) -> list[list[Line]]:
    """For each plan, one line on each deal. It reads no secret of `state`.

    No further deal is begun once so many `positions` have been tried for each plan. Where they
    would not last for enough deals, the lines end with this round.
    """
    stand_in, budget = _StandIn(state, bot), positions * len(plans)
    lines: list[list[Line]] = [[] for _ in plans]
    last = Span.NEXT_ROUND
    for number in range(MOST_DEALS):
        if number >= FEWEST_DEALS and stand_in.judge.positions > budget:
            break
        deal = state.redeal(state.to_act, mix(seed, state.moves_made, number))
        for found, plan in zip(lines, plans, strict=True):
            found.append(_line(deal, plan, stand_in, last))
        if number == 0 and stand_in.judge.positions * FEWEST_DEALS > budget:
            last = Span.ROUND
            for (line,) in lines:
                del line[Span.NEXT_ROUND]
    return lines


class _StandIn:
    """It plays every seat, and takes what looks best at once by the judgement of `bot`.

    On each deal it has other whims, which tip its close calls, and the same ones in every line.
    Else a round without dice or cards would go one way on all deals, and an accident of that one
    way would pass for a certainty.
    """

    def __init__(self, state: State, bot: Bot) -> None:
        strategy = strategy_for(state)
        self._is_scenario = GAMES[state.game].scenario_in(state.options) is not None
        self._strongest_whim = _WHIM * strategy.learning.doubt
        self.judge: Judge = RuleOfThumb(strategy)
        if bot.level in strategy.skills and not self._is_scenario:
            self.judge = Learned(strategy.learning, bot.network(state))

    def step(self, position: State, deal: int) -> Moves:
        if self._is_scenario:
            self.judge.positions += _POSITIONS_IN_A_SCENARIO_PLAN
            return _SCENARIO_PLANNER.plans(position)[0].moves
        steps = self.judge.steps(position)
        if len(steps) == 1:
            return steps[0]
        # On the deal itself it would see each roll and card before it chose.
        blind = position.redeal(position.to_act, mix(position.rng.word, position.moves_made))
        trials = self.judge.rank(blind, steps)[:_CLOSE_CALLS]
        return max(trials, key=lambda trial: trial.value + self._whim(trial.step, deal)).step

    def _whim(self, step: Moves, deal: int) -> float:
        name = crc32(" ".join(map(str, step)).encode())
        return self._strongest_whim * (mix(deal, name) % 1000) / 1000


def _line(deal: State, plan: Moves, stand_in: _StandIn, last: Span) -> Line:
    seat, position = deal.to_act, deal.clone()
    events: list[Event] = []
    line: Line = {}
    spans = [span for span in Span if span <= last]
    step, turns_ended = plan, 0
    while True:
        go = position.to_act, position.turn
        events += _play(position, step)
        turns_ended += go[0] == seat and go != (position.to_act, position.turn)
        has_ended = {
            Span.NOW: turns_ended > 0,
            Span.NEXT_TURN: turns_ended > 1,
            Span.ROUND: position.round > deal.round,
            Span.NEXT_ROUND: position.round > deal.round + 1,
        }
        for span in spans:
            if span not in line and (has_ended[span] or position.to_act is None):
                line[span] = Stretch(deal, position.clone(), tuple(events))
        if len(line) == len(spans):
            return line
        step = stand_in.step(position, deal.rng.word)


def _play(position: State, moves: Moves) -> list[Event]:
    """As far as the first move that uncovers something: on this deal the rest may not exist."""
    seat, events = position.to_act, list[Event]()
    assert seat is not None
    for move in moves:
        events += position.play(move)
        if position.to_act != seat or any(event.uncovers_for(seat) for event in events):
            break
    return events
