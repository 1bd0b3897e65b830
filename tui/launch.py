"""Starting the app or plain mode."""

from __future__ import annotations

import os
import threading
from typing import TYPE_CHECKING

from saves.game import SavedGame
from saves.library import Library
from saves.shared import SharedGame
from tui import terminal
from tui.keyboard import Keyboard

if TYPE_CHECKING:
    from tui.app import Fiefdom


def launch(library: Library, saved: SavedGame | None, plain: bool, ascii: bool) -> int:
    ascii_only = ascii or not terminal.speaks_utf8()
    if plain and (saved is None or isinstance(saved, SharedGame)):
        from tui.plain.home import plain_home

        return plain_home(library, ascii_only, saved)
    if plain and saved:
        from tui.plain.table import play_plainly

        return play_plainly(library, saved, ascii_only or library.settings.ascii)

    # That protocol reports even Shift as a key, and Textual reads this as it is imported.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    # These would override the window's true size, also after it is resized.
    os.environ.pop("COLUMNS", None)
    os.environ.pop("LINES", None)
    from tui.app import Fiefdom

    app = Fiefdom(library, saved, ascii_only or terminal.draws_glyphs_wide())
    _filter_input(app)
    threading.Thread(target=terminal.exit_when_it_goes, daemon=True).start()
    app.run(mouse=False)
    if app.crash:
        raise app.crash
    return app.return_code or 0


def _filter_input(app: Fiefdom) -> None:
    """Textual has no hook for raw input, so the filter takes the place of its driver's decoder."""
    if os.name == "posix":
        from textual.drivers import linux_driver

        keyboard = Keyboard(lambda: app.is_typing)
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: lambda: keyboard
