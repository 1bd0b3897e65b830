"""Colours. They only ever repeat what a letter or a shape says.

A style is a few words: one of the colours or roles below, and any of `bold`, `fill` (the colour
becomes the background), `flash`, `underline` and `cursor`.
"""

from collections.abc import Mapping

from rich.style import Style

# dark, light, colour-blind (on dark, after Okabe and Ito), 16 colours
_COLOURS = {
    "ground": ("#1c1c1c", "#fdf8ee", "#1c1c1c", "default"),
    "text": ("#e4ddcf", "#2b2620", "#e4e4e4", "default"),
    "dim": ("#928c80", "#6f675a", "#949494", "default"),
    "line": ("#625d55", "#b0a690", "#626262", "default"),
    "panel": ("#3a3733", "#e6dcc6", "#3a3a3a", "default"),
    "accent": ("#e8b856", "#8a5a00", "#f0e442", "default"),
    "picked": ("#8ff5e4", "#00626e", "#8ff5e4", "default"),
    "good": ("#8fc97a", "#2c6e1f", "#56b4e9", "green"),
    "warn": ("#ff8266", "#b3261e", "#e69f00", "red"),
    "red": ("#f2706b", "#b8231d", "#f07830", "red"),
    "orange": ("#f59d47", "#b45200", "#e69f00", "red"),
    "yellow": ("#ead25e", "#7d6500", "#f0e442", "yellow"),
    "green": ("#8fd16f", "#2f7317", "#2fc79a", "green"),
    "teal": ("#45b8a0", "#006d5b", "#009e73", "cyan"),
    "blue": ("#6cb2f5", "#1559b0", "#56b4e9", "bright_blue"),
    "violet": ("#bc9af5", "#6a3bb8", "#a79bff", "magenta"),
    "pink": ("#f79ac8", "#b02a75", "#e8a0c8", "magenta"),
    "brown": ("#c09468", "#754a22", "#b08a62", "yellow"),
    "beige": ("#dcc7a0", "#77643c", "#e0d0b0", "default"),
    "grey": ("#a9b0b8", "#59616b", "#b2b2b2", "default"),
    "white": ("#f5f5f5", "#55504a", "#ffffff", "default"),
    "black": ("#8a8a8a", "#000000", "#8a8a8a", "default"),
    "seat0": ("#5fc9f2", "#0a62a8", "#56b4e9", "cyan"),
    "seat1": ("#f2706b", "#b8231d", "#f07830", "red"),
    "seat2": ("#8fd16f", "#2f7317", "#f0e442", "green"),
    "seat3": ("#ead25e", "#7d6500", "#ffffff", "yellow"),
    "seat4": ("#d79af5", "#8a2fb0", "#e8a0c8", "magenta"),
}
_PALETTES = {"dark": 0, "light": 1, "colour-blind": 2, "sixteen": 3, "sixteen-light": 3, "none": 3}
# A terminal's own yellow cannot be read on white.
_ON_WHITE = {"yellow": "default", "brown": "default", "seat3": "blue"}


class Theme:
    """`sixteen` and `none` draw on the terminal's own background; the others bring theirs."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._colours: Mapping[str, str] = {
            role: "default" if name == "none" else shades[_PALETTES[name]]
            for role, shades in _COLOURS.items()
        }
        if name == "sixteen-light":
            self._colours = {**self._colours, **_ON_WHITE}
        self._styles: dict[str, Style] = {}

    @classmethod
    def for_terminal(cls, chosen: str, colour_system: str | None, no_colour: bool) -> "Theme":
        if no_colour or colour_system is None:
            return cls("none")
        if colour_system not in ("256", "truecolor"):
            return cls("sixteen-light" if chosen == "light" else "sixteen")
        return cls(chosen if chosen in _PALETTES else "dark")

    def style(self, words: str) -> Style:
        if words not in self._styles:
            self._styles[words] = self._build(words.split())
        return self._styles[words]

    def _build(self, words: list[str]) -> Style:
        colours = self._colours
        roles = {"title": "accent", "rule": "line"}
        role = next((roles.get(w, w) for w in words if w in colours or w in roles), "text")
        if "touch" in words and "fill" in words:
            role = "picked"  # it is reversed already, so only another colour can pick it out
        elif "touch" in words and role in ("text", "dim", "line"):
            role = "accent"
        ink, ground = colours[role], colours["ground"]
        banded = "bar" in words or "cursor" in words
        strong = any(word in words for word in ("bold", "title", "touch", "flash"))
        underline = "underline" in words or "flash" in words
        if ground == "default":
            reverse = banded or "touch" in words
            return Style(
                color="default" if reverse else ink,
                bgcolor=ground,
                bold=strong,
                dim=role in ("dim", "line") and not reverse,
                reverse=reverse,
                underline=underline,
            )
        if "fill" in words or "touch" in words:
            ink, ground = ground, ink
        elif banded or "flash" in words:
            ground = colours["panel"]
        return Style(color=ink, bgcolor=ground, bold=strong or None, underline=underline or None)
