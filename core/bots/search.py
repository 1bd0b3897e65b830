"""Plans for one turn, found on redealt copies.

A beam search lists the best line for each of the most promising first steps. The best of those
lines then race: each is played out on one fresh deal after another, all on the same deals, and
drops out once it is clearly behind.
"""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from core.bots.judges import Judge, Trial
from core.bots.skills import Effort
from core.bots.strategy import Liking, Moves, after
from core.engine.moves import Move
from core.engine.rng import mix
from core.engine.state import State

_FIRST_IMPRESSION = 0.25
"""How much of a plan's value stays as it looked at the end of this turn, when later turns are
played out: those are played hastily, and on few deals."""
_STANDARD_ERRORS = 1.3
_NEGLIGIBLE = 0.05
"""As a share of the judge's `doubt`."""


class Plan(Struct, frozen=True):
    moves: Moves
    """From now to the end of the turn, or to the first step that uncovers something."""
    value: float
    """In points of final margin."""
    step: Moves
    """Its first step: a move, or moves that only make sense together, such as a group of dice."""


class _Line(Struct, eq=False):
    step: Moves
    moves: Moves
    position: State
    value: float = 0
    uncovered: bool = False
    fondness: float = 0
    """What the bot's style adds to `value` for these moves."""

    def then(self, trial: Trial, liking: Liking | None = None) -> "_Line":
        step, moves = self.step or trial.step, self.moves + trial.step
        fondness = self.fondness + sum(map(liking, trial.step)) if liking else 0
        return _Line(step, moves, trial.position, trial.value + fondness, trial.uncovers, fondness)


class _Runner(Struct, eq=False):
    line: _Line
    results: list[float]
    """One for each deal so far."""
    is_certain: bool = False
    """Its first play-out uncovered nothing, so another deal would go the same way."""


