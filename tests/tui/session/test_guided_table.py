"""The coach's offer to take back a blunder, and its manners."""

import random

import pytest

from core.games.burgundy.positions import Holdings, arranged
from tests.conformance.setups import every_game_if_long
from tests.tui.aids import command, press, words
from tests.tui.driver import TMUX, app_for, library, match_at, play
from tui.plain.narrator import Narrator
from tui.session.bots import think_here
from tui.session.coach import start_guided
from tui.session.game import GameSession
from tui.session.guided_table import GuidedTable
from tui.session.menu import Row
from tui.text.spans import plain

OFFER = "Take that move back?"


def one_turn_from_losing():
    """Egon has 4 VP as the round ends. Only the third Mine, for 5 VP, holds him off."""
    own = Holdings(estate=["mine-1 mine-2"], projects="mine-3")
    match = match_at(arranged([own], hand=(3,), turn=6, egon=["ship-1 ship-2 ship-3"]))
    match.practice = match.guided = True
    return match


def guided_table(saved, ponder=think_here):
    table = GuidedTable(GameSession(saved), think_here, "instant", ponder)
    table.open(Narrator(table, lambda line: None))
    table.view.catch_up()
    return table


def take(table, notation):
    table.carry_out(Row(notation, moves=[table.session.match.state.find_move(notation)]))
    table.view.catch_up()


@pytest.fixture
def blundered():
    table = guided_table(library().add(one_turn_from_losing()))
    take(table, "silver with 3")
    return table


def test_a_move_that_loses_the_game_is_taken_back_before_the_score_comes(blundered):
    assert blundered.session.match.finished and not blundered.is_over
    assert blundered.navigator.menu.title == OFFER
    assert "Mine" in plain(blundered.navigator.menu.preface)
    blundered.choose()
    assert blundered.session.match.state == one_turn_from_losing().state
    assert list(map(str, blundered.navigator.row.moves)) == ["place mine-3 with 3"]


def test_the_offer_can_be_declined(blundered):
    blundered.choose(1)
    assert blundered.is_over and blundered.session.match.state.winners() == []


def test_the_same_blunder_is_let_stand_the_second_time(blundered):
    blundered.choose()
    take(blundered, "silver with 3")
    assert blundered.is_over


def test_a_good_move_gets_no_offer():
    table = guided_table(library().add(one_turn_from_losing()))
    take(table, "place mine-3 with 3")
    assert table.navigator.menu.title != OFFER


def test_the_next_menu_is_open_before_the_coach_has_looked_and_an_undone_move_is_dropped():
    asked = []

    async def ponder(job, *arguments):
        asked.append(job)

    table = guided_table(start_guided(library(), "burgundy"), ponder)
    move = table.session.match.state.legal_moves()[0]
    table.carry_out(Row("Any", moves=[move]))
    assert table.navigator and table.session.match.move_count == 1 and not asked
    table.session.undo()
    table.view.catch_up()
    assert not asked


def test_the_offer_stands_whole_in_the_smallest_window_and_enter_takes_the_move_back():
    async def story(driver):
        await press(driver, "5")
        assert OFFER in driver.text and "Game over" not in driver.text
        assert plain(driver.navigator.menu.preface) in words(driver)
        await press(driver, "enter enter")
        assert "Three of a type!" in driver.text

    play(app_for(one_turn_from_losing()), story, TMUX)


def test_plain_mode_makes_the_offer_too(capsys):
    library().add(one_turn_from_losing())
    _, output, _ = command(capsys, "resume --plain", "silver with 3\n1\n")
    assert OFFER in output and "Taken back" in output and "Game over" not in output


@every_game_if_long
def test_the_coach_opens_with_the_score_to_aim_for_and_turns_no_panel_in_mid_turn(game):
    async def no_blunder(job, *arguments):
        return None

    table, chooser = guided_table(start_guided(library(), game), no_blunder), random.Random(2)
    session = table.session
    assert f"Aim for {session.presenter.score_bands(session.match.state).fair} VP" in plain(
        table.advice()
    )
    turns_begun = set()
    while navigator := session.navigator:
        while table.coach.waiting():
            table.coach.go_on()
            if session.match.state.turn in turns_begun or navigator.depth > 1:
                assert list(table.panels) == list(navigator.panels)
        turn, steps = session.match.state.turn, len(session.match.steps)
        free = [place for place, row in enumerate(navigator.menu.rows) if not row.refusal]
        weights = [3 if navigator.menu.rows[place].moves else 1 for place in free]
        table.choose(*chooser.choices(free, weights))
        table.view.catch_up()
        if len(session.match.steps) > steps:
            turns_begun.add(turn)
