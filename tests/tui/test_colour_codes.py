import pyte
from hypothesis import given, settings
from hypothesis import strategies as st

from tui.terminal.colour_codes import shortened

STYLES = st.builds(
    "{}{}{}".format,
    st.sampled_from(["", "1;", "4;", "1;7;"]),
    st.sampled_from(["38;2;1;2;3;", "38;2;4;5;6;", "38;5;200;", "31;", ""]),
    st.sampled_from(["48;2;7;8;9", "48;5;17", "49"]),
)
PIECES = st.one_of(
    STYLES.map("\x1b[{}mab\x1b[0m".format),
    STYLES.map("\x1b[{}m  \x1b[0m".format),
    st.sampled_from(["\x1b[2;3H", "\n\x1b[3;1H", "bare", "\n", "\x1b[0m", "\x1b[2J"]),
)


def picture(frame):
    screen = pyte.Screen(60, 14)
    pyte.Stream(screen).feed(f"{frame}end")
    cells = (screen.buffer[y][x] for y in range(14) for x in range(60))
    return [c.bg if c.data == " " and not (c.reverse or c.underscore) else c for c in cells]


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(PIECES, max_size=10).map("".join))
def test_the_picture_stays_the_same_and_no_style_is_left_on(frame):
    assert picture(shortened(frame)) == picture(frame)


def test_a_run_on_the_same_ground_gets_only_its_own_colour():
    frame = "\x1b[38;5;1;48;5;9ma\x1b[0m\x1b[38;5;2;48;5;9mb\x1b[0m"
    assert shortened(frame) == "\x1b[38;5;1;48;5;9ma\x1b[38;5;2mb\x1b[0m"
