"""`fiefdom components`."""

import argparse
import json
import sys

from core.engine.components import shipped_values
from core.engine.info import GameInfo
from core.engine.words import SetupError, count, listing
from core.games import GAMES, find_game
from saves.config import own_box
from saves.config.corrections import (
    corrections_file,
    outdated_keys,
    read_corrections,
    write_template,
)
from saves.files import LARGEST_TOML
from saves.names import printable
from tui.cli.commands import read_input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=listing(sorted(GAMES), "or"))
    passing = parser.add_mutually_exclusive_group()
    passing.add_argument(
        "--export", action="store_true", help="print what you have corrected or confirmed"
    )
    passing.add_argument(
        "--import", dest="file", metavar="FILE", help="take such values over; - is standard input"
    )


def run(args: argparse.Namespace) -> int:
    info = find_game(args.game)
    if args.export:
        print(own_box.export_box(info), end="")
    elif args.file is not None:
        _import(info, args.file)
    else:
        _check(info)
    return 0


def _import(info: GameInfo, file: str) -> None:
    name = "standard input" if file == "-" else file
    try:
        theirs = own_box.read_box(info, name, read_input(file, LARGEST_TOML))
    except OSError as error:
        raise SetupError(f"{name}: {(error.strerror or str(error)).lower()}") from error
    own = own_box.own_values(info, read_corrections(info))
    replaced = [key for key in theirs if key in own and own[key] != theirs[key]]
    copy = own_box.keep_a_copy(info) if replaced else ""
    own_box.keep(info, theirs)
    print(f"New games of {info.title} use {count(len(theirs), 'value')} from {printable(name)}.")
    for key in replaced:
        print(f"  {key} = {json.dumps(theirs[key])}, in place of your {json.dumps(own[key])}")
    if copy:
        print(f"Your file as it was before is kept as {copy}.")


def _check(info: GameInfo) -> None:
    """Standard output gets the path alone, so that an editor can be given it."""
    is_new = write_template(info)
    print(corrections_file(info), flush=True)
    if is_new:
        _tell("Change the values that differ from your box, then run this again to check them.")
        return
    own, shipped = own_box.own_values(info, read_corrections(info)), shipped_values(info.package)
    changes = {key: value for key, value in own.items() if value != shipped[key]}
    used = f"New games use your {count(len(changes), 'correction')}:"
    _tell(f"The file is in order. {used if changes else 'You have changed nothing yet.'}")
    for key, value in changes.items():
        _tell(f"  {key} = {json.dumps(value)}, in place of {json.dumps(shipped[key])}")
    if confirmed := len(own) - len(changes):
        _tell(f"You have confirmed {count(confirmed, 'value')} as right.")
    if outdated := outdated_keys(info):
        _tell(f"This release has its own newer values for {listing(outdated)}.")


def _tell(line: str) -> None:
    print(line, file=sys.stderr)
