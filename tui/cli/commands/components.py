"""`fiefdom components`."""

import argparse
import json
import sys

from core.engine.components import shipped_values
from core.engine.words import count, listing
from core.games import GAMES, find_game
from saves.config.corrections import (
    corrections_file,
    outdated_keys,
    read_corrections,
    write_template,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=listing(sorted(GAMES), "or"))


def run(args: argparse.Namespace) -> int:
    """Standard output gets the path alone, so that an editor can be given it."""
    info = find_game(args.game)
    is_new = write_template(info)
    print(corrections_file(info), flush=True)
    if is_new:
        _tell("Change the values that differ from your box, then run this again to check them.")
        return 0
    changes, shipped = read_corrections(info), shipped_values(info.package)
    used = f"New games use your {count(len(changes), 'correction')}:"
    _tell(f"The file is in order. {used if changes else 'You have changed nothing yet.'}")
    for key, value in changes.items():
        _tell(f"  {key} = {json.dumps(value)}, in place of {json.dumps(shipped[key])}")
    if outdated := outdated_keys(info):
        _tell(f"This release has its own newer values for {listing(outdated)}.")
    return 0


def _tell(line: str) -> None:
    print(line, file=sys.stderr)
