"""A game at a shared table, for someone who has no seat at it."""

from contextlib import suppress

from core.engine.match import Match
from saves.errors import SaveError
from saves.game import SavedGame
from saves.hosting.table import Refused, find_table

ONLY_WATCHING = "You are only watching."


class WatchedGame(SavedGame):
    def why_closed(self) -> str:
        with suppress(SaveError):
            table = self._store.read(lambda db: find_table(db, self.id, self._owner), hasty=True)
            if table is None:
                return "Its players have abandoned it."
            if table.is_private:
                return "Its players have made it private."
        return ""

    def refresh(self) -> bool:
        return not self.why_closed() and super().refresh()

    def _commit(self, match: Match) -> None:
        raise Refused(ONLY_WATCHING)
