"""A screen of fields, one to a row: choices, lines of text and buttons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from tui.old.action_menu import under_cursor
from tui.old.bars import Hint, draw_footer, draw_header
from tui.old.canvas import Canvas
from tui.old.screen import CanvasScreen
from tui.text.spans import Span, Text, dim, padded

T = TypeVar("T")

_WIDTH = 76
_LABEL_WIDTH = 20


class Entry(NamedTuple):
    """A line of text that the user may type."""

    text: str
    longest: int
    accept: Callable[[str], None]
    """Raises `ValueError` with a sentence if the text will not do."""


class Field(NamedTuple):
    label: Text
    value: Text
    about: str
    turn: Callable[[int], None] | None = None
    """Left and right step through its choices; so does Enter, unless it has an entry."""
    entry: Entry | None = None
    press: Callable[[], None] | None = None
    gap: bool = False
    """A blank row stands above it, where there is room."""


def stepped(choices: Sequence[T], current: T, by: int) -> T:
    return choices[(choices.index(current) + by) % len(choices)]


def options_line(choices: Sequence[str], current: str) -> Text:
    return [Span(f"[{c}]", "title") if c == current else dim(f" {c} ") for c in choices]


class FormScreen(CanvasScreen):
    heading = ""

    def __init__(self) -> None:
        super().__init__()
        self.cursor = 0
        self._typed: str | None = None

    def fields(self) -> list[Field]:
        raise NotImplementedError

    @property
    def field(self) -> Field:
        return self.fields()[self.cursor]

    @property
    def is_typing(self) -> bool:
        return self._typed is not None

    def paint(self, canvas: Canvas) -> None:
        draw_header(canvas, self.heading)
        fields = self.fields()
        body = canvas.area((canvas.width - _WIDTH) // 2, 1, _WIDTH, canvas.height - 3)
        airy = len(fields) + sum(field.gap for field in fields) < body.height
        y = int(airy)
        for place, field in enumerate(fields):
            y += airy and field.gap
            chosen = place == self.cursor
            value = field.value
            if chosen and self._typed is not None:
                value = [Span(self._typed, "underline"), Span("█", "accent")]
            line = padded([padded(field.label, _LABEL_WIDTH), value], _WIDTH - 2)
            cursor = under_cursor([Span("> ", "accent bold"), line])
            body.write(0, y, cursor if chosen else ["  ", line])
            y += 1
        self.draw_preview(canvas, self.field.about)
        draw_footer(canvas, self._hints())

    def _hints(self) -> list[Hint]:
        if self._typed is not None:
            return [("choose", "keep"), ("back", "cancel")]
        field = self.field
        enter = "type" if field.entry else "go" if field.press else "change"
        hints = [("↑↓", "move"), *[("←→", "change")] * bool(field.turn), ("choose", enter)]
        return [*hints, ("help", "help"), ("leave", "home")]

    def answer(self, key: str, character: str | None) -> None:
        entry = self.field.entry
        if self._typed is None or entry is None:
            super().answer(key, character)
        elif key in ("enter", "up", "down", "tab"):
            try:
                entry.accept(self._typed.strip())
            except ValueError as error:
                self.message = str(error)
            else:
                self._typed = None
                if key != "enter":
                    super().answer(key, character)
        elif key == "escape":
            self._typed = None
        elif key == "backspace":
            self._typed = self._typed[:-1]
        elif character and character.isprintable() and len(self._typed) < entry.longest:
            self._typed += character

    def do_down(self, by: int = 1) -> None:
        self.cursor = (self.cursor + by) % len(self.fields())

    def do_up(self) -> None:
        self.do_down(-1)

    def do_right(self, by: int = 1) -> None:
        if turn := self.field.turn:
            turn(by)

    def do_left(self) -> None:
        self.do_right(-1)

    def do_choose(self) -> None:
        field = self.field
        if field.entry:
            self._typed = field.entry.text
        elif field.press:
            field.press()
        else:
            self.do_right()

    do_tick = do_right
    do_next_page = do_down
    do_previous_page = do_up
