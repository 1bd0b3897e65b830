import pytest

from core import new_game
from tests.tui.aids import EASY, command, played
from tests.tui.driver import library
from tui.session.coach import start_guided

pytestmark = pytest.mark.usefixtures("quick_bots")


def test_plain_mode_looks_words_up(capsys):
    line = "play burgundy --seats human --seed 1 --plain"
    _, text, _ = command(capsys, line, "rules\nrules Weide\nrules zeppelin\n")
    assert "Cards: Castle, Mine" in text
    assert "Pasture (German: Weide): " in text
    assert "No entry has all of those words" in text


def test_plain_mode_reviews_the_game_so_far(capsys):
    library().add(played(rounds=2))
    _, text, _ = command(capsys, "resume --plain", "review\n")
    assert "Review of Burgundy, so far" in text
    assert text.count("Better: ") == 3


def test_plain_mode_asks_then_names_the_number_that_plays_it(capsys):
    line = "play burgundy --seats human --seed 2 --plain"
    _, declined, _ = command(capsys, line, "hint\n2\n")
    assert "Records count your hints" in declined
    assert "Hint:" not in declined
    _, given, _ = command(capsys, line, "hint\n1\nhint\n")
    assert "Next best, " in given
    number = given.rsplit("To play the hint, type ")[-1].split(".")[0]
    command(capsys, line, f"hint\n1\n{number}\n")
    assert [row.hints for row in library().games()] == [1, 1, 0]
    wanted = EASY.choose(new_game("burgundy", 1, 2))
    assert library().load(3).match.steps[1].moves[0] == str(wanted)


def test_the_coach_speaks_and_has_more_tips(capsys):
    start_guided(library(), "burgundy")
    first, second, _ = command(capsys, "resume --plain", "n\n")[1].split("> \n")
    assert "Coach: This is the solo game" in first
    assert second.startswith("Coach: ") and "solo game" not in second
