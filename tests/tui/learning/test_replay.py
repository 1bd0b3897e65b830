import pytest

from core.engine.match import Seat
from saves.errors import SaveError
from saves.exchange import export_game, import_game
from tests.conformance.setups import every_game
from tests.tui.driver import TMUX, app_for, library, play
from tests.tui.learning.aids import as_shared, played, press
from tui.app import Fiefdom
from tui.session.game import GameSession
from tui.session.replay import Replay, play_on

pytestmark = pytest.mark.usefixtures("quick_bots")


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
        assert (replay.state, replay.moves) == (state, state.moves_made)
    for _ in match.steps:
        replay.step(-1)
    assert replay.state == match.kept[1]


def test_down_and_up_go_by_rounds():
    async def story(driver):
        await press(driver, "3")
        headers = []
        for key in ("down", "down", "right", "up", "up", "end", "home"):
            await press(driver, key)
            headers.append(driver.text.split("Round ")[1][0])
        return "".join(headers)

    assert play(app_for(played()), story) == "BCCCBEA"


@every_game
def test_every_round_and_page_of_every_game_can_be_shown(game):
    async def story(driver):
        await press(driver, "3")
        replay, pictures = driver.app.screen.replay, set()
        while replay.count < replay.last:
            await press(driver, "down right tab v")
            pictures.add(driver.text)
        assert "Game over" not in "".join(pictures)
        return len(pictures), driver.text

    match = played(game)
    pictures, last = play(app_for(match), story, TMUX)
    assert pictures >= 4
    assert f"Replay {match.move_count}/{match.move_count}" in last


@pytest.mark.parametrize(("people", "viewer"), [((1,), 1), ((0, 1), None)])
def test_an_unfinished_game_shows_one_persons_view_or_else_the_public_one(people, viewer):
    replay = replay_of(played(players=3, rounds=1, people=people))
    assert replay.viewers == [viewer]
    for count in range(1, replay.last + 1):
        replay.go_to(count)
        assert replay.scene(False).game == replay.state.seen_by(viewer)
        assert not [line for line in replay.lines() if line.secret and line.seat != viewer]


def test_a_finished_game_can_be_seen_from_every_seat():
    replay = replay_of(played(players=3, people=(1,)))
    seen = []
    for _ in range(3):
        seen.append({line.seat for line in replay.lines() if line.secret})
        replay.change_view()
    assert seen == [{1}, {2}, {0}]


def test_playing_on_from_a_finished_game_keeps_its_deal_and_is_practice():
    async def story(driver):
        await press(driver, "3 down")
        while driver.app.screen.replay.state.to_act != 0:
            await press(driver, "right")
        position = driver.app.screen.replay.state
        await press(driver, "enter")
        assert len(library().games()) == 1
        await press(driver, "enter")
        assert driver.match.state == position

    play(app_for(played()), story)
    practice, source = library().games()
    assert (practice.practice, practice.finished, source.finished) == (True, False, True)
    match = library().load(practice.id).match
    assert import_game(export_game(match).encode())[0] == match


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


def test_an_unfinished_shared_game_cannot_be_played_on_from():
    own = library()
    saved = as_shared(own.add(played(rounds=1)))
    with pytest.raises(SaveError, match="until it has ended"):
        play_on(own, GameSession(saved), saved.match.state, 0)

    async def story(driver):
        await press(driver, "tab escape 9 enter")
        return driver.text

    assert "until it has ended" in play(Fiefdom(own, saved), story)
    assert len(own.games()) == 1


def test_where_the_rules_have_changed_the_log_is_still_shown():
    match = played()
    second_round = sorted(match.kept)[1]
    match.kept[second_round] = altered = match.kept[second_round].clone()
    altered.players[0].silver += 1

    async def story(driver):
        await press(driver, "3 right right")
        assert "only the log" in driver.text
        assert "played a" in driver.text
        await press(driver, "enter")
        assert len(library().games()) == 1
        await press(driver, "down down")
        assert "Display" in driver.text

    play(app_for(match), story)


def test_saved_games_opens_the_replay_and_q_comes_back():
    async def story(driver):
        await press(driver, "q 7 r")
        assert "Replay 0/" in driver.text
        await press(driver, "q")
        assert "Saved games" in driver.text

    play(app_for(played(rounds=1)), story)
