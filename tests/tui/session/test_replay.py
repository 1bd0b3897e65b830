import pytest

from core.engine.match import Seat
from tests.tui.aids import played
from tests.tui.driver import library
from tui.session.game import GameSession
from tui.session.replay import Replay, play_on


def replay_of(match):
    return Replay(GameSession(library().add(match)))


def test_it_steps_through_every_position_of_the_game_and_back():
    match = played()
    replay, state, done = replay_of(match), match.kept[1].clone(), 1
    while replay.count < replay.last:
        replay.step(1)
        for step in match.steps[done : replay.count]:
            for move in step.moves:
                state.apply(move)
        done = replay.count
        assert (replay.state, replay.number_at(done)) == (state, state.moves_made + 1)
    for _ in match.steps:
        replay.step(-1)
    assert replay.state == match.kept[1]


@pytest.mark.parametrize(("people", "viewer"), [((1,), 1), ((0, 1), None)])
def test_an_unfinished_game_shows_one_persons_view_or_else_the_public_one(people, viewer):
    replay = replay_of(played(players=3, rounds=1, people=people))
    assert replay.viewers == [viewer]
    for count in range(1, replay.last + 1):
        replay.go_to(count)
        assert replay.scene(replay.state).game == replay.state.seen_by(viewer)
        assert not [line for line in told(replay) if line.secret and line.seat != viewer]


def test_a_finished_game_can_be_seen_from_every_seat():
    replay = replay_of(played(players=3, people=(1,)))
    seen = []
    for _ in range(3):
        seen.append({line.seat for line in told(replay) if line.secret})
        replay.change_view()
    assert seen == [{1}, {2}, {0}]


def test_playing_on_from_an_unfinished_game_deals_its_secrets_afresh():
    own = library()
    session = GameSession(own.add(played(rounds=1)))
    source = session.match
    practice = play_on(own, session, source.state, 0).match
    assert practice.state.view(0) == source.state.view(0)
    assert practice.state.rng != source.state.rng
    assert practice.state.deck != source.state.deck
    assert practice.seed != source.seed


def test_in_a_game_of_bots_you_take_the_seat_in_view():
    match = played()
    match.seats = (Seat("Odo", "easy"), Seat("Hugh", "easy"))
    own = library()
    assert play_on(own, GameSession(own.add(match)), match.kept[1], 1).match.people == [1]


def told(replay):
    return [line for passage in replay.story() for line in passage.lines]
