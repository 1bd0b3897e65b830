"""What xterm sends for a key or the mouse."""

from textual.keys import key_to_character

MOTION, WHEEL_UP, WHEEL_DOWN = 35, 64, 65

_SENT = {
    "enter": "\r",
    "tab": "\t",
    "shift+tab": "\x1b[Z",
    "escape": "\x1b",
    "backspace": "\x7f",
    "space": " ",
    "insert": "\x1b[2~",
    "delete": "\x1b[3~",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "f1": "\x1bOP",
}
for name, final in zip(("up", "down", "right", "left", "home", "end"), "ABCDHF", strict=True):
    _SENT[name] = f"\x1b[{final}"
    _SENT[f"shift+{name}"] = f"\x1b[1;2{final}"
    _SENT[f"ctrl+{name}"] = f"\x1b[1;5{final}"
for code, letter in enumerate("abcdefghijklmnopqrstuvwxyz", 1):
    _SENT[f"ctrl+{letter}"] = chr(code)


def bytes_of(key):
    """`key` is a character, or Textual's name for a key."""
    sent = key if len(key) == 1 else _SENT.get(key) or key_to_character(key)
    assert sent, f"no terminal sends a key called {key!r}"
    return sent


def mouse_report(button, place, final="M"):
    return f"\x1b[<{button};{place[0] + 1};{place[1] + 1}{final}"


def click_at(place):
    return mouse_report(0, place) + mouse_report(0, place, "m")


# From the terminfo entries of xterm, rxvt, screen, tmux, st and the Linux console, in both of their
# keypad modes, and from the two forms of extended keys.
SPELLINGS = {
    "up": ("\x1b[A", "\x1bOA"),
    "down": ("\x1b[B", "\x1bOB"),
    "right": ("\x1b[C", "\x1bOC"),
    "left": ("\x1b[D", "\x1bOD"),
    "home": ("\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"),
    "end": ("\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"),
    "pageup": ("\x1b[5~",),
    "pagedown": ("\x1b[6~",),
    "enter": ("\r", "\n", "\r\n", "\x1bOM", "\x1b[13u"),
    "escape": ("\x1b[27u",),
    "backspace": ("\x7f", "\x08"),
    "delete": ("\x1b[3~", "\x1b[P"),
    "tab": ("\t",),
    "shift+tab": ("\x1b[Z", "\x1b[9;2u", "\x1b[27;2;9~"),
    "f1": ("\x1bOP", "\x1b[11~", "\x1b[[A"),
    "1": ("1", "\x1bOq"),
    "ctrl+c": ("\x03", "\x1b[99;5u", "\x1b[27;5;99~"),
}
