"""The colours, as Textual themes. They only ever repeat what a word or a shape says.

TCSS has each as a variable: `$dim`, `$line`, `$cursor`, and `$ink-red`, `$ink-seat0` and so on.
"""

from textual.theme import Theme

DARK, LIGHT, COLOUR_BLIND = "dark", "light", "colour-blind"
SIXTEEN, SIXTEEN_LIGHT, SIXTEEN_COLOUR_BLIND = "sixteen", "sixteen-light", "sixteen-colour-blind"
DARK_256, NO_COLOUR = "dark-256", "no-colour"

# dark, light, colour-blind (on dark, after Okabe and Ito), the terminal's own sixteen
_SHADES = {
    "ground": ("#191713", "#fdf8ee", "#1c1c1c", "default"),
    "card": ("#2b2721", "#f0e8d6", "#303030", "default"),
    "bar": ("#352f28", "#e6dcc6", "#3a3a3a", "default"),
    "cursor": ("#4e4020", "#f3d98f", "#3a3a3a", "default"),
    "lit": ("#1f4048", "#c4e6ea", "#00005f", "default"),
    "text": ("#e4ddcf", "#2b2620", "#e4e4e4", "default"),
    "dim": ("#9d978a", "#6f675a", "#a8a8a8", "default"),
    "line": ("#625d55", "#b0a690", "#626262", "default"),
    "accent": ("#e8b856", "#8a5a00", "#f0e442", "default"),
    "good": ("#8fd16f", "#2c6e1f", "#56b4e9", "green"),
    "warn": ("#ff8266", "#b3261e", "#e69f00", "red"),
    "red": ("#f2706b", "#b8231d", "#f07830", "red"),
    "orange": ("#f59d47", "#b45200", "#e69f00", "bright_red"),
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
    "black": ("#949494", "#000000", "#949494", "default"),
    "seat0": ("#5fc9f2", "#0a62a8", "#56b4e9", "cyan"),
    "seat1": ("#f2706b", "#b8231d", "#f07830", "red"),
    "seat2": ("#8fd16f", "#2f7317", "#f0e442", "green"),
    "seat3": ("#ead25e", "#7d6500", "#ffffff", "yellow"),
    "seat4": ("#d79af5", "#8a2fb0", "#e8a0c8", "magenta"),
}


def _column(number: int) -> dict[str, str]:
    return {role: shades[number] for role, shades in _SHADES.items()}


COLOURS = {
    DARK: _column(0),
    # The nearest of 256 colours to its tinted grounds are too bright to read on.
    DARK_256: _column(0) | {"cursor": "#3a3a3a", "lit": "#00005f"},
    LIGHT: _column(1),
    COLOUR_BLIND: _column(2),
    SIXTEEN: _column(3),
    # A terminal's own yellow cannot be read on white.
    SIXTEEN_LIGHT: _column(3) | {"yellow": "default", "brown": "default", "seat3": "blue"},
    SIXTEEN_COLOUR_BLIND: _column(3)
    | {"good": "cyan", "warn": "yellow", "green": "cyan", "seat2": "yellow", "seat3": "default"},
    NO_COLOUR: dict.fromkeys(_SHADES, "default"),
}
"""By theme. Where the ground is `default`, the terminal's own background shows."""


def theme_for(chosen: str, colour_system: str | None, no_colour: bool) -> str:
    """The theme that comes closest to the chosen one on this terminal."""
    if no_colour or colour_system is None:
        return NO_COLOUR
    if colour_system not in ("256", "truecolor"):
        return {LIGHT: SIXTEEN_LIGHT, COLOUR_BLIND: SIXTEEN_COLOUR_BLIND}.get(chosen, SIXTEEN)
    if chosen in (LIGHT, COLOUR_BLIND):
        return chosen
    return DARK_256 if colour_system == "256" else DARK


def textual_theme(name: str) -> Theme:
    is_ansi = COLOURS[name]["ground"] == "default"
    of = {role: f"ansi_{shade}" if is_ansi else shade for role, shade in COLOURS[name].items()}
    variables = {
        **{f"ink-{role}": shade for role, shade in of.items()},
        **{role: of[role] for role in ("dim", "line", "cursor")},
        **dict.fromkeys(("scrollbar", "border-blurred"), of["line"]),
        **dict.fromkeys(("scrollbar-hover", "scrollbar-active", "border"), of["accent"]),
        **dict.fromkeys(
            ("scrollbar-background", "scrollbar-background-hover", "scrollbar-background-active"),
            of["ground"],
        ),
        "ansi-background": of["ground"],
        "ansi-foreground": of["text"],
        "footer-background": of["bar"],
        "footer-key-foreground": of["accent"],
        "footer-description-foreground": of["text"],
        "block-cursor-background": of["cursor"],
        "block-cursor-foreground": of["text"],
        "block-cursor-text-style": "reverse" if is_ansi else "none",
        "input-cursor-background": of["ground"],
        "input-cursor-foreground": of["text"],
        "input-cursor-text-style": "reverse",
    }
    return Theme(
        name,
        primary=of["accent"],
        secondary=of["accent"],
        accent=of["accent"],
        warning=of["warn"],
        error=of["warn"],
        success=of["good"],
        foreground=of["text"],
        background=of["ground"],
        surface=of["card"],
        panel=of["bar"],
        boost=of["ground"] if is_ansi else None,
        dark=name not in (LIGHT, SIXTEEN_LIGHT),
        ansi=is_ansi,
        variables=variables,
    )
