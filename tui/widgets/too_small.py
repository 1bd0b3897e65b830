"""The notice that covers any screen while the window is too small for it."""

from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

SMALLEST = Size(80, 23)


def fits(window: Size) -> bool:
    return window.width >= SMALLEST.width and window.height >= SMALLEST.height


class Uncovered(Message):
    """The notice has gone, perhaps only because its screen has composed itself anew."""


class TooSmall(Widget):
    DEFAULT_CSS = """
    TooSmall {
        overlay: screen;
        position: absolute;
        constrain: inside inside;
        width: 100vw;
        height: 100vh;
        background: $background;
        color: $foreground;
        content-align: center middle;
        text-align: center;
    }
    """

    def __init__(self, is_remote: bool) -> None:
        super().__init__()
        self._plainly = "connect with ssh -T" if is_remote else "run: fiefdom resume --plain"

    def on_unmount(self) -> None:
        self.app.post_message(Uncovered())

    def render(self) -> Content:
        width, height = self.app.size
        return Content(
            f"Window too small: it is {width}x{height}, and Fiefdom needs "
            f"{SMALLEST.width}x{SMALLEST.height}.\nMake it larger to play on; nothing is lost.\n"
            f"Or press Ctrl-C and {self._plainly}"
        )
