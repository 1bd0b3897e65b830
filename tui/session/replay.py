"""Going through a saved game, and playing on from one of its positions."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from msgspec import Struct, structs

from core.bots.levels import DEFAULT_LEVEL
from core.engine.log import Line, Step
from core.engine.match import HUMAN, Match, Seat
from core.engine.moves import Move
from core.engine.state import State
from core.games import fresh_seed
from saves.errors import SaveError
from saves.game import SavedGame
from saves.library import Library
from tui.session.game import GameSession
from tui.session.limits import why_sealed
from tui.session.preview import NO_PREVIEW
from tui.session.scene import Scene
from tui.session.story import Passage, story
from tui.session.wording import who
from tui.text.spans import Text


class Entry(Struct, frozen=True):
    """A move in the list of moves, with all that follows it up to the next choice."""

    count: int
    """How many steps came before it."""
    text: Text
    sequel: Sequence[Passage] = ()


class Replay:
    """A place in a game: the position after its first `count` steps, before the next choice."""

    def __init__(self, session: GameSession) -> None:
        self.session = session
        self.match = match = session.match
        self.viewers: list[int | None] = [session.viewer if len(session.here) < 2 else None]
        """Whose view may be shown, the present one first. None is an onlooker's."""
        if match.finished:
            first = next(iter(session.here), 0)
            self.viewers = [(first + n) % len(match.seats) for n in range(len(match.seats))]
        self._moves_after = [0, *accumulate(len(step.moves) for step in match.steps)]
        self._states: dict[int, State] = {}
        self._entries: dict[int | None, list[Entry]] = {}
        choices = (n for n, step in enumerate(match.steps) if n and not step.forced)
        self.stops = [*choices, self.last]
        """The counts at which somebody had a choice, and the last."""
        self.count = self.stops[0]
        rounds = {n: self.round_at(n) for n in reversed(self.stops[:-1])}
        self.round_starts = sorted({round_: n for n, round_ in rounds.items()}.values())

    @property
    def last(self) -> int:
        return len(self.match.steps)

    @property
    def place(self) -> int:
        """Among the stops."""
        return self.stops.index(self.count)

    @property
    def viewer(self) -> int | None:
        return self.viewers[0]

    @property
    def next_step(self) -> Step | None:
        return self.match.steps[self.count] if self.count < self.last else None

    @property
    def state(self) -> State | None:
        return self.state_at(self.count)

    def state_at(self, count: int) -> State | None:
        """None where today's rules do not lead."""
        if count not in self._states:
            self._states |= self.match.stretch(count)
        return self._states.get(count)

    def round_at(self, count: int) -> int:
        return self.match.steps[count].round if count < self.last else self.match.state.round

    def number_at(self, count: int) -> int:
        """That of the move which comes next. The moves of all seats count, from 1."""
        return self._moves_after[count] + 1

    def go_to(self, count: int) -> None:
        """To that stop, or the one before it."""
        self.count = self.stops[max(0, bisect_right(self.stops, count) - 1)]

    def stop_after(self, by: int) -> int:
        """So many choices later, or earlier if it is below 0."""
        return self.stops[max(0, min(self.place + by, len(self.stops) - 1))]

    def step(self, by: int) -> None:
        self.count = self.stop_after(by)

    def next_round(self) -> None:
        self.go_to(next((n for n in self.round_starts if n > self.count), self.last))

    def previous_round(self) -> None:
        self.go_to(next((n for n in reversed(self.round_starts) if n < self.count), 1))

    def change_view(self) -> None:
        self.viewers.append(self.viewers.pop(0))

    def view_from(self, seat: int) -> None:
        while seat in self.viewers[1:]:
            self.change_view()

    def story(self) -> list[Passage]:
        """All of it, up to here."""
        return story(self.match, self.viewer, self.session.names, 0, self.count, whole=True)

    def entries(self) -> list[Entry]:
        """One for each stop, as the viewer may read them."""
        if self.viewer not in self._entries:
            moves = map(self._entry, self.stops, self.stops[1:])
            end = Entry(self.last, "The end." if self.match.finished else "The game stands here.")
            self._entries[self.viewer] = [*moves, end]
        return self._entries[self.viewer]

    def scene(self, state: State | None) -> Scene[Any]:
        """Where there is no position, that of the nearest one before."""
        known = max((count for count in self.match.kept if count <= self.count), default=None)
        state = state or (self.match.kept[known] if known else self.match.state)
        return structs.replace(
            self.session.scene(),
            game=state.seen_by(self.viewer),
            viewer=self.viewer,
            touched=frozenset(),
            chosen=frozenset(),
            preview=NO_PREVIEW,
        )

    def _entry(self, count: int, until: int) -> Entry:
        match, names, seat = self.match, self.session.names, self.match.steps[count].seat or 0
        told = story(match, self.viewer, names, count, until)
        if told and told[0].seat == seat:
            return Entry(count, told[0].text, told[1:])
        whole = story(match, self.viewer, names, count, count + 1, whole=True)
        if whole and whole[0].seat == seat:
            return Entry(count, whole[0].text, told)
        return Entry(count, [who(seat, names[seat]), " made a choice."], told)


def play_on(
    library: Library,
    session: GameSession,
    state: State,
    seat: int | None,
    moves: Sequence[Move] = (),
) -> SavedGame:
    """A new practice game from one of the session's positions, as `seat` saw it, and `moves`.

    An unfinished game must not be spoilt, so all that the seat could not know is dealt afresh.
    """
    if reason := why_sealed(session.saved):
        raise SaveError(reason)
    source = session.match
    seed = source.seed if source.finished else fresh_seed()
    state = state.clone() if source.finished else state.redeal(seat, seed)
    state.events = []
    people = session.here or [seat or 0]
    seats = [
        Seat(old.name, HUMAN if number in people else DEFAULT_LEVEL if old.is_person else old.kind)
        for number, old in enumerate(source.seats)
    ]
    match = Match.begin(state, seats, seed, practice=True)
    origin = f"Practice from game {session.saved.id}"
    match.steps[0] = structs.replace(match.steps[0], lines=(Line(origin),))
    if moves:
        match.play(moves)
    return library.add(match)
