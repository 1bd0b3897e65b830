"""What the terminal can do, and what to do when it goes away."""

import locale
import os
import re
import sys
import time
from collections.abc import Mapping

from core.engine.words import SetupError

_HUNG_UP = 129
_ANSWER_SECONDS = 0.5
_LIGHT_BACKGROUNDS = ("7", "15")


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()):
        raise SetupError("this needs a terminal: connect with ssh -t, or add --plain")
    if os.environ.get("TERM") == "dumb":
        raise SetupError("this terminal cannot draw screens (TERM is dumb): add --plain")


def locale_name(environment: Mapping[str, str]) -> str:
    """The locale that the user asked for, which need not be installed on this machine."""
    names = {name: environment.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG")}
    # Python starts up by replacing the C locale, or a missing one, with this.
    if sys.flags.utf8_mode and names["LC_CTYPE"] == "C.UTF-8":
        del names["LC_CTYPE"]
    return next(filter(None, names.values()), "C")


def speaks_utf8() -> bool:
    if not _is_utf8(sys.stdout.encoding):
        return False
    name = locale_name(os.environ)
    if os.name != "posix" or _is_utf8(name):
        return True
    return "." not in name and not sys.flags.utf8_mode and _is_utf8(locale.getencoding())


def _is_utf8(name: str) -> bool:
    return "utf8" in name.lower().replace("-", "")


def draws_glyphs_wide() -> bool:
    """East Asian terminals may give `●` two cells. Only they are asked, as asking takes time."""
    if os.name != "posix" or not locale_name(os.environ).startswith(("ja", "ko", "zh")):
        return False
    import select
    import termios
    import tty

    before, answer = termios.tcgetattr(0), b""
    try:
        tty.setcbreak(0)
        os.write(1, "\r●\x1b[6n\r\x1b[K".encode())
        while b"R" not in answer and select.select([0], [], [], _ANSWER_SECONDS)[0]:
            answer += os.read(0, 32) or b"R"
    finally:
        termios.tcsetattr(0, termios.TCSADRAIN, before)
    return re.search(rb"\x1b\[\d+;3R", answer) is not None


def has_light_background() -> bool:
    return os.environ.get("COLORFGBG", "").rpartition(";")[2] in _LIGHT_BACKGROUNDS


def exit_when_it_goes() -> None:
    """Where SIGHUP is ignored, Textual would spin for ever. Every step is saved already."""
    while os.isatty(0):
        time.sleep(0.5)
    os._exit(_HUNG_UP)
