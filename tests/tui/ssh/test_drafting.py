"""Planning in Orléans while the others still do."""

import pytest

from core.engine.match import HUMAN
from saves.errors import Overtaken
from tests.saves.sharing import lobby_of, mover, seated, step
from tests.saves.test_shared import planning
from tests.tui.driver import play
from tests.tui.ssh.test_screens import app_at, shows, until
from tui.session.shared_game import SharedSession


def test_a_plan_is_drafted_through_the_others_moves_and_played_in_its_turn():
    first, _, third = games = planning()

    async def story(driver):
        await driver.press("2")
        draft = list(map(str, driver.navigator.menu.draft))
        step(games, "done")
        await until(driver, lambda: driver.match == first.match)
        await driver.press("p")
        assert draft and "Your plan is ready" in driver.text and not first.refresh()
        step(games, "done")
        own = [step.moves for step in first.match.steps if step.seat == third.seat]
        assert (*draft, "done") in own

    play(app_at(third), story)


def test_a_draft_in_progress_goes_on_when_the_turn_comes():
    first, second, third = games = planning()

    async def story(driver):
        await driver.press("2")
        draft = list(map(str, driver.navigator.menu.draft))
        step(games, "done")
        await shows(driver, "Your turn")
        await driver.press("p")
        assert mover(games) is third and first.match.steps[-1].moves == (*draft, "done")

    play(app_at(second), story)


def test_a_plan_that_is_finished_just_as_the_turn_comes_is_played():
    first, second, third = games = planning()
    session = SharedSession(second)
    first.play(["done"])
    session.play(["done"])
    assert mover(games) is third


def test_a_choice_that_another_terminal_has_made_already_is_not_made_twice():
    first, second, _ = games = planning()
    session = SharedSession(lobby_of(first.match.seats[first.seat].name).load(first.id))
    first.play(["done"])
    with pytest.raises(Overtaken):
        session.play(["done"])
    assert mover(games) is second


def test_u_takes_a_finished_draft_back():
    first, second, _ = games = planning()

    async def story(driver):
        await driver.press("2", "p", "u")
        assert "taken back" in driver.text and driver.navigator.menu.id == "plan"
        step(games, "done")
        assert first.match.to_act == second.seat

    play(app_at(second), story)


def test_only_who_has_drawn_and_has_not_planned_may_draft():
    games = seated("orleans", (HUMAN,) * 3, seed=2)
    sittings, drafts = [SharedSession(game) for game in games], 0
    while games[0].match.state.round < 4:
        match = games[0].match
        for session in sittings:
            session.sync()
            this_round = [s for s in match.steps if s.round == match.state.round]
            made = [move for s in this_round if s.seat == session.viewer for move in s.moves]
            has_drawn = (
                any(move.startswith("draw") for move in made) or match.state.phase == "planning"
            )
            may = has_drawn and "done" not in made and match.to_act != session.viewer
            assert session.is_ahead == may
            drafts += may
        step(games)
    assert drafts


def test_the_choices_offered_ahead_are_those_that_the_turn_brings():
    games = seated("orleans", (HUMAN,) * 3, seed=3)
    sittings, offered, compared = [SharedSession(game) for game in games], {}, 0
    while (match := games[0].match).state.round < 10:
        for seat, session in enumerate(sittings):
            session.sync()
            if session.is_ahead:
                offered.setdefault((seat, match.state.round), session.redealt.legal_moves())
        if ahead := offered.pop((match.to_act, match.state.round), None):
            assert ahead == match.state.legal_moves() or list(map(str, ahead)) == ["done"]
            compared += 1
        step(games)
    assert compared > 5
