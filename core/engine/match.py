"""A game in progress: a state with its seats, its log and undo."""

from collections.abc import Container, Iterator, Sequence
from typing import Self

from msgspec import Struct, structs

from core.engine.events import Event
from core.engine.log import Line, Step, tell
from core.engine.moves import IllegalMove, Move
from core.engine.state import State

HUMAN = "human"


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    kind: str = HUMAN
    """`human`, or a bot level."""

    @property
    def is_person(self) -> bool:
        return self.kind == HUMAN


class CannotUndo(Exception):
    """The message says why not."""


class Match(Struct, kw_only=True):
    """Its states are never changed in place: each step or undo puts a new one in `state`."""

    seats: tuple[Seat, ...]
    seed: int
    state: State
    steps: list[Step]
    kept: dict[int, State]
    """Earlier states, by the number of steps that led to them."""
    take_backs: int = 0
    hints: int = 0
    practice: bool = False
    guided: bool = False
    """A practice game with a coach."""
    resigned: int | None = None
    """The seat that gave the game up."""

    @classmethod
    def begin(cls, state: State, seats: Sequence[Seat], seed: int, practice: bool = False) -> Self:
        """Start from a new game, or from any other position."""
        opening = Step(
            None, state.round, lines=tell(getattr(state, "events", ()), state.components)
        )
        match = cls(
            seats=tuple(seats),
            seed=seed,
            state=state,
            steps=[opening],
            kept={1: state},
            practice=practice,
        )
        match._play_forced_moves()
        return match

    @property
    def to_act(self) -> int | None:
        return self.state.to_act if self.resigned is None else None

    @property
    def finished(self) -> bool:
        return self.to_act is None

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def move_count(self) -> int:
        return sum(len(step.moves) for step in self.steps)

    def copy(self) -> Self:
        return structs.replace(self, steps=self.steps.copy(), kept=self.kept.copy())

    def play(self, moves: Sequence[Move | str]) -> None:
        """Play a step for the seat to act, whole or not at all, then any moves with no choice."""
        if self.finished:
            raise IllegalMove("The game has ended.")
        if not moves:
            raise IllegalMove("A step needs at least one move.")
        self._record(moves, forced=False)
        self._play_forced_moves()

    def resign(self, seat: int) -> None:
        self.resigned = seat

    def keep_state(self) -> None:
        """Make the present state one that undo and replay can run forward from."""
        self.kept[len(self.steps)] = self.state

    def lines(self, seat: int | None, since: int = 0) -> Iterator[Line]:
        """The log as `seat` may read it, from step number `since` on."""
        for step in self.steps[since:]:
            yield from (line for line in step.lines if line.visible_to(seat))

    def last_choice(self, seat: int | None, but: Container[int] = ()) -> int | None:
        """The number of the seat's latest step that held a choice, leaving out those in `but`."""
        for number in range(len(self.steps) - 1, 0, -1):
            step = self.steps[number]
            if step.seat == seat and not step.forced and number not in but:
                return number
        return None

    def undo_is_free(self, seat: int) -> bool:
        """Whether the seat has learnt nothing, and nobody else has moved, since its last choice."""
        number = self.last_choice(seat)
        return number is not None and not any(
            seat in step.uncovered_for or (step.by_person and step.seat != seat)
            for step in self.steps[number:]
        )

    def undo(self, seat: int) -> None:
        """Return to the seat's last choice. Unless that is free, it counts as a take-back."""
        number = self.last_choice(seat)
        if number is None:
            raise CannotUndo("There is nothing to undo yet.")
        earlier = self.state_after(number)
        if earlier is None:
            raise CannotUndo("That move was made under an earlier release's rules, so it stands.")
        self.take_backs += not self.undo_is_free(seat)
        self.state = earlier
        self.resigned = None
        del self.steps[number:]
        self.kept = {count: state for count, state in self.kept.items() if count <= number}

    def state_after(self, count: int) -> State | None:
        """The state after the first `count` steps, or None if today's rules do not lead there."""
        return self.stretch(count).get(count)

    def stretch(self, count: int) -> dict[int, State]:
        """The states from the kept one at or before `count` steps up to the next kept one.

        They are worked out by playing the steps again. If that does not end in the next kept
        state, a rule has changed since, and only the kept state itself is given.
        """
        known = {**self.kept, len(self.steps): self.state}
        start = max((number for number in known if number <= count), default=None)
        if start is None:
            return {}
        end = min((number for number in known if number > start), default=start)
        states = {start: known[start]}
        try:
            for number in range(start, end):
                states[number + 1] = state = states[number].clone()
                for move in self.steps[number].moves:
                    state.apply(move)
        except IllegalMove:
            return {start: known[start]}
        return states if states[end] == known[end] else {start: known[start]}

    def _record(self, moves: Sequence[Move | str], forced: bool) -> None:
        before, state = self.state, self.state.clone()
        seat = before.to_act
        assert seat is not None
        events: list[Event] = []
        notations = []
        for move in moves:
            if state.to_act != seat:
                raise IllegalMove("A step holds the moves of one seat only.")
            legal = state.find_move(move)
            notations.append(str(legal))
            events += state.play(legal)
        self.state = state
        self.steps.append(
            Step(
                seat,
                before.round,
                tuple(notations),
                tell(events, state.components),
                forced,
                by_person=self.seats[seat].is_person and not forced,
                uncovered_for=tuple(
                    viewer
                    for viewer in range(len(self.seats))
                    if any(event.uncovers_for(viewer) for event in events)
                ),
                turn=before.turn,
            )
        )
        if state.round != before.round:
            self.keep_state()

    def _play_forced_moves(self) -> None:
        while len(moves := self.state.legal_moves()) == 1 and not self.state.is_stop():
            self._record(moves, forced=True)
