import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.color import ColorSystem

from tui.old.canvas import Canvas
from tui.old.theme import Theme
from tui.old.track import track
from tui.text.glyphs import ASCII_TWIN, to_ascii
from tui.text.spans import Span, plain, wrapped

INKS = (
    "text dim accent good warn red orange yellow green teal blue violet pink brown beige grey "
    "white black seat0 seat1 seat2 seat3 seat4"
)
PAINTED = ["dark", "light", "colour-blind"]


def test_every_glyph_and_its_twin_are_one_cell():
    assert {cell_len(glyph) for glyph in ASCII_TWIN} == {1}
    assert all(twin.isascii() and len(twin) == 1 for twin in ASCII_TWIN.values())


def test_ascii_drops_accents_and_keeps_the_width_of_wide_characters():
    assert to_ascii("● Orléans 李") == "@ Orleans ??"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(max_size=30), st.integers(0, 12))
def test_no_text_breaks_the_layout_or_reaches_the_terminal_as_a_code(text, x):
    canvas = Canvas(16, 1)
    canvas.write(0, 0, "王" * 7)
    canvas.area(0, 0, 15).write(x, 0, text)
    canvas.write(15, 0, "|")
    row = "".join(run for run, _ in canvas.rows()[0])
    assert cell_len(row) == len(to_ascii(row)) == 16
    assert row.isprintable()


def test_markup_is_only_text():
    canvas = Canvas(12, 1)
    canvas.write(0, 0, "[/red]\x1b[2J")
    assert canvas.text() == "[/red]?[2J"


def test_overlong_text_ends_in_an_ellipsis():
    canvas = Canvas(8, 1)
    canvas.write(0, 0, ["Boarding ", Span("House", "bold")])
    assert canvas.text() == "Boardin…"


def test_rules_join_where_they_meet():
    canvas = Canvas(5, 3)
    canvas.hline(0, 0)
    canvas.vline(2, 0)
    canvas.hline(0, 1, 2)
    canvas.hline(0, 2)
    assert canvas.text() == "──┬──\n──┤\n──┴──"


def test_what_is_touched_shows_without_colour():
    canvas = Canvas(20, 1)
    canvas.write(0, 0, [Span("[4]", mark="die"), "  ", Span("2 silver", mark="silver"), "  [5]"])
    canvas.highlight({"die", "silver"})
    assert canvas.text() == "»4« »2 silver« [5]"


def test_wrapping_breaks_at_spaces_and_indents():
    assert [plain(line).rstrip() for line in wrapped("one two three", 8, 2)] == [
        "one two",
        "  three",
    ]


def test_a_crowded_space_of_a_track_widens():
    assert plain(track(["0", "1", "2"], {0: 1, 1: 1, 2: 1}, 9)) == "0──1●▲■─2"


def luminance(colour, system):
    """As WCAG defines it."""
    channels = [value / 255 for value in colour.downgrade(system).get_truecolor()]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize("name", PAINTED)
@pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT])
def test_every_colour_can_be_read_on_its_background(name, system):
    for ink in INKS.split():
        for words, least in ((ink, 4), (f"{ink} cursor", 3)):
            style = Theme(name).style(words)
            low, high = sorted(luminance(c, system) for c in (style.color, style.bgcolor))
            assert (high + 0.05) / (low + 0.05) >= least, words


@pytest.mark.parametrize("name", [*PAINTED, "sixteen", "sixteen-light"])
def test_the_seats_differ_in_colour(name):
    colours = [Theme(name).style(f"seat{seat}").color for seat in range(5)]
    assert len({colour.downgrade(ColorSystem.EIGHT_BIT).number for colour in colours}) == 5


def test_without_colour_the_cursor_is_reversed():
    style = Theme("none").style("seat1 cursor")
    assert style.reverse
    assert style.color.is_default
