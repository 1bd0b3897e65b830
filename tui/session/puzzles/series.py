"""The order in which puzzles are set: the player's own mistakes first, then the shipped ones."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import msgspec

from core.bots.strategy import Moves
from core.engine.moves import IllegalMove
from core.engine.state import State
from core.engine.words import SetupError
from core.games import GAMES
from saves.library import Library
from saves.puzzles import OwnPuzzle
from tui.session.choices import first_row
from tui.session.covers import first_game
from tui.session.puzzles.mistakes import Scout
from tui.session.puzzles.progress import Progress
from tui.session.puzzles.puzzle import Puzzle, moves_in, shipped


class Problem(NamedTuple):
    """A puzzle as today's rules read it."""

    puzzle: Puzzle
    state: State
    plan: Moves
    row: Moves
    missed_by: Moves


def problem_of(puzzle: Puzzle, components: object) -> Problem | None:
    """None if a rule has changed so that it no longer works."""
    with suppress(ValueError, IllegalMove):
        state = puzzle.state(components)
        plan = moves_in(state, puzzle.answer)
        if row := first_row(state, plan):
            return Problem(puzzle, state, plan, row, moves_in(state, puzzle.missed_by))
    return None


class Series:
    """One sitting at the puzzles."""

    def __init__(self, library: Library, game: str = "") -> None:
        self.library = library
        self.game, self.grade = game, ""
        """Each is empty for any."""
        self.scout = Scout(library)
        self._passed_over: set[str] = set()

    def pass_over(self, puzzle: Puzzle) -> None:
        self._passed_over.add(puzzle.id)

    def next(self) -> Problem:
        """Raises `SetupError` if the chosen game has none."""
        for is_first_round in (True, False):
            for problem in self._in_order(Progress(self.library)):
                if problem:
                    return problem
            if is_first_round:
                self._passed_over.clear()
        raise SetupError(f"{GAMES[self.game or first_game()].title} has no puzzles yet")

    def _in_order(self, progress: Progress) -> Iterator[Problem | None]:
        """What is due; then what was missed a moment ago; then what was solved longest ago."""
        own = [p for p in progress.own if self.game in ("", p.game) and not self.grade]
        own = [p for p in own if p.id not in self._passed_over]
        yield from (self._own(p) for p in own if progress.is_due(p.id))
        rest = []
        for game in self._games():
            puzzles = [p for p in shipped(game).puzzles if self.grade in ("", p.grade)]
            for puzzle in (p for p in puzzles if p.id not in self._passed_over):
                if progress.is_due(puzzle.id):
                    yield problem_of(puzzle, shipped(game).components)
                rest.append((game, puzzle))
        yield from map(self._own, sorted(own, key=lambda p: progress.last_tried(p.id)))
        rest.sort(key=lambda e: (progress.is_solved(e[1].id), progress.last_tried(e[1].id)))
        yield from (problem_of(puzzle, shipped(game).components) for game, puzzle in rest)

    def _games(self) -> list[str]:
        """The one that was played last is one that the player knows."""
        if self.game:
            return [self.game]
        played = [row.game for row in self.library.games(limit=1)]
        return list(dict.fromkeys([*played, first_game(), *GAMES]))

    def _own(self, own: OwnPuzzle) -> Problem | None:
        end = self.library.last_position(own.game_id)
        with suppress(msgspec.MsgspecError):
            puzzle = msgspec.json.decode(self.library.puzzles.read(own), type=Puzzle)
            return problem_of(puzzle, end.components) if end else None
        return None
