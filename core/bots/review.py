"""A game's costliest decisions, each judged by what its seat could know at the time.

A quick bot screens every decision. The best one then weighs the suspects afresh, on other
deals, so that a figure is not large merely because chance made it stand out.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from core.bots.levels import Bot
from core.bots.strategy import Moves
from core.engine.log import Step
from core.engine.match import Match
from core.engine.state import State

SCREENER = Bot("strong", 1)
JUDGE = Bot("hard", 2)
SHOWN = 3
SUSPECTS = 8
"""For each seat."""
SMALLEST_LOSS = 0.1


class Decision(Struct, frozen=True):
    state: State
    seat: int
    played: Moves
    move_number: int
    """That of its first move. The moves of all seats count, from 1."""


class Verdict(Struct, frozen=True):
    better: Moves
    loss: float
    """In points of final margin."""


class Mistake(Struct, frozen=True):
    decision: Decision
    better: Moves
    loss: float


class Standing(Struct, frozen=True):
    moves: int
    round: int
    scores: tuple[int, ...]
    """By seat, and last that of a printed opponent who scores."""


def weigh(state: State, played: Moves, bot: Bot) -> Verdict:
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
        self._decisions: list[Decision] = []
        self._read(match)
        self._screened: list[Mistake] = []
        self._suspects: list[Decision] = []
        self._judged: list[Mistake] = []

    def next_job(self) -> tuple[State, Moves, Bot] | None:
        if self._is_screening:
            decision, bot = self._decisions[len(self._screened)], SCREENER
        elif len(self._judged) < len(self._suspects):
            decision, bot = self._suspects[len(self._judged)], JUDGE
        else:
            return None
        return decision.state, decision.played, bot

    def take(self, verdict: Verdict) -> None:
        asked, found = self._suspects, self._judged
        if self._is_screening:
            asked, found = self._decisions, self._screened
        found.append(Mistake(asked[len(found)], verdict.better, verdict.loss))
        if found is self._screened and not self._is_screening:
            worst = (_costliest(self._screened, seat)[:SUSPECTS] for seat in self.seats)
            self._suspects = [mistake.decision for mistakes in worst for mistake in mistakes]

    @property
    def progress(self) -> float:
        """From 0 to 1. Each of the two passes counts as half."""
        if self.next_job() is None:
            return 1.0
        judged = len(self._judged) / max(1, len(self._suspects))
        return (len(self._screened) / len(self._decisions) + judged) / 2

    def mistakes(self, seat: int) -> list[Mistake]:
        """The costliest first."""
        return _costliest(self._judged, seat)[:SHOWN]

    @property
    def _is_screening(self) -> bool:
        return len(self._screened) < len(self._decisions)

    def _read(self, match: Match) -> None:
        # A person does not answer for what a bot played while it held their seat.
        held = {step.seat for step in match.steps if step.by_person}
        states: dict[int, State] = {}
        moves = 0
        for number, step in enumerate(match.steps[1:], 1):
            if number not in states or number + 1 not in states:
                states = match.stretch(number)
            if number in states and number + 1 in states:
                self.standings.append(_standing(states[number], moves))
                if step.seat in self.seats and (step.by_person or step.seat not in held):
                    self._decisions += _decisions(states[number], step, moves + 1)
            else:
                self.is_partial = True
            moves += len(step.moves)
        self.standings.append(_standing(match.state, moves))


def _decisions(state: State, step: Step, first_number: int) -> Iterator[Decision]:
    """A bot's step is a whole turn. It is cut wherever the seat learnt something."""
    seat = state.to_act
    assert seat is not None
    position, played = state.clone(), []
    for number, notation in enumerate(step.moves, 1):
        played.append(position.find_move(notation))
        learnt = any(event.uncovers_for(seat) for event in position.play(played[-1]))
        if learnt or position.turn != state.turn or number == len(step.moves):
            if len(played) > 1 or len(state.legal_moves()) > 1:
                yield Decision(state, seat, tuple(played), first_number + number - len(played))
            state, played = position.clone(), []


def _standing(state: State, moves: int) -> Standing:
    rival = state.rival()
    return Standing(moves, state.round, (*state.scores(), *([rival.score] if rival else [])))


def _costliest(mistakes: Sequence[Mistake], seat: int) -> list[Mistake]:
    own = (m for m in mistakes if m.decision.seat == seat and m.loss >= SMALLEST_LOSS)
    return sorted(own, key=lambda mistake: -mistake.loss)
