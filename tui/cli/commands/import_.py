"""`fiefdom import`."""

import argparse

from core.engine.words import count
from saves.errors import SaveError
from saves.exchange import LARGEST_FILE, import_game
from tui.cli.commands import open_library, read_input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="from `fiefdom export`; - is standard input")


def run(args: argparse.Namespace) -> int:
    refusal = f"cannot import {'standard input' if args.file == '-' else args.file}"
    try:
        match, releases = import_game(read_input(args.file, LARGEST_FILE))
    except OSError as error:
        raise SaveError(f"{refusal}: {(error.strerror or str(error)).lower()}") from error
    except SaveError as error:
        raise SaveError(f"{refusal}: {error}") from error
    with open_library(args) as library:
        saved = library.add(match, releases)
        if saved.warning:
            library.delete(saved.id)
            raise SaveError(f"{refusal}: {saved.trouble}")
    print(
        f"Imported as game {saved.id} ({match.state.game}, {count(match.move_count, 'move')}). "
        f"Open it with `fiefdom resume {saved.id}`."
    )
    return 0
