"""Fiefdom for a guest from another machine: OpenSSH's forced command, or `fiefdom host`'s child."""

import os
import signal
import sys
from contextlib import suppress

from saves.crash import write_crash_report
from saves.errors import SaveError
from saves.hosting.guest_library import GuestLibrary, without_folders
from saves.hosting.lobby import Lobby
from saves.hosting.presence import MOST_PER_PLAYER
from saves.library import Library
from saves.names import printable
from tui.session.bot_process import NICENESS
from tui.session.status import status_report

COMMANDS = {"status": False, "status --json": True}
"""All that may be asked for, to the letter, and whether the answer is JSON."""
NO_COMMANDS = "This host only plays Fiefdom. Connect without a command, or with status [--json]."
TOO_MANY = f"You have {MOST_PER_PLAYER} connections open already. Close one, and try again."

_CRASHED = "Sorry, Fiefdom has crashed. Your games are as last saved, and the host has a report."


def visit(player: str, plain: bool = False, ascii: bool = False) -> int:
    """Whatever goes wrong, the guest is told no path and no detail of it."""
    command = os.environ.get("SSH_ORIGINAL_COMMAND")
    if command is not None and command not in COMMANDS:
        return _tell(NO_COMMANDS, 2)
    # Some clients never name a locale, and Settings can turn ASCII on.
    os.environ["LANG"] = os.environ.get("LANG") or "C.UTF-8"
    try:
        library = GuestLibrary.open(player)
        if command:
            print(status_report(Lobby(library), COMMANDS[command]), end="", flush=True)
            library.close()
            return 0
        if not library.presence.attend():
            return _tell(TOO_MANY, 2)
        try:
            from tui.launch import launch

            can_draw = os.isatty(0) and os.isatty(1) and os.environ.get("TERM") != "dumb"
            plain = plain or not can_draw
            if plain:
                os.nice(NICENESS)  # Its bots and reviews have no process of their own.
            return launch(library, None, plain, ascii)
        finally:
            _close(library)
    except SaveError as error:
        return _tell(f"fiefdom: {without_folders(str(error))}", 2)
    except (KeyboardInterrupt, ConnectionError):
        return 130
    except Exception as error:
        write_crash_report(error)
        return _tell(_CRASHED, 1)


def _close(library: Library) -> None:
    library.close()
    if library.rescue():
        library.notices.append("Your latest moves could not be saved. Please tell the host.")
    for notice in library.notices:
        _tell(notice, 0)


def _tell(text: str, status: int) -> int:
    with suppress(OSError):
        print(printable(text), file=sys.stderr, flush=True)
    return status


def _take_the_terminal() -> None:
    """So that its hang-up and its resizing reach this process."""
    import fcntl
    import termios

    with suppress(OSError):
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    # A host that was started under nohup or in the background hands these down as ignored.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGQUIT, signal.SIG_IGN)


if __name__ == "__main__":
    _take_the_terminal()
    sys.exit(visit(sys.argv[1]))
