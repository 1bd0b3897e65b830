"""What every screen shares."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, cast

from textual import events, on
from textual.binding import Binding, BindingType
from textual.screen import Screen

if TYPE_CHECKING:
    from saves.hosting.talk import Talk
    from tui.app import Fiefdom


class FiefdomScreen(Screen[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help", "help", key_display="?"),
        Binding("q,Q,escape", "leave", "close", key_display="q"),
    ]

    HELP: ClassVar[str] = ""
    """What `?` says first, with a blank line between paragraphs."""

    table_id = 0
    """The shared table that it is at, if any."""

    @property
    def fiefdom(self) -> Fiefdom:
        return cast("Fiefdom", self.app)

    @property
    def awaits_layout(self) -> bool:
        """Whether its widgets have yet to take their new sizes, which the next key may go by."""
        return False

    @on(events.ScreenResume)
    def _keep_fresh_styles(self, event: events.ScreenResume) -> None:
        """A screen that opens for the first time has only just been given them."""
        if not self.stack_updates:
            event.refresh_styles = False

    def say(self, message: str) -> None:
        self.notify(message, markup=False)

    def tables_changed(self) -> None:
        """A shared table has changed. Also called every few seconds, as people come and go."""

    def open_talk(self, talk: Talk) -> None:
        from tui.screens.talk import TalkDialog

        self.app.push_screen(TalkDialog(talk), lambda _: self.tables_changed())

    def action_leave(self) -> None:
        self.fiefdom.close(self)

    def action_help(self) -> None:
        from tui.screens.help import general_help

        self.app.push_screen(general_help(self))
