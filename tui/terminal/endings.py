"""Ending in good order when the app is told to, or its terminal goes away."""

import asyncio
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tui.terminal.guard import GuardedApp

HUNG_UP = 129
_SECONDS_TO_END = 5.0


def end_on_signals(app: "GuardedApp") -> None:
    """Without handlers, these would leave the terminal in the app's own modes."""
    if sys.platform == "win32":
        return
    loop = asyncio.get_running_loop()
    with suppress(RuntimeError):  # Only the main thread can have handlers.
        loop.add_signal_handler(signal.SIGTERM, app.exit)
        loop.add_signal_handler(signal.SIGINT, app.exit)
        loop.add_signal_handler(signal.SIGHUP, hang_up, app)


def hang_up(app: "GuardedApp") -> None:
    app.rescue()  # At once, since the process may not live to close its library.
    with open(os.devnull, "r+b") as nowhere:  # noqa: PTH123
        for descriptor in (1, 2):
            if _is_dead_terminal(descriptor):
                os.dup2(nowhere.fileno(), descriptor)
    # Textual's output thread may have died on the terminal already, and then it can wait for ever.
    last_resort = threading.Timer(_SECONDS_TO_END, os._exit, [HUNG_UP])
    last_resort.daemon = True
    last_resort.start()
    app.exit(return_code=HUNG_UP)


def _is_dead_terminal(descriptor: int) -> bool:
    try:
        os.write(descriptor, b"")
    except OSError:
        return True
    return False
