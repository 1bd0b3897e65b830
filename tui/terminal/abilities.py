"""What the terminal can do, as the environment tells it."""

import locale
import os
import re
import sys
from pathlib import Path

from core.engine.words import SetupError

LARGEST_REMOTE_WINDOW = (500, 200)

_ANSWER_SECONDS = 0.5
_LIGHT_BACKGROUNDS = ("7", "9", "10", "11", "12", "13", "14", "15")
_TRUE_COLOUR_TERMINALS = re.compile(
    r"(xterm-)?(alacritty|contour|foot|ghostty|kitty|rio|wezterm)(-.*)?|.*-(direct|truecolor)\d*"
)
"""These bring their own terminfo entry, which a machine reached over SSH seldom has."""


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()):
        raise SetupError("this needs a terminal: connect with ssh -t, or add --plain")
    if os.environ.get("TERM") == "dumb":
        raise SetupError("this terminal cannot draw screens (TERM is dumb): add --plain")


def capped(width: int, height: int) -> tuple[int, int]:
    return min(width, LARGEST_REMOTE_WINDOW[0]), min(height, LARGEST_REMOTE_WINDOW[1])


def _locale_name() -> str:
    """The locale that the user asked for, which need not be installed on this machine."""
    asked = os.environ.get("LC_ALL") or _lc_ctype_at_start() or os.environ.get("LANG")
    return asked or "C"


def _lc_ctype_at_start() -> str:
    """Python overwrites it as it starts, if the locale is C or not installed (PEP 538)."""
    try:
        entries = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
    except OSError:
        return os.environ.get("LC_CTYPE", "")
    return dict(entry.partition("=")[::2] for entry in entries).get("LC_CTYPE", "")


def speaks_utf8() -> bool:
    if not _is_utf8(sys.stdout.encoding):
        return False
    name = _locale_name()
    if os.name != "posix" or _is_utf8(name):
        return True
    # Only the system knows the encoding of a name such as en_IN.
    is_in_force = locale.setlocale(locale.LC_CTYPE) == name
    return is_in_force and _is_utf8(locale.getencoding())


def _is_utf8(name: str) -> bool:
    return "utf8" in name.lower().replace("-", "")


def draws_glyphs_wide() -> bool:
    """East Asian terminals may give `●` two cells. Only they are asked, as asking takes time."""
    if os.name != "posix" or not _locale_name().startswith(("ja", "ko", "zh")):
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


def colour_system() -> str | None:
    """By Textual's name for it, or None for no colour."""
    if os.environ.get("NO_COLOR"):
        return None
    if os.name != "posix":
        return "auto"
    name = os.environ.get("TERM", "")
    is_announced = os.environ.get("COLORTERM", "").lower() in ("truecolor", "24bit")
    if is_announced or _TRUE_COLOUR_TERMINALS.fullmatch(name):
        return "truecolor"
    colours = 256 if "256col" in name else _colours_in_terminfo()
    return "256" if colours >= 256 else "standard" if colours >= 8 else None


def _colours_in_terminfo() -> int:
    """A terminal that is not listed is taken to have the usual sixteen."""
    try:
        import curses
    except ImportError:
        return 16
    try:
        curses.setupterm()
    except curses.error:
        return 16
    return curses.tigetnum("colors")


def has_light_background() -> bool:
    """As in Vim, the last field of COLORFGBG is dark if it is 0 to 6, or 8."""
    return os.environ.get("COLORFGBG", "").rpartition(";")[2] in _LIGHT_BACKGROUNDS
