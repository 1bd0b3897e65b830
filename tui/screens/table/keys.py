"""The keys at a table. All have priority, so that keys typed ahead are answered in order."""

from textual.binding import Binding, BindingType

from tui.session.navigator import ROW_KEYS

# What a French keyboard sends for 1 to 9 without Shift.
AZERTY_DIGITS = (
    *("ampersand", "é", "quotation_mark", "apostrophe", "left_parenthesis"),
    *("minus", "è", "underscore", "ç"),
)


def _key(keys: str, action: str, shown: str = "", description: str = "") -> Binding:
    """A letter works with Caps Lock too."""
    capitals = [key.upper() for key in keys.split(",") if key.isalpha() and len(key) == 1]
    return Binding(
        ",".join([keys, *capitals]),
        action,
        description,
        show=bool(shown),
        key_display=shown or None,
        priority=True,
    )


TABLE_KEYS: list[BindingType] = [
    _key("enter", "choose", "Enter", "choose"),
    _key("tab", "turn(1)", "Tab", "board"),
    _key("escape", "back", "Esc", "back"),
    _key("v", "command('LOOK')", "v", "look"),
    _key("u", "play('UNDO')", "u", "undo"),
    _key("i", "play('HINT')", "i", "hint"),
    _key("m", "command('STORY')", "m", "story"),
    _key("question_mark,f1", "command('HELP')", "?", "help"),
    _key("q", "command('LEAVE')"),
    _key("n", "play('NEXT_TIP')"),
    _key("backspace", "back"),
    _key("shift+tab", "turn(-1)"),
    _key("up,k", "up_or_down(-1)"),
    _key("down,j", "up_or_down(1)"),
    _key("left,h", "sideways(-1)"),
    _key("right,l", "sideways(1)"),
    _key("pageup", "leap(-1)"),
    _key("pagedown", "leap(1)"),
    _key("home", "to_end(False)"),
    _key("end", "to_end(True)"),
    _key("space", "tick"),
    *(_key(key, f"row('{key}')") for key in f"{ROW_KEYS}pstx"),
    *(_key(key, f"row('{digit}')") for digit, key in enumerate(AZERTY_DIGITS, 1)),
]
