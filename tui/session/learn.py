"""Learn: each game's course of lessons, which ends in its guided game, and its rules."""

from collections.abc import Sequence
from typing import NamedTuple

from core.engine.info import GameInfo
from core.games import GAMES
from saves.library import Library
from tui.session.covers import cover_for, first_game

INTRODUCTION = (
    "Each lesson takes two or three minutes and has one small goal. After the last comes a real "
    "game with a coach. None of it counts in your records."
)
GUIDED = "In this real game a coach gives tips, and offers to take back blunders."
RULES = "Every action, card and ruling, with a search in English and German."


class Course(NamedTuple):
    """It imports none of the game's code, so Home can show it."""

    info: GameInfo
    length: int
    finished: frozenset[int]
    """Lessons count from 1."""

    @property
    def next_lesson(self) -> int | None:
        """None once all are finished."""
        return next((n for n in range(1, self.length + 1) if n not in self.finished), None)

    @property
    def progress(self) -> str:
        if not self.finished:
            return f"{self.length} lessons" if self.length else "a guided game"
        if self.next_lesson is None:
            return f"all {self.length} lessons done"
        return f"{len(self.finished)} of {self.length} lessons done"

    @property
    def next_step(self) -> list[str]:
        """In ever fewer words."""
        title, number = self.info.title, self.next_lesson
        if number is None:
            return [f"Next: {title}, the guided game", f"{title}, guided game", "guided game"]
        return [f"Next: {title}, lesson {number} of {self.length}", f"{title}, lesson {number}"]


def courses(library: Library) -> list[Course]:
    return _courses(library.lessons.finished())


def current_course(library: Library) -> Course | None:
    """The one last studied, until its guided game is begun; then another with lessons left."""
    finished = library.lessons.finished()
    by_game = {course.info.name: course for course in _courses(finished)}
    studied = [game for game, _ in reversed(finished) if game in by_game]
    if studied and not library.has_guided_game(studied[0]):
        return by_game[studied[0]]
    in_order = (by_game[game] for game in [*studied, first_game(), *by_game])
    return next((course for course in in_order if course.next_lesson), None)


def _courses(finished: Sequence[tuple[str, int]]) -> list[Course]:
    found = []
    for name, info in GAMES.items():
        length = cover_for(name).lessons
        done = frozenset(n for n in range(1, length + 1) if (name, n) in finished)
        found.append(Course(info, length, done))
    return found
