"""A game's costliest decisions, each judged by what its seat could know at the time.

A quick bot screens every decision. The best one then weighs each suspect afresh on several
seeds, and it counts as a mistake only if its loss stands clear of their noise.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, mode, stdev

from msgspec import Struct
from msgspec.structs import replace

from core.bots.levels import Bot
from core.bots.strategy import Moves, strategy_for
from core.engine.log import Step
from core.engine.match import Match
from core.engine.state import State
from core.games import GAMES

SCREENER = Bot("strong", 1)
JUDGE = Bot("hard", 2)
SHOWN = 3
SUSPECTS = 16
"""For each seat."""
SEEDS = 3
_LEAST_DOUBTS = 1.25
_LEAST_ROUNDS = 0.5


class Decision(Struct, frozen=True):
    state: State
    seat: int
    played: Moves
    move_number: int
    """That of its first move. The moves of all seats count, from 1."""
    step: int
    """Its place in `Match.steps`. A bot's step can hold several decisions."""


class Verdict(Struct, frozen=True):
    better: Moves
    loss: float
    """In points of final margin."""


class Mistake(Struct, frozen=True):
    decision: Decision
    better: Moves
    loss: float


class Standing(Struct, frozen=True):
    round: int
    scores: tuple[int, ...]
    """By seat, and last that of a printed opponent who scores."""


def judge(state: State, played: Moves) -> Verdict | None:
    """What was better than `played`, if anything clearly was. It reads no secret of `state`."""
    least = least_loss(state)
    verdicts: list[Verdict] = []
    for number in range(SEEDS):
        verdicts.append(_appraise(state, played, replace(JUDGE, seed=JUDGE.seed + number)))
        if verdicts[-1].loss < least / 2:
            return None
    losses = [verdict.loss for verdict in verdicts]
    if fmean(losses) - stdev(losses) / sqrt(SEEDS) < least:
        return None
    return Verdict(mode(verdict.better for verdict in verdicts), fmean(losses))


def least_loss(state: State) -> float:
    """A smaller loss is within the bots' own error, however many deals they try."""
    if GAMES[state.game].scenario_in(state.options):
        return _LEAST_ROUNDS
    return _LEAST_DOUBTS * strategy_for(state).learning.doubt


def weigh(state: State, played: Moves, is_suspect: bool) -> Verdict | None:
    """A job of a `Review`: a quick look at a decision, or the judgement of a suspect one."""
    if is_suspect:
        return judge(state, played)
    verdict = _appraise(state, played, SCREENER)
    return verdict if verdict.loss >= least_loss(state) / 2 else None


def _appraise(state: State, played: Moves, bot: Bot) -> Verdict:
    best, own = bot.appraise(state, played)
    return Verdict(best.moves, best.value - own.value)


class Review:
    """It does no thinking itself: run `weigh` on each `next_job`, and `take` the verdict.

    So the thinking can be done in another process, and be broken off and taken up again.
    """

    def __init__(self, match: Match, seats: Sequence[int]) -> None:
        self.seats = list(seats)
        self.standings: list[Standing] = []
        self.is_partial = False
        """Whether a stretch is left out, since today's rules do not lead through it."""
        self.decisions: list[Decision] = []
        """Those of `seats` that held a choice, in the order of play."""
        self._read(match)
        self._screened: list[Verdict | None] = []
        self._suspects: list[Decision] = []
        self._judged: list[Verdict | None] = []

    def next_job(self) -> tuple[State, Moves, bool] | None:
        if self._is_screening:
            decision = self.decisions[len(self._screened)]
        elif len(self._judged) < len(self._suspects):
            decision = self._suspects[len(self._judged)]
        else:
            return None
        return decision.state, decision.played, not self._is_screening

    def take(self, verdict: Verdict | None) -> None:
        if not self._is_screening:
            self._judged.append(verdict)
            return
        self._screened.append(verdict)
        if not self._is_screening:
            found = _found(self.decisions, self._screened)
            worst = (_costliest(found, seat)[:SUSPECTS] for seat in self.seats)
            self._suspects = [mistake.decision for mistakes in worst for mistake in mistakes]

    @property
    def progress(self) -> float:
        """From 0 to 1. Each of the two passes counts as half."""
        if self.next_job() is None:
            return 1.0
        judged = len(self._judged) / max(1, len(self._suspects))
        return (len(self._screened) / len(self.decisions) + judged) / 2

    def mistakes(self, seat: int) -> list[Mistake]:
        """The few that cost most, the costliest first."""
        return _costliest(self.all_mistakes(seat), seat)[:SHOWN]

    def all_mistakes(self, seat: int) -> list[Mistake]:
        """Those confirmed so far, in the order of play."""
        own = (m for m in _found(self._suspects, self._judged) if m.decision.seat == seat)
        return sorted(own, key=lambda mistake: mistake.decision.move_number)

    @property
    def _is_screening(self) -> bool:
        return len(self._screened) < len(self.decisions)

    def _read(self, match: Match) -> None:
        # A person does not answer for what a bot played while it held their seat.
        held = {step.seat for step in match.steps if step.by_person}
        states: dict[int, State] = {}
        moves = 0
        for number, step in enumerate(match.steps[1:], 1):
            if number not in states or number + 1 not in states:
                states = match.stretch(number)
            if number in states and number + 1 in states:
                self.standings.append(_standing(states[number]))
                if step.seat in self.seats and (step.by_person or step.seat not in held):
                    self.decisions += decisions_in(states[number], step, number, moves + 1)
            else:
                self.is_partial = True
            moves += len(step.moves)
        self.standings.append(_standing(match.state))


def decisions_in(state: State, step: Step, place: int, first_number: int) -> Iterator[Decision]:
    """A bot's step is a whole turn. It is cut wherever the seat learnt something."""
    seat = state.to_act
    assert seat is not None
    position, played = state.clone(), []
    for number, notation in enumerate(step.moves, 1):
        played.append(position.find_move(notation))
        learnt = any(event.uncovers_for(seat) for event in position.play(played[-1]))
        if learnt or position.turn != state.turn or number == len(step.moves):
            if len(played) > 1 or len(state.legal_moves()) > 1:
                move_number = first_number + number - len(played)
                yield Decision(state, seat, tuple(played), move_number, place)
            state, played = position.clone(), []


def _standing(state: State) -> Standing:
    rival = state.rival()
    return Standing(state.round, (*state.scores(), *([rival.score] if rival else [])))


def _found(decisions: Sequence[Decision], verdicts: Sequence[Verdict | None]) -> list[Mistake]:
    pairs = zip(decisions, verdicts, strict=False)
    return [Mistake(decision, found.better, found.loss) for decision, found in pairs if found]


def _costliest(mistakes: Sequence[Mistake], seat: int) -> list[Mistake]:
    own = (mistake for mistake in mistakes if mistake.decision.seat == seat)
    return sorted(own, key=lambda mistake: -mistake.loss)
