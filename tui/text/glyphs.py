"""Every glyph that is not ASCII, with its ASCII twin. Both are one cell wide."""

from functools import lru_cache

from rich.cells import cell_len

from core.engine.words import without_accents

SEATS = "●▲■◆▼"
STATIONS = "○△□◇▽"
PREVIEWED = "◌"

_TWINS = {
    SEATS: "@^#%&",
    STATIONS: "@^#%&",
    PREVIEWED: "o",
    "─│┌┐└┘├┤┬┴┼": "-|+++++++++",
    "╭╮╰╯╱╲": "++++/\\",
    "═║╔╗╚╝╩╦╣╠╬": "~::::::::::",
    "╸╺": "==",
    "┄┆╌╎┏┓┗┛━┃": "-|-|++++=|",
    "▌▐▏▎▍▋▊▉▔▕▒▓": "||||||##-|##",
    "▶◀▸◂❯⏎": "><><><",
    "»«": "><",
    "✓·…•": "+..o",
    "→×÷": ">x/",
    "←↑↓": "<^v",
    "§†": "&!",
    "█▄▀░▮": "###.#",
    "▁▂▃▅▆▇": "_.-=+*",
}
ASCII_TWIN = {
    glyph: twin
    for glyphs, twins in _TWINS.items()
    for glyph, twin in zip(glyphs, twins, strict=True)
}


def to_ascii(text: str) -> str:
    """The same text in the same number of cells."""
    return text if text.isascii() else "".join(map(_twin, text))


@lru_cache(maxsize=1024)
def _twin(character: str) -> str:
    twin = ASCII_TWIN.get(character) or without_accents(character)
    cells = cell_len(character)
    return twin if twin.isascii() and len(twin) == cells else "?" * cells
