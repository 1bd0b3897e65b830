"""A match that is played like a saved one, and kept nowhere."""

from core.engine.match import Match
from core.version import VERSION
from saves.game import SavedGame
from saves.storage.codec import Stored


class ScratchGame(SavedGame):
    """It is in no list and no record. Any other position may be put in `match`."""

    def __init__(self, match: Match) -> None:
        self.trouble = ""
        self._rescued = None
        self._adopt(Stored(0, 0, match, (VERSION,)))

    def refresh(self) -> bool:
        return False

    def _commit(self, match: Match) -> None:
        self.match = match
