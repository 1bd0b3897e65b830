import asyncio
import random

from tests.conformance.setups import every_game, every_game_if_long
from tests.tui.aids import EASY
from tests.tui.driver import library
from tui.session.bots import play_bots
from tui.session.coach import Coach, start_guided
from tui.session.game import GameSession
from tui.session.route import route_to


def guided_session(game):
    return GameSession(start_guided(library(), game))


def let_bots_play(session):
    asyncio.run(play_bots(lambda: session.bot_turn(session.saved.play)))
    session.sync()


@every_game
def test_whatever_is_played_no_tip_is_given_at_two_decisions(game):
    session, chooser, given = guided_session(game), random.Random(1), {}
    coach = Coach(session)
    let_bots_play(session)
    while navigator := session.navigator:
        coach.consult()
        steps = len(session.match.steps)
        assert not coach.current or given.setdefault(coach.current, steps) == steps
        rows = navigator.menu.rows
        free = [place for place, row in enumerate(rows) if not row.refusal]
        (place,) = chooser.choices(free, [3 if rows[place].moves else 1 for place in free])
        if row := navigator.choose(place):
            session.play(row.moves)
            let_bots_play(session)
    assert session.match.finished and len(given) > 3


def test_the_coach_is_silent_while_the_bot_is_to_move():
    session = guided_session("orleans")
    coach = Coach(session)
    assert session.waits_for_bot
    assert (coach.tip(), coach.waiting()) == (None, [])
    let_bots_play(session)
    assert coach.tip().text.startswith(session.presenter.tips()[0].text)


@every_game_if_long
def test_sound_play_meets_most_of_the_tips(game):
    session = guided_session(game)
    coach = Coach(session)
    let_bots_play(session)
    while navigator := session.navigator:
        plan = EASY.plans(session.redealt)[0].moves
        for place in route_to(session.first_stage(), session.redealt, plan)[0]:
            coach.consult()
            while coach.waiting():
                coach.go_on()
            row = navigator.menu.rows[place]
            navigator.choose(place)
        session.play(row.moves)
        let_bots_play(session)
    assert len(coach.given()) >= 0.7 * len(session.presenter.tips())
