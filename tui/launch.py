"""Starting the app or plain mode."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from saves.game import SavedGame
from saves.hosting.shared_game import SharedGame
from saves.library import Library
from tui.terminal import abilities

if TYPE_CHECKING:
    from textual.screen import Screen

    from tui.app import Fiefdom

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def launch(
    library: Library,
    saved: SavedGame | None,
    plain: bool,
    ascii: bool,
    first_screen: "Callable[[Fiefdom], Screen[None]] | None" = None,
) -> int:
    """`first_screen` makes the one that the app opens on, in place of Home."""
    _unwind_on_signals()
    ascii_only = ascii or not abilities.speaks_utf8()
    if plain and (saved is None or isinstance(saved, SharedGame)):
        from tui.plain.home import plain_home

        return plain_home(library, ascii_only, saved)
    if plain and saved:
        from tui.plain.table import play_plainly

        return play_plainly(library, saved, ascii_only or library.settings.ascii)

    _set_up_textual()
    # Starting up makes many objects that stay, and little garbage to look for among them.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from tui.app import Fiefdom

    app = Fiefdom(library, saved, ascii_only or abilities.draws_glyphs_wide())
    app.first_screen = first_screen
    app.run(mouse=library.settings.mouse)
    if app.crash:
        raise app.crash
    return app.return_code or 0


def _unwind_on_signals() -> None:
    """So that a lost connection, like Ctrl-C, closes the library and rescues what is unsaved."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        return
    endings = (signal.SIGHUP, signal.SIGTERM)

    def unwind(number: int, _: object) -> None:
        for ending in endings:  # A hang-up comes twice: from the terminal, and from the shell.
            signal.signal(ending, signal.SIG_IGN)
        raise SystemExit(128 + number)

    for ending in endings:
        if signal.getsignal(ending) is signal.SIG_DFL:
            signal.signal(ending, unwind)


def _set_up_textual() -> None:
    """It takes its settings from the environment, as it is imported."""
    # These would override the window's true size, also after it is resized.
    os.environ.pop("COLUMNS", None)
    os.environ.pop("LINES", None)
    if colours := abilities.colour_system():
        os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", colours)
        # An empty NO_COLOR means nothing, but Textual would obey it.
        os.environ.pop("NO_COLOR", None)
    else:
        os.environ["NO_COLOR"] = "1"
