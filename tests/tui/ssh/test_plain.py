"""Plain mode's Home, lobby and shared tables."""

import io
import sys

import pytest

from core.engine.match import HUMAN
from saves.library import Library
from tests.saves.sharing import lobby_of, mover, play_until, seated, step
from tests.saves.test_shared import planning
from tests.tui.aids import scoring
from tui.cli import main
from tui.session import table_watch as watch


class Script(io.RawIOBase):
    """Input in which a function stands for what the others do between two lines."""

    def __init__(self, lines):
        self._lines = iter(lines)

    def readline(self, limit):
        line = next(self._lines, None)
        if callable(line):
            line()
            return None
        return b"" if line is None else f"{line}\n".encode()

    @property
    def buffer(self):
        return self


@pytest.fixture
def plainly(capsys, monkeypatch):
    def run(player, *lines, command=()):
        monkeypatch.setattr(sys, "stdin", Script(lines))
        assert main([*command, "--plain", "--player", player]) == 0
        return capsys.readouterr().out

    return run


def name_of(game):
    return game.match.seats[game.seat].name


def at_table(plainly, game, *lines):
    return plainly(name_of(game), *lines, command=["resume", str(game.id)])


def test_home_starts_continues_and_lists_private_games(plainly):
    output = plainly("Ann", "4", "5", "1", "1", "quit", "1", "quit", "7", "1", "quit", "quit")
    assert output.count("Fiefdom: The Castles of Burgundy") == 3
    assert "1. Continue Burgundy, round 1" in output and len(Library.open("Ann").games()) == 1


def test_home_reads_out_the_records(plainly):
    assert "No records yet" in plainly("Ann", "9")
    for points in (90, 95):
        Library.open("Ann").add(scoring(points, "Ann"))
    assert "played 2, won 2, best score 95, mean 92.5." in plainly("Ann", "9")


def test_new_game_asks_for_the_game_seats_and_options(plainly):
    plainly("Ann", "6", "1", "2", "1", "2", "1")
    (row,) = Library.open("Ann").games()
    assert (row.game, row.options) == ("orleans", ("ban-tiles",))
    assert [seat.kind for seat in row.seats] == [HUMAN, HUMAN]


def test_a_wrong_answer_gets_one_line(plainly):
    answers = plainly("Ann", "99", "", "x" * 9000, "back", "quit").split("> \n")[1:4]
    assert [answer.count("\n") for answer in answers] == [1, 1, 1]


def test_without_guests_there_is_no_lobby(plainly, home):
    assert "Tables" not in plainly("") and not home.exists()
    lobby_of("Ann").open("burgundy", (HUMAN, HUMAN))
    plainly("Ann")
    assert "8. Tables: 1 to join" in plainly("")


def test_a_number_in_the_lobby_keeps_its_table_while_others_come_and_go(plainly):
    bob, cleo = lobby_of("Bob"), lobby_of("Cleo")
    first, second = (lobby.open("burgundy", (HUMAN,) * 3) for lobby in (bob, cleo))
    output = plainly("Ann", "8", lambda: bob.leave(first.id), "2", "3")
    assert "Row 2 is gone." in output and "not on the menu" in output
    assert cleo.table(second.id).free_seats == [2]


def test_a_table_is_opened_left_or_started_early(plainly):
    opening = "8", "1", "3", "2", "1"
    plainly("Ann", *opening, "2")
    assert lobby_of("Ann").tables() == []
    assert "Burgundy: The Card Game, table" in plainly("Ann", *opening, "3")


def test_who_waits_can_neither_move_nor_list_the_others_moves(plainly):
    games = play_until(seated(), lambda match: match.to_act == 0)
    moves = [str(move) for move in games[0].match.state.legal_moves()]
    output = at_table(plainly, games[1], "1", "moves", "hint", "review", "log", "players", moves[0])
    assert "Waiting for Ann, who is away for now." in output and output.count("not your turn") == 3
    assert "Hints are off" in output and "cannot be exported, reviewed" in output
    assert not any(move in output for move in moves) and not games[0].refresh()


def test_the_rules_can_be_read_while_waiting(plainly):
    games = play_until(seated(), lambda match: match.to_act == 0)
    assert "Cloister" in at_table(plainly, games[1], "rules joker").split("> \n")[1]


def test_the_others_moves_are_told_and_the_bell_rings_for_your_turn(plainly):
    games = play_until(seated(), lambda match: match.to_act == 0)
    output = at_table(plainly, games[1], lambda: play_until(games, lambda m: m.to_act == 1))
    before, bell, after = output.partition("\a")
    assert "Your turn" not in before and bell and "Ann took" in after and "1. " in after


def test_a_turn_at_another_table_is_told_in_a_private_game(plainly):
    games = play_until(seated(), lambda match: match.to_act == 0)
    output = plainly("Bob", "4", lambda: play_until(games, lambda match: match.to_act == 1))
    assert "\a\nYour turn in Burgundy, table 1." in output


def test_seats_hands_over_and_reclaims(plainly):
    ann, bob = play_until(seated(), lambda match: match.to_act == 0)
    output = at_table(plainly, bob, "seats", "2", "seats", "2")
    assert "A bot now plays for you." in output and "You are back at the table." in output
    assert "A bot now plays for Bob." in at_table(plainly, ann, "seats", "3")
    assert ann.refresh() and ann.match.people == [0]


def test_a_failing_bot_ends_nobodys_session(plainly, monkeypatch, home):
    games = play_until(seated(kinds=(HUMAN, HUMAN, "easy")), lambda match: match.to_act == 2)
    monkeypatch.setattr(watch, "BOT_PAUSE", 0)
    monkeypatch.setattr("tui.session.bots.bot_turn", lambda *job: 1 / 0)
    assert "Odo is thinking" in at_table(plainly, games[0], "log", "log")
    assert len(list(home.glob("reports/*"))) == 1


def test_a_plan_is_drafted_while_others_plan(plainly):
    first, _, third = games = planning()
    output = at_table(plainly, third, "moves", "2", lambda: step(games, "done"), "4", "12")
    assert "You may plan now" in output and "It is not your turn." in output
    assert "Your plan is ready" in output and output.count("You may plan now") == 1
    number = len(first.match.steps)
    step(games, "done")
    plan = first.match.steps[number + 1]
    assert plan.seat == third.seat and len(plan.moves) > 1 and mover(games) is not None


def test_settings_are_changed_by_number_and_a_name_is_kept_as_typed(plainly):
    output = plainly("", "10", "4", "3", "3", "2", "6", " Zoë [b] ", "1")
    settings = Library.open().settings
    assert (settings.pace, settings.ascii, settings.name) == ("step", True, "Zoë [b]")
    assert "Orleans" in output.rpartition("Home:")[2]


def test_learn_starts_a_guided_game_and_reads_the_rules(plainly):
    assert (
        "Cloister" in plainly("", "11", "3", "7", "2", "3", "4", "1").partition("The rules of")[2]
    )
    assert "Coach" in plainly("", "11", "3", "6") and Library.open().games()[0].guided


def test_what_the_library_has_to_say_comes_before_the_first_decision(plainly, monkeypatch):
    monkeypatch.setattr(Library, "components", lambda own, game: own.notices.append("Mind!"))
    assert "Mind!" in plainly("", "4").partition("Burgundy: The Card Game")[0]
