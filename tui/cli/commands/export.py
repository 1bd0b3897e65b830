"""`fiefdom export`."""

import argparse

from core.engine.words import SetupError
from saves.exchange import export_game
from tui.cli.commands import load_game, open_library
from tui.session.limits import why_no_export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="as `fiefdom list` shows it")


def run(args: argparse.Namespace) -> int:
    with open_library(args) as library:
        saved = load_game(library, args.id)
    if reason := why_no_export(saved):
        raise SetupError(reason)
    print(export_game(saved.match, saved.releases), end="")
    return 0
