import json
import re

import pytest

from core.engine.match import Seat
from tests.saves.playing import write_sql
from tests.tui.aids import as_shared, command, played
from tests.tui.driver import library
from tui.session.limits import why_no_review

pytestmark = pytest.mark.usefixtures("quick_bots")


def test_the_command_prints_scores_by_round_and_the_decisions(capsys):
    match = library().add(played()).match
    status, text, errors = command(capsys, "review 1")
    assert (status, errors) == (0, "")
    assert "a bot's estimates" in text
    assert re.findall(r"After round (\d)", text) == list("1234")
    assert "At the end: You {}, Odo {}.".format(*match.state.scores()) in text
    assert text.count("Better: ") == text.count("Why: ") == 3


def test_its_json_points_at_moves_of_the_game(capsys):
    match = library().add(played()).match
    mistakes = json.loads(command(capsys, "review 1 --json")[1])["mistakes"]
    moves = [move for step in match.steps for move in step.moves]
    losses = [mistake["loss"] for mistake in mistakes]
    assert len(losses) == 3
    assert losses == sorted(losses, reverse=True)
    for mistake in mistakes:
        assert list(mistake) == ["seat", "move_number", "played", "better", "loss", "why"]
        assert mistake["why"].endswith(".")
        assert mistake["played"] == moves[mistake["move_number"] - 1]
        state = match.kept[1].clone()
        for move in [*moves[: mistake["move_number"] - 1], *mistake["better"].split("; ")]:
            assert state.apply(move) is not None


def test_a_game_of_bots_is_reviewed_for_every_seat(capsys):
    match = played()
    match.seats = (Seat("Odo", "random"), Seat("Hugh", "random"))
    library().add(match)
    mistakes = json.loads(command(capsys, "review 1 --json")[1])["mistakes"]
    assert sorted(mistake["seat"] for mistake in mistakes) == [0, 0, 0, 1, 1, 1]


def test_an_unfinished_game_with_another_person_is_not_reviewed(capsys):
    library().add(played(rounds=1, people=(0, 1)))
    status, text, errors = command(capsys, "review 1")
    assert (status, text) == (2, "")
    assert "secrets" in errors


def test_a_shared_game_is_reviewed_only_once_it_has_ended():
    assert "shared" in why_no_review(as_shared(library().add(played(rounds=1))))
    assert not why_no_review(as_shared(library().add(played())))


@pytest.mark.parametrize("name", ["review", "export"])
def test_the_commands_refuse_an_unfinished_shared_game(capsys, home, name):
    library().add(played(rounds=1))
    write_sql(home / "games.db", "UPDATE games SET shared = 1")
    status, text, errors = command(capsys, f"{name} 1")
    assert (status, text) == (2, "")
    assert "until it has ended" in errors


def test_an_unknown_id_is_a_mistake(capsys):
    status, _, errors = command(capsys, "review 7")
    assert status == 2
    assert "no saved game" in errors
