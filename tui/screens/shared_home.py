"""Home on a machine that has guests: it also leads to the lobby, and shows who is waited for."""

from tui.old.canvas import Canvas
from tui.screens.home import WIDTH, Entry, HomeScreen
from tui.screens.lobby import LobbyScreen, standing
from tui.screens.table_watcher import Watching
from tui.session import table_summaries as summaries
from tui.session.summaries import title
from tui.text.spans import Text, bold, dim, padded

_KEY = "t"
_LINES = 4
_LEFT = 42


class SharedHomeScreen(HomeScreen, Watching):
    def __init__(self) -> None:
        super().__init__()
        self._tables = self.watcher.lobby.tables()
        self._entries.append(self._lobby_entry())
        has_continue = self._entries[0].game is None
        if any(t.is_own_turn or not (has_continue or t.row.finished) for t in self._tables):
            self._cursor = len(self._entries) - 1

    def _lobby_entry(self) -> Entry:
        note, show = summaries.overview(self._tables), self.fiefdom.show
        return Entry(_KEY, "Tables", note, summaries.LOBBY_ABOUT, lambda: show(LobbyScreen()))

    def tables_changed(self) -> None:
        self._tables = self.watcher.tables
        self._entries[-1] = self._lobby_entry()
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        own = [table for table in self._tables if table.own]
        lines: list[Text] = [[padded(bold(title(t.row)), 9), standing(t)] for t in own]
        if len(lines) > _LINES:
            lines[_LINES - 1 :] = [dim(f"and {len(lines) - _LINES + 1} more under Tables")]
        beside_logo = self.body(canvas).area(_LEFT, 0, WIDTH - _LEFT, _LINES)
        if lines:
            beside_logo.vline(0, 0, max(3, len(lines)))
        beside_logo.write_lines(2, 0, lines)
