import io
import re
import sys

import pytest

from saves.library import Library
from tests.conformance.setups import every_game
from tests.tui.driver import match_until
from tui.cli import main
from tui.session.presenter import presenter_for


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
    assert "Not now: Buy. Needs 3 silver; you have 1" in menu


def test_a_move_may_be_typed_in_notation_and_what_changed_comes_first(answers):
    _, listed, _ = answers("moves")
    silver = next(line for line in listed.splitlines() if line.startswith("silver"))
    _, reply, _ = answers(silver.upper())
    assert reply.splitlines()[1] == "You gained 1 silver."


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


def test_a_finished_game_can_be_reviewed_from_home(monkeypatch, capsys, tmp_path):
    Library.open().add(match_until("burgundy", 1, lambda game: False, level="random"))
    (tmp_path / "answers").write_text("7\n1\n2\n")
    with (tmp_path / "answers").open() as typed:
        monkeypatch.setattr(sys, "stdin", typed)
        assert main(["--plain"]) == 0
    assert "estimates" in capsys.readouterr().out.partition("Review it")[2]
