"""The settings that a player can change. Each change is kept at once."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from saves.library import Library


class Choice(NamedTuple):
    value: str
    label: str
    about: str


class Setting(NamedTuple):
    name: str
    """Its field of `Settings`."""
    label: str
    choices: Sequence[Choice]

    def current(self, library: Library) -> Choice:
        value = getattr(library.settings, self.name)
        word = {True: ON, False: OFF}.get(value, value)
        return next(choice for choice in self.choices if choice.value == word)

    def change(self, library: Library, word: str) -> None:
        value = {ON: True, OFF: False}.get(word, word)
        library.save_settings(structs.replace(library.settings, **{self.name: value}))


ON, OFF = "on", "off"
NAME_LABEL = "Your name"
NAME_ABOUT = "For your records, and for tables with other people"


def choices(about: dict[str, str]) -> list[Choice]:
    return [Choice(word, word, text) for word, text in about.items()]


_THEMES = {
    "auto": "Dark, or light if the terminal says that it is",
    "dark": "Bright pieces on a dark table",
    "light": "Dark ink on parchment",
    "colour-blind": "Colours that stay apart without red and green",
}
_PACES = {
    "instant": "The bots' moves are shown as soon as they are made",
    "brisk": "At most a second of pauses between two of your decisions",
    "step": "Each bot's move waits for a key",
}
_ASCII = {
    OFF: "Pictures, frames and shapes, where the terminal has them",
    ON: "For fonts that lack the shapes, or draw them too wide",
}
_MOUSE = {
    OFF: "The mouse selects text, as it does elsewhere in the terminal",
    ON: "Click on rows and pieces; point at them for an explanation",
}

SETTINGS = (
    Setting("theme", "Colours", choices(_THEMES)),
    Setting("ascii", "ASCII only", choices(_ASCII)),
    Setting("pace", "Bot pace", choices(_PACES)),
    Setting("mouse", "Mouse", choices(_MOUSE)),
)


def rename(library: Library, typed: str) -> None:
    """An empty name leaves the old one."""
    library.save_settings(structs.replace(library.settings, name=typed))
