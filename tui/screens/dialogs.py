"""Dialogs: a box in front of whichever screen is open."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from tui.text.spans import Text, printable
from tui.widgets.key_bar import KeyBar
from tui.widgets.palette import palette_of

Answer = TypeVar("Answer")


class Dialog(ModalScreen[Answer], inherit_bindings=False):
    CSS_PATH = "dialogs.tcss"
    AUTO_FOCUS = "#default"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "scroll_by(-1)", show=False, priority=True),
        Binding("down,j", "scroll_by(1)", show=False, priority=True),
        Binding("pageup", "scroll_by(-10)", show=False, priority=True),
        Binding("pagedown", "scroll_by(10)", show=False, priority=True),
    ]

    def __init__(self, heading: str, texts: Sequence[Text]) -> None:
        super().__init__()
        self.heading, self.texts = heading, texts

    def buttons(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        palette = palette_of(self)
        with Vertical(id="box", classes="framed") as box:
            box.border_title = palette.rich(self.heading, in_border=True)
            with VerticalScroll(can_focus=False):
                yield from (Static(palette.rich(text)) for text in self.texts if text)
            yield Horizontal(*self.buttons())
        yield KeyBar()

    def action_scroll_by(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False, immediate=True)


class Notice(Dialog[None]):
    """Paragraphs to read."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,escape,q,Q,space", "dismiss", "close", key_display="Enter", priority=True),
    ]

    def buttons(self) -> ComposeResult:
        yield _button("Close", id="default")

    def on_button_pressed(self) -> None:
        self.dismiss()


class Confirm(Dialog[bool]):
    """`yes` and `no` are the buttons' words. It starts on No, so a double Enter does no harm.

    The answer goes to the callback: `app.push_screen(Confirm(...), callback)`.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "choose", "choose", key_display="Enter", priority=True),
        Binding("y,Y,1,ampersand", "dismiss(True)", "yes", key_display="y", priority=True),
        Binding("n,N,2,é,q,Q,escape", "dismiss(False)", "no", key_display="n", priority=True),
        Binding("left,right,up,down,h,j,k,l,tab,shift+tab", "other", show=False, priority=True),
    ]

    def __init__(self, question: Text, yes: str = "Yes", no: str = "No") -> None:
        super().__init__("Are you sure?", [question])
        self._yes, self._no = _button(yes), _button(no, id="default")

    def buttons(self) -> ComposeResult:
        yield from (self._yes, self._no)

    def action_other(self) -> None:
        self.set_focus(self._no if self.focused is self._yes else self._yes)

    def action_choose(self) -> None:
        self.dismiss(self.focused is self._yes)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button is self._yes)


class Question(Dialog[str]):
    """One line to type. Esc answers with nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "answer", "done", key_display="Enter", priority=True),
        Binding("escape", "dismiss('')", "cancel", key_display="Esc", priority=True),
    ]

    def __init__(self, heading: str, question: Text, longest: int) -> None:
        super().__init__(heading, [question])
        self._input = Input(max_length=longest, compact=True, id="default")
        self._input.cursor_blink = False

    def buttons(self) -> ComposeResult:
        yield self._input

    def action_answer(self) -> None:
        self.dismiss(self._input.value)


def _button(label: str, id: str | None = None) -> Button:
    return Button(Content(printable(label)), compact=True, id=id)
