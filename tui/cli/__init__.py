"""The `fiefdom` command. It imports only the module of the command that is run."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from core.engine.words import SetupError, look_up
from core.version import VERSION
from saves.errors import SaveError
from saves.names import printable
from tui.cli.commands import add_display_arguments

COMMANDS = {
    "play": "start a new game",
    "resume": "go on with the latest unfinished game, or the one named",
    "list": "list the saved games",
    "daily": "play the daily deal, or go on with it",
    "puzzle": "find the best move, in positions from your own games and from the bots'",
    "records": "print your ratings, records and results against friends",
    "rules": "print a game's rules, or the entries that match some words",
    "review": "name a saved game's costliest decisions",
    "export": "write a saved game as JSON on standard output",
    "import": "add an exported game to the saved games",
    "simulate": "let bots play each other, and report the results",
    "components": "write or check your corrections to a game's printed values",
    "host": "let friends play here over SSH, or invite, remove or list them",
    "status": "list the shared tables that wait for your move",
}
"""Each is the module `tui.cli.commands.<name>`, with `add_arguments(parser)` and `run(args)`."""

_MODULES = {"import": "import_", "list": "list_"}
"""For the names that Python has taken."""

MISTAKE = 2
CRASH = 1
INTERRUPTED = 130
BROKEN_PIPE = 141


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # A flag that a later release adds would make a shortened one ambiguous.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        """One line, with the choices for the argument at fault, or else the usage."""
        words = set(re.findall(r"[\w-]+", message.partition(" invalid ")[0]))
        hints = [
            f"{action.metavar}: {action.help}"
            for action in self._actions
            if action.metavar and action.help != argparse.SUPPRESS
            if words & set(action.option_strings or [str(action.metavar)])
        ]
        message = message.replace("the following arguments are required:", "missing")
        message = message.replace("invalid int value:", "expected a whole number, not")
        raise SetupError(f"{message} ({'; '.join(hints) or ' '.join(self.format_usage().split())})")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="replace")
    try:
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except (SetupError, SaveError) as error:
        print(f"fiefdom: {printable(str(error))}", file=sys.stderr)
        return MISTAKE
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return BROKEN_PIPE
    except Exception as error:
        return _report(error)


def _run(arguments: Sequence[str]) -> int:
    home = _home_parser()
    args = home.parse_args(arguments)
    name = "home" if args.command is None else look_up("command", args.command, COMMANDS)
    module = import_module(f"tui.cli.commands.{_MODULES.get(name, name)}")
    if args.command is not None:
        about = COMMANDS[name]
        parser = _Parser(prog=f"fiefdom {name}", description=f"{about[0].upper()}{about[1:]}.")
        module.add_arguments(parser)
        parser.add_argument("--player", default=argparse.SUPPRESS, help=argparse.SUPPRESS)
        parser.parse_args(args.rest, args)
    status: int = module.run(args)
    return status


def _home_parser() -> _Parser:
    commands = "".join(f"\n  {name:<12}{about}" for name, about in COMMANDS.items())
    parser = _Parser(
        prog="fiefdom",
        usage="fiefdom [-h] [--version] [--player NAME] [--plain] [--ascii] [COMMAND ...]",
        description="Board games in the terminal. With no command, it opens the Home screen.",
        epilog=f"commands:{commands}\n\n`fiefdom COMMAND --help` tells more.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"fiefdom {VERSION}")
    parser.add_argument(
        "--player", metavar="NAME", default="", help="be a guest, with own games and settings"
    )
    add_display_arguments(parser)
    parser.add_argument("command", nargs="?", help=argparse.SUPPRESS)
    parser.add_argument("rest", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    return parser


def _report(error: Exception) -> int:
    from saves.crash import write_crash_report
    from saves.files import DISK_FULL, trouble

    if isinstance(error, OSError) and trouble(error) == DISK_FULL:
        _drop_output()
        print(f"fiefdom: cannot write the output: {DISK_FULL}", file=sys.stderr)
        return MISTAKE
    print(write_crash_report(error), file=sys.stderr)
    return CRASH


def _drop_output() -> None:
    # Or Python, as it exits, would try to write the rest again and complain.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
