"""The drawings that the games share."""

from tui.text.spans import plain
from tui.widgets.board_map import Chart, Label, Route
from tui.widgets.card import CardFace
from tui.widgets.dice import Die
from tui.widgets.track import Lane, Space, lanes_in_line, thin_track


def texts(lines):
    return [plain(line).rstrip() for line in lines]


def test_a_die_has_as_many_pips_as_its_value():
    assert [plain(Die(value).picture).count("●") for value in range(1, 7)] == [1, 2, 3, 4, 5, 6]
    assert "?" in plain(Die(None).picture)


def test_a_card_wraps_its_text_and_keeps_its_last_line_at_the_bottom():
    face = CardFace("Priest", "white", ["keep a cube for later", "1 VP free"], corner="hire 6")
    assert texts(face.picture(17, height=5)) == [
        " Priest   hire 6",
        " keep a cube for",
        " later",
        "",
        " 1 VP free",
    ]


def test_a_crowded_space_pushes_no_other_along():
    def printed(pieces):
        spaces = [Space("one", pieces), Space("two"), Space("six", "▲")]
        return texts(lanes_in_line([Lane(["Lane"], spaces)], 17))

    assert printed("")[0] == printed("●▲■◆▼")[0] == "Lane one two six"
    assert printed("●▲■◆▼")[1:] == ["     ●▲■      ▲", "     ◆▼"]


def test_a_thin_track_keeps_its_end_in_place():
    def line(pieces):
        return plain(thin_track([Space("", pieces), Space(""), Space("†")], 9))

    assert (line("●"), line("●▲■")) == ("●───·───†", "●▲■─·───†")


def test_routes_turn_corners_and_join_and_labels_lie_over_them():
    routes = [
        Route([(0, 0), (8, 0), (8, 2)]),
        Route([(6, 0), (6, 2)]),
        Route([(0, 2), (3, 2)], double=True),
    ]
    chart = Chart(9, 3, routes, [Label((0, 0), "Blois")])
    assert texts(chart.lines()) == ["Blois─┬─┐", "      │ │", "════  │ │"]
