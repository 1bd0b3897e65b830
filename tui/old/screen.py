"""What every screen shares: it paints a canvas, and answers the table of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from tui.keys import ACTIONS, NUMBERS
from tui.old.canvas import Canvas
from tui.old.sheet import Sheet
from tui.text.glyphs import to_ascii
from tui.text.spans import Span, Text, wrapped

if TYPE_CHECKING:
    from tui.app import Fiefdom

SMALLEST = (80, 23)
ROOMY = (120, 35)
# A frame grows no further than its content can use; the rest of the window is margin.
_LARGEST_COMPACT = (92, 26)
_LARGEST_ROOMY = (124, 38)


def is_roomy(canvas: Canvas) -> bool:
    return canvas.width >= ROOMY[0] and canvas.height >= ROOMY[1]


class CanvasScreen(Screen[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        self.message = ""
        """Stands in the preview line until the next key."""
        self._sheet = Sheet(self._picture, lambda codes: self.fiefdom.send(codes))

    @property
    def fiefdom(self) -> Fiefdom:
        return cast("Fiefdom", self.app)

    @property
    def is_typing(self) -> bool:
        """Whether a text field is open. Only then is pasted text let through."""
        return False

    def compose(self) -> ComposeResult:
        yield self._sheet

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        self._sheet.redraw()

    def on_screen_resume(self) -> None:
        self._sheet.repaint()

    def on_key(self, event: events.Key) -> None:
        self.press(event.key, event.character)

    def press(self, key: str, character: str | None) -> None:
        """In a window too small to show what a key would do, it does nothing."""
        if _fits(*self.app.size):
            self.message = ""
            self.answer(key, character)
            self.redraw()

    def answer(self, key: str, character: str | None) -> None:
        if character in NUMBERS:
            self.do_row(str(NUMBERS[character]))
        elif action := getattr(self, f"do_{ACTIONS.get(key) or ACTIONS.get(key.lower())}", None):
            action()
        elif character and character.isalpha():
            self.do_row(character.lower())

    def do_row(self, key: str) -> None:
        """A digit or a letter that may stand for a row."""

    def do_leave(self) -> None:
        self.fiefdom.close(self)

    def do_back(self) -> None:
        self.do_leave()

    def do_help(self) -> None:
        from tui.screens.help import general_help

        self.app.push_screen(general_help())

    def draw_preview(self, canvas: Canvas, text: Text) -> None:
        canvas.write(0, canvas.height - 2, Span(self.message, "accent") if self.message else text)

    def picture(self, width: int, height: int) -> Canvas:
        window = Canvas(width, height)
        if not _fits(width, height):
            _ask_for_room(window, self.fiefdom.library.is_remote)
            return window
        largest = _LARGEST_ROOMY if is_roomy(window) else _LARGEST_COMPACT
        across, down = min(width, largest[0]), min(height, largest[1])
        self.paint(window.area((width - across) // 2, (height - down) // 2, across, down))
        return window

    def _picture(self, width: int, height: int) -> list[list[Segment]]:
        style, ascii_only = self.fiefdom.colours.style, self.fiefdom.ascii_only
        return [
            [Segment(to_ascii(text) if ascii_only else text, style(words)) for text, words in row]
            for row in self.picture(width, height).rows()
        ]


def _fits(width: int, height: int) -> bool:
    return width >= SMALLEST[0] and height >= SMALLEST[1]


def _ask_for_room(window: Canvas, is_remote: bool) -> None:
    plainly = "connect with ssh -T" if is_remote else "run: fiefdom resume --plain"
    notice = (
        f"Window too small: it is {window.width}x{window.height}, and Fiefdom needs "
        f"{SMALLEST[0]}x{SMALLEST[1]}. Make it larger to play on; nothing is lost. "
        f"Or press Ctrl-C and {plainly}"
    )
    lines = wrapped(notice, max(1, min(window.width, 50)))
    for y, line in enumerate(lines, max(0, (window.height - len(lines)) // 2)):
        window.write_centred(y, line)
