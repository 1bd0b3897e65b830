import io
import re
import sys

import pytest

from core.engine.match import Seat
from saves.library import Library
from tests.conformance.setups import every_game
from tests.tui.aids import command, played
from tests.tui.driver import match_until
from tui.cli import main
from tui.plain.numbered_menu import NumberedMenu
from tui.session.bots import think_here
from tui.session.game import GameSession
from tui.session.live_table import LiveTable
from tui.session.menu import Menu, Row
from tui.session.navigator import Navigator
from tui.session.presenter import presenter_for
from tui.text.spans import plain


@pytest.fixture
def answers(monkeypatch, capsys):
    """Plays with these lines as input. Returns what was printed before each prompt, and after."""

    def run(*lines, game="burgundy", seats="human"):
        typed = b"".join(
            (line if isinstance(line, bytes) else line.encode()) + b"\n" for line in lines
        )
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        assert main(["play", game, "--seats", seats, "--seed", "1", "--plain"]) == 0
        return re.split(r"^> \n", capsys.readouterr().out, flags=re.MULTILINE)

    return run


def saved():
    return Library.open().load(1).match


@pytest.mark.parametrize(
    "wrong", ["", "0", "7", "41", "-1", "nonsense", b"\xe9a", "x" * 8192 + "1"]
)
def test_a_wrong_answer_gets_one_line_and_the_prompt_again(answers, wrong):
    _, reply, farewell = answers(wrong)
    assert len(reply.splitlines()) == 1
    assert "Saved" in farewell
    assert saved().move_count == 0


def test_a_barred_row_has_no_number(answers):
    menu, _ = answers()
    assert "Not now: Buy cards. Needs 3 silver; you have 1" in menu


def test_a_move_may_be_typed_in_notation_and_what_changed_comes_first(answers):
    _, listed, _ = answers("moves")
    silver = next(line for line in listed.splitlines() if line.startswith("silver"))
    _, reply, _ = answers(silver.upper())
    assert reply.splitlines()[0] == "You took 1 silver."


def test_undo_help_and_quit_are_words(answers):
    replies = answers("1", "1", "1", "undo", "help", "help 1", "quit", "1")
    assert any(reply.startswith("Taken back") for reply in replies)
    assert replies[5].startswith("Goal")
    assert len(replies) == 8


def test_the_next_person_is_asked_before_their_hand_is_read_out(answers):
    hand_over, turn, _ = answers("1", seats="human,human")
    assert "1. Ready" in hand_over
    assert "drew" not in hand_over
    assert "Dice in hand" in turn


@every_game
def test_any_page_can_be_read_and_holds_no_drawing(answers, game):
    answers(game=game, seats="human,random")
    pages = [page.name for page in presenter_for(game).pages(saved().state)]
    replies = answers(*pages, game=game, seats="human,random")
    assert all(len(reply.splitlines()) > 1 for reply in replies[:-1])
    assert {char for char in "".join(replies) if not (char.isascii() or char.isalpha())} == set()


def test_a_whole_game_of_burgundy_is_told_without_signs(answers):
    text = "".join(answers(*["1", "2", "3", "4", "5"] * 150, seats="human,random"))
    assert text.count("Game over") == 1
    assert text.isascii() and not set(text) & set("[]{}<>")


def test_a_name_is_printed_as_it_was_typed(capsys):
    match = played(rounds=1)
    match.seats = (match.seats[0], Seat("[4] → ×", "random"))
    Library.open().add(match)
    assert "\n[4] → × " in command(capsys, "resume --plain", "log\n")[1]


def test_a_barred_move_in_notation_gets_its_reason(answers):
    assert answers("buy")[1] == "Not now. Needs 3 silver; you have 1.\n"


def test_behind_the_hand_over_nothing_of_the_hand_can_be_had(answers):
    _, *replies, _ = answers("moves", "table", "hint", "silver 1", seats="human,human")
    assert [len(reply.splitlines()) for reply in replies] == [1, 1, 1, 1]
    assert saved().move_count == 0


def test_a_long_menu_has_pages_and_no_number_above_40():
    rows = [Row(f"Row {n}", detail="Plays it.", moves=[n]) for n in range(1, 46)]
    table = LiveTable(GameSession(Library.open().add(played(rounds=0))), think_here, "instant")
    table.session.navigator = Navigator(Menu("Which?", rows))
    table.session.detail = lambda row: row.detail
    menu = NumberedMenu(table)
    assert list(map(plain, menu.lines()[-2:])) == [
        "39. Row 39. Plays it.",
        "40. More rows.",
    ]
    assert not menu.choose("41") and menu.choose("40")
    assert (menu.row("6"), menu.row("7")) == (rows[44], None)
    assert menu.choose("40") and menu.row("1") == rows[0]


def test_a_finished_game_can_be_reviewed_from_home(monkeypatch, capsys, tmp_path):
    Library.open().add(match_until("burgundy", 1, lambda game: False, level="random"))
    (tmp_path / "answers").write_text("7\n1\n2\n")
    with (tmp_path / "answers").open() as typed:
        monkeypatch.setattr(sys, "stdin", typed)
        assert main(["--plain"]) == 0
    assert "estimates" in capsys.readouterr().out.partition("Review it")[2]
