import asyncio

import pytest
from msgspec import structs

from core.bots.strategy import after
from saves.exchange import export_game, import_game
from tests.conformance.setups import every_game_if_long
from tests.tui.aids import given_up, played
from tests.tui.driver import library, match_until
from tui.session.analysis_table import AnalysisTable
from tui.session.bots import think_here
from tui.session.game import GameSession
from tui.session.menu import Row
from tui.session.move_list import moves_around
from tui.text.spans import plain

pytestmark = pytest.mark.usefixtures("quick_bots")


class View:
    """It lets the bots finish at once, and keeps the game that is opened."""

    def redraw(self):
        pass

    def start(self, work):
        asyncio.run(work)

    def open_game(self, find):
        self.opened = find()


def analysed(match, **settings):
    own = library(**settings)
    table = AnalysisTable(GameSession(own.add(match)), own, think_here)
    table.open(View())
    return table


def rows(table):
    return [row.words for row in table.navigator.menu.rows]


def all_that_shows(table):
    """At every move: the board, the menu with its details, the list and the graph."""
    for count in table.replay.stops:
        table.go_to(count)
        details = [plain(table.detail(row)) for row in table.navigator.menu.rows]
        moves = [plain(line) for line in moves_around(table.replay, table.costs, 76, 5)]
        yield table.scene(), rows(table), details, moves, table.chances


@every_game_if_long
def test_n_goes_round_the_mistakes_each_with_a_better_move_its_reason_and_both_previews(game):
    table = analysed(given_up(game, rounds=2))
    mistakes = table.analysis.mistakes
    assert len(mistakes) > 1
    table.go_to_end(last=True)
    for step in [*mistakes, min(mistakes)]:
        table.choose_key("n")
        assert table.replay.count == step
        assert table.navigator.title().endswith("your mistake")
        assert rows(table)[0].startswith("Played") and " loses" in rows(table)[0]
        assert table.navigator.row.words.startswith("Better, the best, ")
        assert plain(table.detail(table.navigator.row)).endswith(".")
        told = [choice.words for choice in table.analysis.choices_at(step)]
        assert not set(told[2:]) & set(told[:2])
        beside = table.scene().lit
        table.point_at(0)
        assert table.scene().touched == beside


def test_the_graph_ends_at_the_result_for_whichever_seat_is_in_view():
    match = played(level="easy")
    table, last = analysed(match), len(match.steps)
    for seat in (0, 1):
        assert set(table.chances) == set(table.replay.stops)
        assert table.chances[last] == (seat in match.state.winners())
        table.choose_key("s")


def test_the_others_moves_have_their_best_moves_too_once_the_game_has_ended():
    table = analysed(given_up())
    while table.replay.next_step.seat != 1:
        table.sideways(1)
    assert table.navigator.title().endswith("Odo's choice")
    assert len(table.analysis.choices_at(table.replay.count)) > 1
    assert table.analysis.names_for(1) == ["Player 1", "You"]


def test_a_second_try_is_told_how_it_did_and_changes_nothing():
    table = analysed(given_up())
    before = table.session.match
    table.choose_key("n")
    mistake = table.analysis.mistakes[table.replay.count]
    better = table.analysis.choices_at(table.replay.count)[1].moves
    for moves, answer in ((mistake.decision.played, "That is the move"), (better, "Well played")):
        table.choose_key("r")
        assert table.scene().game == mistake.decision.state.seen_by(0)
        table.carry_out(Row("", moves=moves))
        assert plain(table.advice()).startswith(answer)
    assert table.session.match is before and len(library().games()) == 1


def test_enter_on_a_better_move_plays_it_in_a_practice_game_with_the_same_deal():
    table = analysed(given_up())
    table.choose_key("n")
    state, better = table.replay.state, table.analysis.choices_at(table.replay.count)[1].moves
    table.choose()
    table.choose(0)
    match = table.view.opened.match
    assert match.practice and match.state_after(2) == after(state, better)
    assert import_game(export_game(match).encode())[0] == match


def test_with_several_people_it_opens_on_your_seat_and_marks_everyones_mistakes():
    table = analysed(given_up(players=3, people=(0, 1)), name="P2")
    assert table.replay.viewer == 1
    seats = []
    for _ in table.analysis.mistakes:
        table.choose_key("n")
        assert table.replay.viewer == table.replay.next_step.seat
        seats.append(table.replay.viewer)
    assert set(seats) == {0, 1}


def test_a_game_that_was_resigned_before_any_move_has_no_mistake():
    match = played(rounds=0)
    match.resign(0)
    table = analysed(match)
    table.choose_key("n")
    assert table.navigator.row.refusal.sentence == "The bot found none"


def test_an_unfinished_game_looks_the_same_whatever_the_secrets_are():
    match = match_until("burgundy", 2, lambda state: state.moves_made > 12)
    twin = structs.replace(match, kept={1: match.kept[1].clone()}, state=match.state.clone())
    for state in (twin.kept[1], twin.state):
        state.deck[:6] = state.deck[:6][::-1]
    assert twin.state != match.state
    shown = list(all_that_shows(analysed(match)))
    assert shown == list(all_that_shows(analysed(twin)))
    others = [menu for _, menu, *_ in shown if "Odo" in menu[0]]
    assert others and all(menu[1] == "Best" for menu in others)


@pytest.mark.parametrize("practice", [False, True])
def test_a_move_that_undo_would_take_back_for_free_gets_no_advice_unless_it_is_practice(practice):
    match = match_until("village", 2, lambda state: state.moves_made > 6)
    match.practice = practice
    assert match.undo_is_free(0)
    table, step = analysed(match), match.last_choice(0)
    table.go_to(step)
    assert bool(table.analysis.choices_at(step)) == practice
    assert (len(match.steps) in table.chances) == practice
    assert table.analysis.decision_at(len(match.steps)) is None
