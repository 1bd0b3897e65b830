"""Which puzzles are due. Home asks too, so nothing here loads a game or a set."""

import time

from core.engine.words import count
from core.games import GAMES
from saves.library import Library
from saves.puzzles import OwnPuzzle

ABOUT = "One decision, with one clearly best move: from your own games, or from the bots'."
PUZZLES_BETWEEN = 3
SECONDS_BETWEEN = 60 * 60
"""A puzzle that was missed waits for so many others, or for so long."""


class Progress:
    def __init__(self, library: Library) -> None:
        self._attempts = library.puzzles.attempts()
        self._latest = max((attempt.number for attempt in self._attempts.values()), default=0)
        self.own: list[OwnPuzzle] = [p for p in library.puzzles.own() if not self.is_solved(p.id)]
        """The player's mistakes that are still to be put right."""

    def is_solved(self, puzzle: str) -> bool:
        return puzzle in self._attempts and self._attempts[puzzle].solved

    def last_tried(self, puzzle: str) -> int:
        """The higher the later, and 0 if never."""
        return self._attempts[puzzle].number if puzzle in self._attempts else 0

    def is_due(self, puzzle: str) -> bool:
        attempt = self._attempts.get(puzzle)
        if attempt is None or attempt.solved:
            return attempt is None
        has_rested = abs(time.time() - attempt.tried_at) >= SECONDS_BETWEEN
        return has_rested or self._latest - attempt.number >= PUZZLES_BETWEEN

    def home_notes(self) -> list[str]:
        """Ever shorter."""
        if due := next((puzzle for puzzle in self.own if self.is_due(puzzle.id)), None):
            title = GAMES[due.game].title
            return [f"find the move you missed in {title}", f"your slip in {title}", "your own"]
        if solved := sum(attempt.solved for attempt in self._attempts.values()):
            return [f"{count(solved, 'puzzle')} solved", f"{solved} solved"]
        return ["find the best move"]
