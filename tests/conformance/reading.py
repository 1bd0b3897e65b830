"""What keeps a screen from being read aloud: codes, and text that is cut off."""

import re

from rich.cells import cell_len

from tui.text.glyphs import ASCII_TWIN, PREVIEWED, SEATS, STATIONS
from tui.text.spans import plain, width_of, wrapped
from tui.widgets.detail import DETAIL_LINES, DETAIL_WIDTH
from tui.widgets.framed import Framed
from tui.widgets.lines import Lines
from tui.widgets.panel import Panel

SIGNS = set(f"{SEATS}{STATIONS}{PREVIEWED}→←↑↓✓†·─│┌┐└┘├┤┬┴┼╭╮╰╯═║╔╗╚╝╩╦╣╠╬┄┆█▮▸◂")
SHORT_WORDS = set(
    """
    a an the i it its he her him his she you we us our who me my no not nor or and but so as if at
    by for in of off on out to up via per am are is was be do did has had can may own get got go
    put set let add buy pay use see saw say ask aim end hit lay lie met ran run sit sat try win won
    led die dye fit mix cut dig fed hid tie wed eat all any few one two six ten new old top low big
    far now yet too how why yes odd red bad due key row way bag bar bot box day end gap inn man map
    men ox pig cow sea son tax tea tip war law aid age art ale job joy fee hat hut kin lot net pip
    rye sum act arm bid cap ice log mid oak raw hay hop dry ill fun pub pot keg toy vp esc tab le la
    de du roy odo ii iv st nd rd th owe ins
    bay elm nun par
    """.split()  # noqa: SIM905
)
_KEY = re.compile(r"(?:\b[Pp]ress|\bkey|\bside|\bSide) [a-zA-Z]\b|\b[a-z] takes it back")


def codes_in(text):
    """Abbreviations, signs beyond the few to learn, and the `?` of an unconfirmed value."""
    found = {c for c in text if not (c.isascii() or c.isalpha() or c in SIGNS)}
    found |= {c for c in text if c in SIGNS and c not in ASCII_TWIN}
    found |= set(re.findall(r"\b\d+[a-zA-Z]\b|\b[A-Z]\d+\b|\d\?|\.\.\.|\w/\w|[*#@$%^&|~]", text))
    words = re.findall(r"[^\W\d]+(?:'\w+)?", _KEY.sub("", text))
    short = (word.partition("'")[0] for word in words)
    return found | {word for word in short if len(word) < 4 and word.lower() not in SHORT_WORDS}


def check_detail(text):
    assert not codes_in(plain(text)), plain(text)
    assert len(wrapped(text, DETAIL_WIDTH)) <= DETAIL_LINES, plain(text)


def check_table(screen):
    """Every line fits its widget and is in words, and the widgets cover the window."""
    board, (width, height) = screen.board, screen.app.size
    shown = [widget for widget in board.query(Lines) if widget.region.area]
    assert sum(widget.region.area for widget in shown) == width * (height - 2)
    assert all(board.region.contains_region(widget.region) for widget in shown)
    assert not codes_in(screen.header.text), screen.header.text
    for widget in shown:
        for y, line in enumerate(widget.lines):
            text = plain(line).rstrip()
            assert cell_len(text) <= widget.size.width, (widget, text)
            has_key = widget is board.menu and widget.is_row(y)
            assert not codes_in(text[2:] if has_key else text), (widget, text)
        if isinstance(widget, Framed):
            for border in (widget.title, widget.subtitle):
                assert width_of(border) <= widget.region.width - 6, (widget, plain(border))
                assert not codes_in(plain(border)), plain(border)
        if isinstance(widget, Panel):
            _check_look(widget)
        elif widget is not board.menu:
            assert len(widget.lines) <= widget.size.height, (widget, widget.text)


def _check_look(panel):
    things = panel.explain(panel.scene)
    drawn = {span.mark for line in panel.lines for span in line if span.mark}
    assert drawn <= set(things), (panel, drawn - set(things))
    assert drawn, f"nothing on {panel} can be looked at"
    for mark in drawn:
        check_detail(things[mark])
