"""Guards Textual against odd input. No other module touches Textual's private names.

By itself Textual stops at a byte that is not UTF-8, and hands on an escape sequence that it does
not know as the characters it is made of. Those, like pasted text, hold digits that play moves.
"""

import os
import select
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rich.console import Console, RenderableType
from textual import constants, events, messages
from textual._compositor import ChopsUpdate
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

from tui.terminal.abilities import capped
from tui.terminal.changed_cells import repaint
from tui.terminal.colour_codes import shortened
from tui.terminal.endings import hang_up
from tui.terminal.keyboard import ESC, Keyboard, Pasted

# That protocol reports even Shift as a key, and its parser reads `ESC [49~` as the digit 1.
vars(constants)["DISABLE_KITTY_KEY"] = True

# Keys that some terminals send in a form that Textual does not read.
_RESPELLED = {
    "\x1b[P": "\x1b[3~",  # Delete in st
    **dict.fromkeys(("\x1b[9;2u", "\x1b[27;2;9~"), "\x1b[Z"),  # Shift-Tab, with extended keys
    **dict.fromkeys(("\x1b[99;5u", "\x1b[27;5;99~"), "\x03"),
    **dict.fromkeys(("\x1b[108;5u", "\x1b[27;5;108~"), "\x0c"),
    **{f"\x1b[{ord(key)}u": key for key in (ESC, "\r", "\t", "\x7f")},
}
_ALT_KEYS_THAT_EDIT = ("\x1bb", "\x1bf", "\x1b\x7f", "\x1b\t")
"""A word left, a word right, delete a word, and the Linux console's Shift-Tab."""
_WANTED = (events.Key, events.MouseEvent, messages.TerminalSupportsSynchronizedOutput)
_LONGEST_KNOWN = 32
_IDLE_SECONDS, _WAITING_SECONDS = 0.1, 0.01
_FRESH_SCREEN = "\x1b[0m\x1b(B\x0f\x1b[r\x1b[4l\x1b[?6l\x1b[?7l\x1b[?25l\x1b[2J"
"""Plain letters, no margins, insertion or wrapping, no cursor, and nothing on it."""


class Guard:
    """Turns the terminal's bytes into Textual's messages, one whole sequence at a time."""

    def __init__(
        self, is_typing: Callable[[], bool], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.keyboard = Keyboard(is_typing, clock)
        self._is_typing = is_typing
        self._parser = XTermParser()

    def feed(self, data: bytes) -> list[Message]:
        return list(filter(None, map(self._message, self.keyboard.feed(data))))

    def _message(self, heard: str | Pasted) -> Message | None:
        if isinstance(heard, Pasted):
            first_line = "".join(heard.text.strip().splitlines()[:1]).replace("\t", " ")
            return events.Paste("".join(filter(str.isprintable, first_line)))
        heard = _RESPELLED.get(heard, heard)
        if heard == ESC:
            return events.Key("escape", ESC)
        if len(heard) == 2 and heard not in _ALT_KEYS_THAT_EDIT:
            # This is Alt and a key, or Esc and a key typed ahead. Esc alone can do no harm.
            return None if self._is_typing() else events.Key("escape", ESC)
        if len(heard) > _LONGEST_KNOWN or ESC in heard[1:]:
            return None
        parsed = list(self._parser.feed(heard))
        if not parsed:
            # It is waiting for more of a sequence that it does not know.
            self._parser = XTermParser()
        # Textual reads Alt and an arrow as two keys, Esc and the arrow.
        return parsed[0] if len(parsed) == 1 and isinstance(parsed[0], _WANTED) else None


class _ChangedCells(ChopsUpdate):
    def render_segments(self, console: Console) -> str:
        return "".join(
            repaint(y, start, end, self.chops[y], console) for y, start, end in self.spans
        )


class GuardedApp(App[None], inherit_bindings=False):
    is_window_capped = False
    """A remote terminal may claim any size, and each cell costs the host memory."""

    @property
    def crash(self) -> Exception | None:
        return self._exception

    @property
    def is_typing(self) -> bool:
        """Whether a text field has the focus. The input thread asks this."""
        return any(isinstance(screen.focused, Input) for screen in self.screen_stack[-1:])

    def get_driver_class(self) -> type[Driver]:
        return super().get_driver_class() if sys.platform == "win32" else GuardedDriver

    def action_repaint(self) -> None:
        """Also undoes the modes that stray output may have set."""
        if self._driver:
            self._driver.write(_FRESH_SCREEN)
        self.refresh()

    def use_mouse(self, is_wanted: bool) -> None:
        if sys.platform != "win32" and isinstance(self._driver, GuardedDriver):
            self._driver.use_mouse(is_wanted)

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if isinstance(renderable, ChopsUpdate):
            renderable = _ChangedCells(renderable.chops, renderable.spans, renderable.chop_ends)
        super()._display(screen, renderable)

    def _fatal_error(self) -> None:
        """Textual would print a traceback whose local variables can give hidden cards away."""
        self.panic()

    def rescue(self) -> None:
        """The terminal has gone: keep whatever would be lost with the process."""

    def _print_error_renderables(self) -> None:
        """The launcher raises `crash`, which ends in a report file."""


if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class GuardedDriver(LinuxDriver):
        def __init__(self, app: GuardedApp, **options: Any) -> None:
            super().__init__(app, **options)
            self._guarded = app
            self._guard = Guard(lambda: app.is_typing)
            # Textual draws on standard error, which may have been sent to a file.
            self._file = sys.__stdout__
            # Called in the middle of a frame, these would wait for a lock that the frame holds.
            self._loop.add_signal_handler(signal.SIGTSTP, self._sigtstp_application)
            self._loop.add_signal_handler(signal.SIGCONT, self._sigcont_application)

        def _get_terminal_size(self) -> tuple[int, int]:
            width, height = super()._get_terminal_size()
            return capped(width, height) if self._guarded.is_window_capped else (width, height)

        def write(self, data: str) -> None:
            super().write(shortened(data))

        def use_mouse(self, is_wanted: bool) -> None:
            if is_wanted != self._mouse:
                self._disable_mouse_support()
                self._mouse = is_wanted
                self._enable_mouse_support()

        def run_input_thread(self) -> None:
            try:
                while not self.exit_event.is_set():
                    for message in self._guard.feed(self._read()):
                        self.process_message(message)
            except EOFError:
                self._loop.call_soon_threadsafe(hang_up, self._guarded)
            except Exception as error:
                self._app.call_later(_fail, error)

        def _read(self) -> bytes:
            """Raises `EOFError` if the terminal has gone, which may come without a signal."""
            seconds = _WAITING_SECONDS if self._guard.keyboard.is_waiting else _IDLE_SECONDS
            if not select.select([self.fileno], [], [], seconds)[0]:
                return b""
            with suppress(OSError):
                if data := os.read(self.fileno, 4096):
                    return data
            raise EOFError


def _fail(error: Exception) -> None:
    """Raised in the app's own loop, it is a crash like any other."""
    raise error
