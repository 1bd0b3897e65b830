import pytest
from rich.color import ColorSystem
from rich.console import COLOR_SYSTEMS

from tui.text.spans import Span, chip
from tui.widgets.palette import Palette
from tui.widgets.themes import COLOURS, NO_COLOUR, theme_for

PIECES = "red orange yellow green teal blue violet pink brown beige grey white black".split()  # noqa: SIM905
INKS = ["text", "dim", "accent", "good", "warn", *PIECES, *(f"seat{n}" for n in range(5))]
PAINTED = ["dark", "light", "colour-blind"]


def luminance(colour, system):
    """As WCAG defines it."""
    channels = [value / 255 for value in colour.downgrade(system).get_truecolor()]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize("name", PAINTED)
@pytest.mark.parametrize("depth", ["truecolor", "256"])
def test_every_colour_can_be_read_on_every_ground(name, depth):
    name, system = theme_for(name, depth, no_colour=False), COLOR_SYSTEMS[depth]
    grounds = {"": 4, "fill": 4, "card": 3, "cursor": 3, "lit": 3}
    faint = []
    for ink in INKS:
        for ground, least in grounds.items():
            style = Palette(name).style(f"{ink} {ground}")
            low, high = sorted(luminance(c, system) for c in (style.color, style.bgcolor))
            if (high + 0.05) / (low + 0.05) < least:
                faint.append(f"{ink} {ground} {(high + 0.05) / (low + 0.05):.1f}")
    assert not faint


@pytest.mark.parametrize("name", [name for name in COLOURS if name != NO_COLOUR])
def test_the_seats_differ_in_colour(name):
    colours = [Palette(name).style(f"seat{seat}").color for seat in range(5)]
    assert len({colour.downgrade(ColorSystem.EIGHT_BIT).number for colour in colours}) == 5


@pytest.mark.parametrize("highlight", ["touch", "lit", "cursor"])
def test_a_highlight_leaves_a_piece_its_colour(highlight):
    style = Palette("dark").style
    assert style(f"red fill chip {highlight}").bgcolor == style("red fill chip").bgcolor
    assert style(f"seat2 {highlight}").color == style("seat2").color


def test_without_colour_the_cursor_is_reversed_and_a_chip_has_brackets():
    palette = Palette(NO_COLOUR)
    assert palette.style("seat1 cursor").reverse
    assert palette.style("seat1 cursor").color.is_default
    assert palette.segment(chip("Farmer", "white")).text == "[Farmer]"


def test_markup_and_escape_codes_are_only_text():
    palette = Palette("dark")
    assert palette.segment(Span("[/red]\x1b[2J")).text == "[/red]?[2J"
    assert palette.rich("[/red]\x1b[2J").plain == "[/red]?[2J"
