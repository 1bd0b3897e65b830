from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from tui.text.glyphs import ASCII_TWIN, to_ascii
from tui.text.layout import flowed, table
from tui.text.spans import bold, chip, listed, plain, width_of, wrapped


def texts(lines):
    return [plain(line).rstrip() for line in lines]


def test_every_glyph_and_its_twin_are_one_cell():
    assert {cell_len(glyph) for glyph in ASCII_TWIN} == {1}
    assert all(twin.isascii() and len(twin) == 1 for twin in ASCII_TWIN.values())


def test_ascii_drops_accents_and_keeps_the_width_of_wide_characters():
    assert to_ascii("● Orléans 李") == "@ Orleans ??"


def test_wrapping_breaks_at_spaces_and_indents():
    assert texts(wrapped("one two three four", 9, indent=2)) == ["one two", "  three", "  four"]


def test_a_chip_a_number_with_its_word_and_a_word_with_its_comma_stay_whole():
    assert texts(wrapped(["take a ", chip("City Hall", "red")], 13)) == ["take a", " City Hall"]
    assert texts(wrapped("you gain 2 silver", 12)) == ["you gain", "2 silver"]
    assert texts(wrapped(["ask ", bold("Odo"), ", now"], 7)) == ["ask", "Odo,", "now"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("ab1 王", max_size=40), st.integers(4, 12))
def test_wrapping_loses_nothing_and_never_passes_the_width(text, width):
    lines = wrapped(text, width)
    assert all(width_of(plain(line).rstrip()) <= width for line in lines)
    assert plain(lines).replace(" ", "") == text.replace(" ", "")


def test_a_list_reads_as_english():
    assert [plain(listed("abc"[:n], "or")) for n in range(4)] == ["", "a", "a or b", "a, b or c"]


def test_columns_line_up_and_a_last_cell_takes_the_rest():
    rows = [["Mine", "2 silver", "a 4"], ["Castle", "is barred for now"]]
    assert texts(table(rows, 40)) == ["Mine    2 silver  a 4", "Castle  is barred for now"]


def test_one_long_cell_wraps_before_many_short_ones_do():
    rows = [["a", "short", "costs two silver"]] * 3 + [["b", "much longer than it", "free"]]
    assert len(table(rows, 32)) == 5


def test_items_flow_on_without_being_split():
    assert texts(flowed(["You 4 VP", "Odo 5 VP", "Hugh 6"], 18)) == ["You 4 VP  Odo 5 VP", "Hugh 6"]
