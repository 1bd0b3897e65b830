"""Going through a saved game, and playing on from one of its positions."""

from itertools import accumulate
from typing import Any

from msgspec import structs

from core.bots.levels import DEFAULT_LEVEL
from core.engine.log import Line
from core.engine.match import HUMAN, Match, Seat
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


class Replay:
    """A place in a game: the position after its first `count` steps."""

    def __init__(self, session: GameSession) -> None:
        self.session = session
        self.match = match = session.match
        self.count = 1
        self.viewers: list[int | None] = [session.viewer if len(session.here) < 2 else None]
        """Whose view may be shown, the present one first. None is an onlooker's."""
        if match.finished:
            first = next(iter(session.here), 0)
            self.viewers = [(first + n) % len(match.seats) for n in range(len(match.seats))]
        self._moves_after = [0, *accumulate(len(step.moves) for step in match.steps)]
        self._states: dict[int, State] = {}
        rounds = [*(step.round for step in match.steps), match.state.round]
        starts = (n for n in range(2, self.last) if rounds[n] != rounds[n - 1])
        self.round_starts = [1, *starts]

    @property
    def last(self) -> int:
        return len(self.match.steps)

    @property
    def viewer(self) -> int | None:
        return self.viewers[0]

    @property
    def moves(self) -> int:
        """How many have been made."""
        return self._moves_after[self.count]

    @property
    def state(self) -> State | None:
        """None where today's rules do not lead."""
        if self.count not in self._states:
            self._states |= self.match.stretch(self.count)
        return self._states.get(self.count)

    def go_to(self, count: int) -> None:
        self.count = max(1, min(count, self.last))

    def step(self, by: int) -> None:
        """Past any step that shows the viewer nothing."""
        self.go_to(self.count + by)
        while 1 < self.count < self.last and not self.latest_lines():
            self.go_to(self.count + by)

    def next_round(self) -> None:
        self.go_to(next((n for n in self.round_starts if n > self.count), self.last))

    def previous_round(self) -> None:
        self.go_to(next((n for n in reversed(self.round_starts) if n < self.count), 1))

    def change_view(self) -> None:
        self.viewers.append(self.viewers.pop(0))

    def latest_lines(self) -> list[Line]:
        """Those of the step that led here."""
        step = self.match.steps[self.count - 1]
        return [line for line in step.lines if line.visible_to(self.viewer)]

    def story(self, since: int = 0, whole: bool = False) -> list[Passage]:
        return story(self.match, self.viewer, self.session.names, since, self.count, whole)

    def scene(self) -> Scene[Any]:
        """Where there is no position, that of the nearest one before."""
        known = max((count for count in self.match.kept if count <= self.count), default=None)
        state = self.state or (self.match.kept[known] if known else self.match.state)
        return structs.replace(
            self.session.scene(),
            game=state.seen_by(self.viewer),
            viewer=self.viewer,
            touched=frozenset(),
            chosen=frozenset(),
            preview=NO_PREVIEW,
        )


def play_on(library: Library, session: GameSession, state: State, seat: int | None) -> SavedGame:
    """A new practice game from one of the session's positions, as `seat` saw it.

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
    return library.add(match)
