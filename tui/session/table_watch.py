"""Keeping up with a player's shared tables, whichever screen they are on."""

import time
from collections.abc import Sequence
from functools import partial

from saves.crash import write_crash_report
from saves.errors import SaveError
from saves.hosting.lobby import Lobby
from saves.hosting.players import introduce
from saves.hosting.presence import is_connected, is_hosting
from saves.hosting.shared_game import SharedGame
from saves.hosting.table import Table
from saves.library import Library
from tui.session.bots import BotTurn

POLL_SECONDS = 0.05
BOT_PAUSE = 0.3
"""Leaves each move on show for a moment."""
GRACE = 2.0
"""How long a bot's move is left to the first connected player before the others work on it too."""
_SECONDS_UNTIL_ANOTHER_TRY = 5


class Watch:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.lobby = Lobby(library)
        self.tables: list[Table] = []
        self._since: dict[tuple[int, int], float] = {}
        """When each revision that waits for a bot was first seen."""
        self._leading: set[int] = set()
        """The tables whose last bot move came from here."""
        if library.player or is_hosting():
            library.presence.attend()
            introduce(library.owner, self.lobby.name)
        self.look()

    def look(self) -> list[Table]:
        """Read `tables` again. Returns those at which the turn has just become this player's."""
        before = {table.id for table in self.tables if table.is_own_turn}
        self.tables = self.lobby.tables()
        waiting = [(table.id, table.revision) for table in self.tables if table.waits_for_bot]
        self._since = {key: self._since.get(key, time.monotonic()) for key in waiting}
        return [table for table in self.tables if table.is_own_turn and table.id not in before]

    def next_bot_turn(self) -> BotTurn | None:
        """For `play_bots`. Call `look` first."""
        game = self._bot_due()
        if game is None:
            return None
        return BotTurn(game.match, partial(self._play, game), partial(self._give_up, game))

    def _bot_due(self) -> SharedGame | None:
        """A game whose bot this process should move now."""
        pause = 0 if self._library.settings.pace == "instant" else BOT_PAUSE
        waiting = [table for table in self.tables if table.waits_for_bot]
        for table in sorted(waiting, key=lambda table: self._since[table.id, table.revision]):
            waited = time.monotonic() - self._since[table.id, table.revision]
            if waited < pause or (waited < GRACE and not self._goes_first(table)):
                continue
            try:
                game = self.lobby.load(table.id)
            except SaveError:
                self._put_off(table.id, table.revision)
            else:
                if game.revision == table.revision:
                    return game
        return None

    def _play(self, game: SharedGame, moves: Sequence[str]) -> None:
        """Of the processes that have worked it out, the first to write counts."""
        revision = game.revision
        try:
            game.play_for_bot(moves)
            self._leading.add(game.id)
        except SaveError:
            self._leading.discard(game.id)
            self._put_off(game.id, revision)

    def _give_up(self, game: SharedGame, error: Exception) -> None:
        """A bot that fails must not end the session of everyone who sits with it."""
        write_crash_report(error)
        self._since[game.id, game.revision] = float("inf")

    def _put_off(self, table_id: int, revision: int) -> None:
        self._since[table_id, revision] = time.monotonic() + _SECONDS_UNTIL_ANOTHER_TRY

    def _goes_first(self, table: Table) -> bool:
        first = next((s for s in table.sitters if s == table.own or is_connected(s.player)), None)
        return table.id in self._leading or first == table.own
