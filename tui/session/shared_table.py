"""A live table with company: it hears the talk, and notices when the table is closed."""

from tui.session.bots import Think
from tui.session.game import GameSession
from tui.session.live_table import LiveTable
from tui.session.menu import Command
from tui.session.shared_game import SharedSession
from tui.session.talk import Inbox, unread_mark
from tui.session.watching import WatchingSession
from tui.text.spans import Text, dim


class SharedLiveTable(LiveTable):
    def __init__(self, session: SharedSession | WatchingSession, think: Think, pace: str) -> None:
        super().__init__(session, think, pace)
        self.why_closed = session.saved.why_closed
        self.inbox = Inbox(session.saved.talk) if isinstance(session, SharedSession) else None
        self._listen()

    def mark(self) -> Text:
        """A shared table is always saved, so that mark can give way."""
        if self.inbox is None:
            return dim("watching")
        return unread_mark(self.inbox.unread) or super().mark()

    def catch_up(self) -> None:
        super().catch_up()
        if self._listen():
            self.view.redraw()
        if self.why_closed():
            self.view.carry_out(Command.CLOSED)

    def _listen(self) -> bool:
        if self.inbox is None:
            return False
        before, said = self.inbox.unread, self.inbox.look()
        self.message = said or self.message
        return bool(said) or self.inbox.unread != before


def live_table(session: GameSession, think: Think, pace: str, ponder: Think) -> LiveTable:
    if session.match.guided:
        from tui.session.guided_table import GuidedTable

        return GuidedTable(session, think, pace, ponder)
    if isinstance(session, SharedSession | WatchingSession):
        return SharedLiveTable(session, think, pace)
    return LiveTable(session, think, pace)
