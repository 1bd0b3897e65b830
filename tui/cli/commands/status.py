"""`fiefdom status`."""

import argparse

from saves.hosting.lobby import Lobby
from tui.cli.commands import open_library
from tui.session.status import status_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print them as JSON")


def run(args: argparse.Namespace) -> int:
    with open_library(args) as library:
        print(status_report(Lobby(library), args.json), end="")
    return 0
