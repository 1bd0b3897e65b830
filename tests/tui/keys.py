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
