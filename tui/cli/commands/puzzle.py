"""`fiefdom puzzle`."""

import argparse

from core.games import GAMES, find_game
from tui.cli.commands import add_display_arguments, open_library
from tui.launch import launch
from tui.session.puzzles.series import Series
from tui.terminal import require_terminal, speaks_utf8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"one of {', '.join(sorted(GAMES))} (default: your own mistakes, then your last game)"
    parser.add_argument("game", nargs="?", metavar="GAME", help=about)
    add_display_arguments(parser)


def run(args: argparse.Namespace) -> int:
    game = "" if args.game is None else find_game(args.game).name
    if not args.plain:
        require_terminal()
    with open_library(args) as library:
        if args.plain:
            from tui.plain.puzzles import solve_plainly

            return solve_plainly(library, game, args.ascii or not speaks_utf8())
        series = Series(library, game)
        series.next()  # A game without puzzles is refused before the screen opens.
        return launch(library, None, False, args.ascii, lambda app: app.puzzle(series))
