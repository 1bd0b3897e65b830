"""What is left behind when Fiefdom cannot go on as it should."""

import os
import sys
import time

from core.version import VERSION
from saves.config import paths
from saves.names import printable


def write_crash_report(error: BaseException) -> str:
    """Write the traceback to a file, and return the sentence to show in its place.

    It holds no local variables, since they could give away hidden cards.
    """
    import platform
    import traceback

    report = (
        f"Fiefdom {VERSION}, Python {platform.python_version()}, {platform.platform()}\n"
        f"Arguments: {sys.argv[1:]}\n\n" + "".join(traceback.format_exception(error))
    )
    apology = "Sorry, Fiefdom has crashed. Your games are as they were last saved."
    if path := write_somewhere("crash", ".txt", report):
        return f"{apology} A report is in {path}"
    cause = printable(f"{type(error).__name__}: {error}")[:200]
    return f"{apology} No report could be written; the cause was {cause}"


def write_somewhere(stem: str, suffix: str, text: str) -> str | None:
    """Write a new file in the data folder, or else the temporary one. Returns its path."""
    import tempfile

    prefix = f"fiefdom-{stem}-{time.strftime('%Y%m%d-%H%M%S')}-"
    for folder in (paths.data_dir() / "reports", None):
        path = None
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            descriptor, path = tempfile.mkstemp(suffix, prefix, folder)
            with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
        except OSError:
            if path:
                os.unlink(path)  # noqa: PTH108
        else:
            return path
    return None
