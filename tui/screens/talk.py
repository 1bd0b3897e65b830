"""Talk, in a box in front of the table or the lobby, so that no key reaches a menu."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Input, Static

from saves.errors import SaveError
from saves.hosting.talk import LONGEST_MESSAGE, Talk
from tui.screens.dialogs import Dialog
from tui.session.talk import LIMITS, SILENCE, with_time
from tui.text.spans import Text, dim, warning, wrapped
from tui.widgets.palette import palette_of

_POLL_SECONDS = 0.2
_WIDTH = 64


class TalkDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "send", "send", key_display="Enter", priority=True),
        Binding("up", "scroll_by(-1)", "scroll", key_display="↑↓", priority=True),
        Binding("escape", "dismiss", "close", key_display="Esc", priority=True),
    ]

    def __init__(self, talk: Talk) -> None:
        super().__init__(f"Talk {talk.place}", [[dim(SILENCE), " ", dim(LIMITS)]])
        self._talk = talk
        self._lines: list[Text] = []
        self._last = 0
        self._input = Input(max_length=LONGEST_MESSAGE, compact=True, id="default")
        self._input.cursor_blink, self._input.placeholder = False, "Type a message"

    def buttons(self) -> ComposeResult:
        yield self._input

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).anchor()
        self.set_interval(_POLL_SECONDS, self._listen)
        self._listen()

    def action_send(self) -> None:
        """What is refused stays in the field."""
        refusal = ""
        try:
            self._talk.say(self._input.value)
            self._input.clear()
        except SaveError as error:
            refusal = str(error)
        subtitle = palette_of(self).rich(warning(refusal), in_border=True) if refusal else ""
        self.query_one("#box").border_subtitle = subtitle
        self.query_one(VerticalScroll).anchor()
        self._listen()

    def _listen(self) -> None:
        if new := self._talk.messages(after=self._last):
            self._last = new[-1].number
            self._lines += [line for each in new for line in wrapped(with_time(each), _WIDTH)]
            paragraph = palette_of(self).paragraph(self._lines)
            self.query_one("VerticalScroll Static", Static).update(paragraph)
            self._talk.mark_read(new[-1])
