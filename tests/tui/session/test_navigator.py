from core.engine.moves import Move
from tui.session.menu import Menu, Row
from tui.session.navigator import Navigator


class Tick(Move, frozen=True):
    number: int


def draft(*ticked):
    rows = [Row(f"Die {n}", becomes=lambda n=n: draft(*ticked, Tick(n))) for n in (1, 2)]
    return Menu("Which dice?", [*rows, Row("Play", moves=ticked, key="p")], draft=ticked)


def test_rows_beyond_the_ninth_get_letters_that_no_row_has_for_itself():
    rows = [*[Row("any")] * 11, Row("own", key="a")]
    assert "".join(Navigator(Menu("", rows)).keys()) == "123456789bca"


def test_a_digit_leaves_the_cursor_on_the_row_that_plays_the_draft():
    navigator = Navigator(draft())
    navigator.point_at(2)
    navigator.choose(0)
    assert navigator.choose(navigator.cursor).moves == (Tick(1),)


def test_going_back_from_a_hinted_draft_brings_the_players_own():
    navigator = Navigator(draft())
    navigator.choose(0)
    navigator.lead_to(draft(), [1, 2])
    navigator.lead_to(draft(), [1, 1, 2])
    assert navigator.menu.draft == (Tick(2), Tick(2))
    assert navigator.has_draft_set_aside
    assert navigator.back()
    assert navigator.menu.draft == (Tick(1),)


def test_a_title_keeps_the_choices_so_far_while_they_fit():
    last = Menu("How?", [Row("so")], chosen="green cube")
    middle = Menu("Which cube?", [Row("green", opens=lambda: last)], chosen="Crafts")
    navigator = Navigator(Menu("Where?", [Row("Crafts", opens=lambda: middle)]))
    navigator.follow([0, 0])
    assert navigator.title() == "Crafts > green cube > How?"
    assert navigator.title(20) == "green cube > How?"


def test_neither_enter_nor_its_letter_pressed_twice_gets_past_a_question():
    navigator = Navigator(Menu("Act", [Row("Pass", moves=[Tick(1)], key="p", confirm="Dice left")]))
    assert navigator.choose(navigator.place_of("p")) is None
    assert navigator.place_of("p") is None
    assert navigator.row.name == "No, go back"
    assert navigator.choose(navigator.place_of("1")).moves == [Tick(1)]
