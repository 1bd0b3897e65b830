"""A row of a form: a label with choices, a text field, or a button."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.text import Text as RichText
from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from core.engine.marks import Mark
from tui.session.settings import OFF, Choice
from tui.text.layout import beside, block_width, flowed
from tui.text.spans import Span, Text, chip, dim, spans, width_of, wrapped
from tui.widgets.control import ROW_MARGIN, Control, row_line
from tui.widgets.palette import palette_of

_LABEL_WIDTH = 20
_NARROWEST_NOTE = 30


class Entry(NamedTuple):
    """A line of text that the user may type."""

    text: str
    accept: Callable[[str], None]
    """Raises `SetupError` with a sentence if the text will not do."""
    placeholder: str = ""


class Field(NamedTuple):
    label: Text
    about: Text
    choices: Sequence[Choice] = ()
    value: str = ""
    pick: Callable[[str], None] | None = None
    entry: Entry | None = None
    """With choices too, it stands in the label, and Enter opens it."""
    press: Callable[[], object] | None = None
    note: Text = ""
    """After the choices."""


class FormRow(Control, can_focus=True):
    """It is hidden while `source` gives no field. With `longest`, it has a text field."""

    class Picked(Message):
        def __init__(self, row: "FormRow", value: str) -> None:
            super().__init__()
            self.row, self.value = row, value

    def __init__(
        self, source: Callable[[], Field | None], longest: int = 0, key: str = "", classes: str = ""
    ) -> None:
        super().__init__(classes=classes)
        self.source, self.key = source, key
        self.field = source()
        self.input: Input | None = None
        if longest:
            self.input = Input(max_length=longest, compact=True)
            self.input.cursor_blink = False
        self._shown: object = None

    def compose(self) -> ComposeResult:
        if self.input:
            yield self.input

    @property
    def count(self) -> int:
        return 0 if self.field is None else 1

    @property
    def focus_target(self) -> Widget:
        return self.input if self.input and self.field and not self.field.choices else self

    @property
    def is_edited(self) -> bool:
        entry = self.field and self.field.entry
        return bool(self.input and entry and self.input.value != entry.text)

    def place_of(self, key: str) -> int | None:
        return 0 if key == self.key else None

    def about(self, place: int) -> Text:
        return self.field.about if self.field else ""

    def turn(self, by: int) -> None:
        if (field := self.field) and field.pick:
            values = [choice.value for choice in field.choices]
            field.pick(values[(values.index(field.value) + by) % len(values)])

    def choose(self) -> None:
        if self.input and self.screen.focused is self.input:
            self.finish()
            self.screen.set_focus(self.focus_target)
        elif self.input:
            self.screen.set_focus(self.input)
            self.input.select_all()
        elif self.field and self.field.press:
            self.field.press()
        else:
            self.turn(1)

    def finish(self) -> None:
        if self.input and self.field and self.field.entry and self.is_edited:
            self.field.entry.accept(self.input.value)
            self.update()
            self.revert()

    def revert(self) -> None:
        if self.input and self.field and self.field.entry:
            self.input.value = self.field.entry.text
            self.input.placeholder = self.field.entry.placeholder

    def update(self) -> None:
        """Take in the field as it now stands. What is being typed stays."""
        self.field = field = self.source()
        self.display = field is not None
        if self.screen.focused is not self.input:
            self.revert()
        shown = field and (field.label, field.choices, field.value, field.note), self.key
        if (shown, self.app.theme) != self._shown:
            self._shown = shown, self.app.theme
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> RichText:
        width = self.size.width
        return palette_of(self).paragraph(
            row_line(line, self.key, width, self.has_cursor, y == 0)
            for y, line in enumerate(self._lines(width))
        )

    def on_click(self, event: events.Click) -> None:
        if event.widget is not self:
            return
        lines, x = self._lines(self.size.width), ROW_MARGIN
        for span in spans(lines[event.y]) if event.y < len(lines) else ():
            if span.mark and x <= event.x < x + width_of(span):
                self.post_message(self.Picked(self, str(span.mark)))
                return
            x += width_of(span)
        self.post_message(self.Clicked(self, at_once=bool(self.field and self.field.press)))

    def on_enter(self) -> None:
        self.post_message(self.Pointed(self.about(0)))

    def _lines(self, width: int) -> list[Text]:
        field = self.field
        if field is None:
            return []
        room = max(_NARROWEST_NOTE, width - ROW_MARGIN - _LABEL_WIDTH)
        words = [
            chip(choice.label, "dim" if choice.value == OFF else "accent", Mark(choice.value))
            if choice.value == field.value
            else dim(f" {choice.label} ")._replace(mark=Mark(choice.value))
            for choice in field.choices
        ]
        values = flowed(words, room, gap=0)
        used = block_width(values) + 1
        if field.note and room - used >= _NARROWEST_NOTE:
            values = beside([values, wrapped(field.note, room - used)])
        label = Span(field.label, "bold") if isinstance(field.label, str) else field.label
        return beside([[label], values], [_LABEL_WIDTH], gap=0)
