"""One module for each command in `tui.cli.COMMANDS`, and what they share."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from core.games import GAMES

if TYPE_CHECKING:
    from saves.game import SavedGame
    from saves.library import Library


def add_display_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--plain", action="store_true", help="lines of text and a prompt, as for a screen reader"
    )
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")


def add_options_argument(parser: argparse.ArgumentParser) -> None:
    options = (f"{name}: {', '.join(info.options)}" for name, info in GAMES.items() if info.options)
    parser.add_argument(
        "--with",
        dest="options",
        type=comma_list,
        action="extend",
        metavar="OPTION,...",
        help="; ".join(options),
    )


def comma_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def read_input(name: str, most: int) -> bytes:
    """A file, or standard input for `-`, up to one byte past the limit."""
    if name == "-":
        return sys.stdin.buffer.read(most + 1)
    with Path(name).open("rb") as file:
        return file.read(most + 1)


@contextmanager
def open_library(args: argparse.Namespace) -> Iterator[Library]:
    """The player's library. Whatever has not been told by the end goes to standard error."""
    from saves.library import Library

    library = Library.open(args.player)
    try:
        yield library
    finally:
        library.close()
        rescued = [_about_rescue(path) for path in library.rescue()]
        with suppress(OSError):  # The terminal may have gone.
            for notice in [*library.notices, *rescued]:
                print(notice, file=sys.stderr)


def load_game(library: Library, typed: str, to_play: bool = False) -> SavedGame:
    """The game with the id that was typed, or an error that names those that there are."""
    from core.engine.words import SetupError, listing
    from saves.errors import NoSuchGame

    try:
        return _shared_game(library, int(typed), to_play) or library.load(int(typed))
    except (ValueError, NoSuchGame):
        ids = [str(number) for number in sorted(row.id for row in library.games(limit=9))]
        if len(ids) > 8:
            ids[-1] = "another from `fiefdom list`"
        choices = f"choose {listing(ids, 'or')}" if ids else "there are none yet"
        raise SetupError(f"no saved game has the id {typed[:40]!r}: {choices}") from None


def _shared_game(library: Library, table_id: int, to_play: bool) -> SavedGame | None:
    """A table at which the player sits; once it has ended, their own copy of it."""
    from saves.errors import SaveError
    from saves.hosting.lobby import Lobby

    lobby = Lobby(library)
    table = lobby.table(table_id)
    if table is None or table.own is None:
        return None
    if not table.started:
        raise SaveError(f"table {table_id} has not started: it is waiting for players")
    if not (to_play or table.row.finished):
        raise SaveError(f"table {table_id} cannot be exported or reviewed until it has ended")
    game = lobby.load(table_id)
    return game if to_play else library.load(game.copy_id() or table_id)


def _about_rescue(path: str | None) -> str:
    if path is None:
        return "Your latest moves could not be saved. Whatever was saved before is unharmed."
    return f"Your latest moves could not be saved. To get them back: fiefdom import {path}"
