"""`fiefdom resume`."""

import argparse

from core.engine.words import SetupError
from saves.errors import Damaged, TooNew
from saves.game import SavedGame
from saves.library import Library
from tui.cli.commands import add_display_arguments, load_game, open_library
from tui.launch import launch
from tui.terminal import require_terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", nargs="?", help="as `fiefdom list` shows it")
    add_display_arguments(parser)


def run(args: argparse.Namespace) -> int:
    with open_library(args) as library:
        saved = _latest(library) if args.id is None else load_game(library, args.id, to_play=True)
        if not args.plain:
            require_terminal()
        return launch(library, saved, args.plain, args.ascii)


def _latest(library: Library) -> SavedGame:
    row = library.latest_unfinished()
    if row is None:
        raise SetupError(
            "there is no unfinished game to resume: start one with `fiefdom play GAME`"
        )
    try:
        return library.load(row.id)
    except (Damaged, TooNew) as error:
        raise SetupError(f"{error}; `fiefdom list` shows the ids to resume") from error