class Search:
    """For the seat to act in `state`, which is left as it is."""

    def __init__(
        self, state: State, seed: int, judge: Judge, effort: Effort, liking: Liking | None = None
    ) -> None:
        if state.to_act is None:
            raise ValueError("the game has ended, so there is no move to choose")
        self.seat, self.judge, self.effort = state.to_act, judge, effort
        self.liking = liking
        judge.viewer, judge.positions = self.seat, 0
        self.turns_ahead = judge.turns_ahead(state) if effort.looks_ahead else 0
        self.seed = mix(seed, state.moves_made)
        self.root = state.redeal(self.seat, self.seed)
        self.deals = [self.root]

    def plans(self) -> list[Plan]:
        """Best first, each with a first step of its own."""
        lines = self._best_lines(_Line((), (), self.root))
        close: dict[Move, _Line] = {}
        for line in lines:
            if line.value >= lines[0].value - self.effort.doubts * self.judge.doubt:
                close.setdefault(line.moves[0], line)
        finalists = list(close.values())[: self.effort.finalists]
        plans = self._race(finalists)
        # The rest were not played out, and stand as far behind as they first seemed.
        shift = plans[0].value - lines[0].value
        rest = [line for line in lines if line not in finalists]
        plans += [Plan(line.moves, line.value + shift, line.step) for line in rest]
        return sorted(plans, key=lambda plan: -plan.value)

    def compare(self, best: Plan, played: Moves) -> Plan:
        """The best plan that starts with `played`, valued against `best` on the same deals."""
        if best.moves[: len(played)] == played:
            return Plan(best.moves, best.value, played)
        own, rival = self._follow(played), self._follow(best.moves)
        if self._is_open(own):
            own = self._best_lines(own)[0]
        own.value, rival.value = self.judge.margins([own.position, rival.position], self.seat)
        self.judge.positions = 0
        values = {plan.moves: plan.value for plan in self._race([own, rival])}
        return Plan(own.moves, best.value + values[own.moves] - values[rival.moves], played)

    def _best_lines(self, start: _Line) -> list[_Line]:
        """The best line for each of the most promising steps from `start`, by margin."""
        breadth = self.effort.breadth
        frontier = _distinct(self._extend([start], breadth))[:breadth]
        ended: list[_Line] = []
        while frontier:
            ended += [line for line in frontier if not self._is_open(line)]
            children = self._extend([line for line in frontier if self._is_open(line)], 1)
            frontier = self._keep(children)
        ended = self._keep(sorted(ended, key=_worst_last))
        margins = self.judge.margins([line.position for line in ended], self.seat)
        for line, margin in zip(ended, margins, strict=True):
            line.value = margin + line.fondness
        return _best_of_each_step(sorted(ended, key=_worst_last))

    def _keep(self, ranked: list[_Line]) -> list[_Line]:
        lines = _distinct(ranked)
        leaders = _best_of_each_step(lines)
        return leaders + [line for line in lines[: self.effort.width] if line not in leaders]

    def _extend(self, lines: Sequence[_Line], wanted: int) -> list[_Line]:
        """The lines that are one step longer, best first."""
        children = [
            line.then(trial, self.liking)
            for line in lines
            for trial in self.judge.rank(line.position, self.judge.steps(line.position), wanted)
        ]
        return sorted(children, key=_worst_last)

    def _follow(self, moves: Moves) -> _Line:
        """As far as the first that uncovers something: the rest may not exist on other deals."""
        line = _Line((), (), self.root)
        for move in moves:
            if self._is_open(line):
                line = line.then(self.judge.attempt(line.position, (move,)))
        line.step = ()
        return line

    def _is_open(self, line: _Line) -> bool:
        return not line.uncovered and self._in_turn(line.position)

    def _in_turn(self, position: State) -> bool:
        return position.to_act == self.seat and position.turn == self.root.turn

    def _race(self, lines: Sequence[_Line]) -> list[Plan]:
        runners = [_Runner(line, []) for line in lines]
        gaps: list[tuple[_Line, float]] = []
        certain = self.turns_ahead == 0 and not any(line.uncovered for line in lines)
        for deal in range(0 if certain else self.effort.deals):
            if len(runners) == 1 or (deal and self.judge.positions > self.effort.positions):
                break
            self._run(runners, self._deal(deal))
            runners.sort(key=lambda runner: -self._value(runner))
            if all(runner.is_certain for runner in runners):
                break
            for runner in runners[1:] if deal + 1 >= self.effort.sure_deals else ():
                gap = self._value(runners[0]) - self._value(runner)
                noise = _standard_error(runners[0].results, runner.results)
                if gap + _NEGLIGIBLE * self.judge.doubt >= _STANDARD_ERRORS * noise:
                    runners.remove(runner)
                    gaps.append((runner.line, gap))
        best = self._value(runners[0])
        gaps[:0] = [(runner.line, best - self._value(runner)) for runner in runners]
        return [Plan(line.moves, best - gap, line.step) for line, gap in gaps]

    def _value(self, runner: _Runner) -> float:
        if not runner.results:
            return runner.line.value
        kept = 0 if self.turns_ahead == 0 else _FIRST_IMPRESSION
        return kept * runner.line.value + (1 - kept) * fmean(runner.results)

    def _deal(self, number: int) -> State:
        if number == len(self.deals):
            self.deals.append(self.root.redeal(self.seat, mix(self.seed, number)))
        return self.deals[number]

    def _run(self, runners: Sequence[_Runner], deal: State) -> None:
        """Gives each one more result."""
        for runner in runners:
            if runner.is_certain:
                runner.results.append(runner.results[0])
            else:
                end = self._play_out(deal, runner.line.moves)
                margin = self.judge.margins([end.position], self.seat)[0]
                runner.results.append(margin + runner.line.fondness)
                runner.is_certain = not end.uncovers and len(runner.results) == 1

    def _play_out(self, position: State, moves: Moves) -> Trial:
        """After `moves`, all take what looks best at once, up to the last turn that counts."""
        judge, turns_left = self.judge, self.turns_ahead
        seat, last = self.seat, judge.attempt(position, moves)
        by_chance = False
        while last.position.to_act is not None:
            if turns_left is None and last.position.round != self.root.round:
                return Trial(moves, last.position, by_chance)
            by_chance |= last.uncovers
            following = last.position
            if (following.to_act, following.turn) != (seat, position.turn):
                if seat == self.seat and turns_left is not None:
                    if not turns_left:
                        break
                    turns_left -= 1
                if judge.play is not State.play:
                    following = after(position, last.step)
                    by_chance |= following.rng != position.rng
            if following.to_act is None:
                return Trial(moves, following, True)
            position, seat, steps = following, following.to_act, judge.steps(following)
            only = len(steps) == 1
            last = judge.attempt(position, steps[0]) if only else judge.rank(position, steps)[0]
        return Trial(moves, last.position, by_chance or last.uncovers)


def _worst_last(line: _Line) -> float:
    return -line.value


def _best_of_each_step(ranked: Sequence[_Line]) -> list[_Line]:
    best: dict[Moves, _Line] = {}
    for line in ranked:
        best.setdefault(line.step, line)
    return list(best.values())


def _distinct(ranked: Sequence[_Line]) -> list[_Line]:
    """Without the lines that only reach an earlier one's position in another order."""
    kept: list[_Line] = []
    reached: dict[float, list[State]] = {}
    for line in ranked:
        twins = reached.setdefault(round(line.value, 2), [])
        if line.position not in twins:
            twins.append(line.position)
            kept.append(line)
    return kept


def _standard_error(ours: Sequence[float], theirs: Sequence[float]) -> float:
    """Of the mean difference between results that pair up."""
    differences = [a - b for a, b in zip(ours, theirs, strict=True)]
    mean, count = fmean(differences), len(differences)
    return float((sum((d - mean) ** 2 for d in differences) / (count * (count - 1))) ** 0.5)
