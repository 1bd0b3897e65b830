"""The keys at a table. All have priority, so that keys typed ahead are answered in order."""

from textual.binding import Binding, BindingType

from tui.session.navigator import ROW_KEYS

# What a French keyboard sends for 1 to 9 without Shift.
AZERTY_DIGITS = (
    *("ampersand", "é", "quotation_mark", "apostrophe", "left_parenthesis"),
    *("minus", "è", "underscore", "ç"),
)


def _key(keys: str, action: str, about: str = "", shown: str = "", word: str = "") -> Binding:
    """`about` is for the help, `shown` and `word` for the footer. Caps Lock changes nothing."""
    capitals = [key.upper() for key in keys.split(",") if key.isalpha() and len(key) == 1]
    return Binding(
        ",".join([keys, *capitals]),
        action,
        word,
        show=bool(word),
        key_display=shown or None,
        priority=True,
        tooltip=about,
    )


_MOVE = "Move the cursor"
_LEAP = "Move it by a screenful"
_END = "To the first row; to the last"
_BACK = "Back a stage; at the first, the game's menu"
_TURN = "The next panel that is out of view, or the one before"
_ROW = "Choose the row with that digit or letter"

TABLE_KEYS: list[BindingType] = [
    _key("up,k", "up_or_down(-1)", _MOVE),
    _key("down,j", "up_or_down(1)", _MOVE),
    _key("enter", "choose", "Choose the cursor row; skip the bots' pauses", "Enter", "choose"),
    *(_key(key, f"row('{key}')", _ROW, "1-9") for key in f"{ROW_KEYS}st"),
    *(_key(key, f"row('{digit}')") for digit, key in enumerate(AZERTY_DIGITS, 1)),
    _key("space", "tick", "Tick the cursor row, in a draft"),
    _key("x", "row('x')", "Override an automatic choice"),
    _key("p", "row('p')", "Pass, or finish"),
    _key("tab", "turn(1)", _TURN, "Tab", "board"),
    _key("shift+tab", "turn(-1)", _TURN),
    _key("escape", "back", _BACK, "Esc", "back"),
    _key("backspace", "back", _BACK),
    _key("left,h", "sideways(-1)", "Back a stage; at the first, the panel before"),
    _key("right,l", "sideways(1)", "The next panel"),
    _key("v", "command('LOOK')", "Look: have each thing on the board explained", "v", "look"),
    _key("u", "play('UNDO')", "Take back your last choice", "u", "undo"),
    _key("i", "play('HINT')", "A hint; again for the next best", "i", "hint"),
    _key("n", "play('NEXT_TIP')", "In a guided game, the coach's next tip"),
    _key("m", "command('STORY')", "The whole story of the game", "m", "story"),
    _key("question_mark,f1", "command('HELP')", "This help; again for the rules", "?", "help"),
    _key("pageup", "leap(-1)", _LEAP),
    _key("pagedown", "leap(1)", _LEAP),
    _key("home", "to_end(False)", _END),
    _key("end", "to_end(True)", _END),
    _key("q", "command('LEAVE')", "Leave the table; the game is saved"),
]

SHARED_TABLE_KEYS: list[BindingType] = [
    _key("slash", "shared('TALK')", "Talk with the players of this table", "/", "talk"),
    _key("i", "shared('HINT')"),
]
"""Talk has the hint's room in the footer, and `i` only says why there are no hints."""

_STEP = "A move back, or on"
_ROUND = "To the start of the round, or of the next"
_ENDS = "To the deal; to the last position"


def _browsing(keys: str, action: str, about: str = "", shown: str = "", word: str = "") -> Binding:
    return _key(keys, f"browse({action!r})", about, shown, word)


ANALYSIS_KEYS: list[BindingType] = [
    _browsing("left,h", "sideways(-1)", _STEP, "←→", "move"),
    _browsing("right,l,space", "sideways(1)", _STEP),
    _browsing("n", "row('n')", "To the next mistake", "n", "next mistake"),
    _browsing("r", "row('r')", "Try this decision again", "r", "try again"),
    _browsing("p", "row('p')", "Play on from here, in a practice game"),
    _browsing("s", "row('s')", "Another seat's view, once the game has ended"),
    _browsing("pageup", "leap(-1)", _ROUND),
    _browsing("pagedown", "leap(1)", _ROUND),
    _browsing("home", "to_end(False)", _ENDS),
    _browsing("end", "to_end(True)", _ENDS),
    _browsing("enter", "choose", "Choose the cursor row"),
]
"""They go before the table's own, and take their place."""

ANALYSIS_STAND_INS: list[BindingType] = [
    _browsing("m", "moves", "The list of moves; where that is in view, the story", "m", "moves"),
    _browsing("v", "look"),
]
"""For keys that it switches off. They go after the table's own, to leave the footer's order."""


def analysis_keys() -> list[Binding]:
    """All that are in force in an analysis, for its help."""
    keys = Binding.make_bindings([*ANALYSIS_KEYS, *ANALYSIS_STAND_INS])
    own = [binding for binding in keys if binding.tooltip]
    taken = {binding.key for binding in own}
    others = (b for b in Binding.make_bindings(TABLE_KEYS) if not b.action.startswith("play"))
    return [*own, *(binding for binding in others if binding.key not in taken)]
