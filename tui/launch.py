"""Starting the app or plain mode."""

import os
import threading

from saves.game import SavedGame
from saves.library import Library
from saves.shared import SharedGame
from tui.terminal import abilities


def launch(library: Library, saved: SavedGame | None, plain: bool, ascii: bool) -> int:
    ascii_only = ascii or not abilities.speaks_utf8()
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

    app = Fiefdom(library, saved, ascii_only or abilities.draws_glyphs_wide())
    threading.Thread(target=abilities.exit_when_it_goes, daemon=True).start()
    app.run(mouse=False)
    if app.crash:
        raise app.crash
    return app.return_code or 0
