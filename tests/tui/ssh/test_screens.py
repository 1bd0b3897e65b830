"""The lobby and a shared table in the app, with the other players in this process."""

import asyncio
import time

import pytest
from msgspec import structs

from core import GAMES
from core.engine.log import Line
from core.engine.match import HUMAN
from saves.hosting.guest_library import GuestLibrary
from saves.hosting.presence import Presence
from saves.library import Library
from tests.conformance.setups import slow_but_for
from tests.saves.sharing import lobby_of, mover, play_until, seated
from tests.tui.driver import app_for, play
from tests.tui.terminal import PATIENCE
from tui.app import Fiefdom
from tui.screens.table.board import Board
from tui.session import table_watch as watch
from tui.session.shared_game import SharedSession


def app_of(player, table=None):
    library = Library.open(player)
    library.settings = structs.replace(library.settings, pace="instant")
    app = Fiefdom(library, table and lobby_of(player).load(table.id), colour_system="truecolor")
    app.bells = []
    app.bell = lambda: app.bells.append(True)
    return app


def app_at(game):
    return app_of(game.match.seats[game.seat].name, game)


async def until(driver, holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert not driver.app.crash and time.monotonic() < deadline, driver.text
        await asyncio.sleep(0.01)
    await driver.pilot.pause()


async def shows(driver, words):
    await until(driver, lambda: words in driver.text)


def test_home_has_tables_only_where_there_are_guests():
    async def story(driver):
        assert "Tables" not in driver.text
        lobby_of("Ann").open("troyes", (HUMAN, HUMAN))
        Presence("ann").attend()
        await driver.press("9", "q")
        assert "1 to join" in driver.text

    play(app_for(), story)


def test_a_table_is_opened_with_arrows_and_enter_and_starts_when_a_friend_joins():
    async def story(driver):
        await driver.press("t", "enter", "left", "down", "right", "down", "down", "down")
        await driver.press("right", "right", "down", "enter")
        assert "Waiting for 1 player" in driver.text
        lobby_of("Bob").join(1)
        await shows(driver, "✓ saved")
        assert driver.match.state.game == "troyes" and driver.app.bells
        assert [seat.kind for seat in driver.match.seats] == [HUMAN, HUMAN, "easy"]

    play(app_of("Ann"), story)


def test_a_table_is_joined_and_left():
    ann = lobby_of("Ann")
    table = ann.open("burgundy", (HUMAN,) * 3)

    async def story(driver):
        await driver.press("enter", "enter")
        assert ann.table(table.id).free_seats == [2] and "Start now" not in driver.text
        await driver.press("down", "enter")
        assert ann.table(table.id).free_seats == [1, 2] and "2 seats free" in driver.text

    play(app_of("Bob"), story)


def test_a_table_that_has_just_filled_is_refused_in_words():
    table = lobby_of("Ann").open("burgundy", (HUMAN, HUMAN))

    async def story(driver):
        await driver.press("t")
        lobby_of("Cleo").join(table.id)
        driver.app.screen.action_choose()  # Before the next look at the tables.
        await driver.rest()
        assert "no longer open" in driver.text

    play(app_of("Bob"), story)


def test_the_lobbys_cursor_stays_with_its_table():
    ann, cleo = lobby_of("Ann"), lobby_of("Cleo")
    first, second, _ = (lobby.open("burgundy", (HUMAN,) * 3) for lobby in (ann, cleo, ann))

    async def story(driver):
        await driver.press("t", "down")
        ann.leave(first.id)
        await until(driver, lambda: driver.text.count("2 seats free") == 2)
        await driver.press("enter")
        assert cleo.table(second.id).free_seats == [2]

    play(app_of("Bob"), story)


def test_home_says_whom_each_table_waits_for_and_rings_for_your_turn():
    games = play_until(seated(), lambda match: match.to_act == 1)

    async def story(driver):
        assert "Burgundy  waiting for Bob" in driver.text and not driver.app.bells
        play_until(games, lambda match: match.to_act == 0)
        await shows(driver, "Burgundy  your turn")
        assert len(driver.app.bells) == 1 and "Your turn in Burgundy, table 1" in driver.text

    play(app_of("Ann"), story)


def test_a_move_that_arrives_while_the_app_closes_is_no_crash(monkeypatch):
    games = play_until(seated(), lambda match: match.to_act == 0)
    app = app_at(games[1])

    def just_then(board):
        play_until(games, lambda match: match.to_act == 1)
        app.watcher._poll()

    monkeypatch.setattr(Board, "on_unmount", just_then, raising=False)
    play(app, lambda driver: driver.rest())
    assert games[0].match.to_act == 1 and not app.crash


def test_who_waits_cannot_move_and_then_sees_the_move():
    games = play_until(seated(), lambda match: match.to_act == 0)

    async def story(driver):
        await driver.press("1", "enter", "space", "i")
        assert "Hints are off" in driver.text and not games[0].refresh()
        assert "Waiting for ● Ann" in driver.text and "away" in driver.text
        play_until(games, lambda match: match.to_act == 1)
        await shows(driver, "Your turn")
        assert driver.match == games[0].match and len(driver.app.bells) == 1

    play(app_at(games[1]), story)


def test_the_menu_has_no_restart_or_resignation_and_the_analysis_no_way_to_play_on():
    games = play_until(seated(), lambda match: match.state.round == 2)

    async def story(driver):
        await driver.press("escape")
        assert "Analysis" in driver.text
        assert not any(row in driver.text for row in ("Restart", "Resign", "Hint", "Bot for"))
        await driver.press("7", "s")
        assert "Secrets stay hidden" in driver.text
        await driver.press("p")
        assert "until it has ended" in " ".join(driver.text.split())
        assert Library.open("Bob").games() == []

    play(app_at(games[1]), story)


def test_a_bot_takes_over_plays_on_away_from_the_table_and_hands_back():
    ann, bob = play_until(seated(), lambda match: match.to_act == 0)

    async def story(driver):
        await driver.press("escape", "3", "1", "q")
        await until(driver, lambda: bob.refresh() and bob.match.to_act == 1)
        await driver.press("t", "enter")
        assert bob.match.people == [1] and "Enter reclaims it" in driver.text
        await driver.press("enter")
        assert bob.refresh() and bob.match.people == [0, 1]

    play(app_at(ann), story)


def test_the_creator_hands_over_an_absent_players_seat_only():
    ann, bob = play_until(seated(), lambda match: match.to_act == 0)
    terminal = Presence("bob")
    terminal.attend()

    async def story(driver):
        await driver.press("escape", "end", "enter")
        assert "Bob is connected" in driver.text and not bob.refresh()
        terminal.leave()
        await driver.press("escape", "escape", "end", "enter", "1")
        assert "A bot now plays for Bob" in driver.text
        assert bob.refresh() and bob.match.people == [0]

    play(app_at(ann), story)


def test_a_change_of_seats_leaves_an_open_menu_alone():
    ann, bob = play_until(seated(), lambda match: match.to_act == 0)

    async def story(driver):
        await driver.press("1")
        menu = driver.navigator.menu
        bob.hand_over(1)
        await shows(driver, "A bot now plays for Bob")
        assert driver.navigator.menu is menu

    play(app_at(ann), story)


def test_a_bots_move_is_left_to_the_first_connected_player_for_a_while(monkeypatch):
    play_until(seated(kinds=(HUMAN, HUMAN, "easy")), lambda match: match.to_act == 2)
    monkeypatch.setattr(watch, "BOT_PAUSE", 0)
    monkeypatch.setattr(watch, "GRACE", PATIENCE)
    libraries = [Library.open(name) for name in ("Ann", "Bob")]
    ann, bob = map(watch.Watch, libraries)
    assert ann.next_bot_turn() and not bob.next_bot_turn()
    libraries[0].close()
    assert bob.next_bot_turn()
    libraries[1].close()


def test_the_end_shows_the_score_and_play_again_offers_a_rematch():
    games = play_until(seated(), lambda match: match.state.round == 5)

    async def story(driver):
        play_until(games)
        await shows(driver, "Game over")
        assert "You" in driver.text and "Ann" in driver.text and "Same deal" not in driver.text
        await driver.press("1")
        assert "kept for Ann" in driver.text and lobby_of("Ann").table(4).own_kept_seat == 0

    play(app_at(games[1]), story)


@pytest.mark.parametrize("keys", ["4", "g r", "t n up enter"])
def test_a_mistake_in_the_hosts_corrections_names_no_folder_to_a_guest(home, keys):
    (home / "components").mkdir(parents=True)
    (home / "components" / "burgundy.toml").write_text("broken")

    async def story(driver):
        await driver.press(*keys.split())
        assert "he host's" in driver.text and f"/{home.parts[1]}/" not in driver.text

    play(Fiefdom(GuestLibrary.open("Ann")), story)


async def all_that_is_shown(driver, game):
    """Every panel of the table and of its analysis, the story and the help, as text."""
    session = SharedSession(game)
    shown = [line for page in session.pages() for line in page.words(session.scene())]

    async def look_at_every_panel(*keys):
        await until(driver, lambda: driver.app.screen.is_mounted)
        await driver.press(*keys)
        for _ in driver.app.screen.board.panels:
            await driver.press("tab")
            shown.append(driver.text)

    driver.app.open_table(session)
    await look_at_every_panel()
    shown.append(str(driver.app.screen.table.whole_story()))
    await driver.press("?")
    shown.append(driver.text)
    await driver.press("escape")
    driver.app.open_analysis(session)
    await look_at_every_panel("end")
    return shown


@pytest.mark.parametrize("name", slow_but_for("troyes"))
def test_nothing_on_screen_depends_on_the_seed_or_on_another_seats_secrets(name):
    options = [option for option in GAMES[name].options if option != "conny-die"]
    games = seated(name, (HUMAN,) * 3, options, seed=5)
    play_until(
        games, lambda match: match.state.round == 2 and len(match.steps) > max(match.kept) + 5
    )
    handed = next(game for game in games if game is not mover(games))
    handed.hand_over(handed.seat)

    async def story(driver):
        for game in (handed, mover(games)):
            real, match = await all_that_is_shown(driver, game), game.match
            steps = [
                structs.replace(step, lines=tuple(forged(line, game.seat) for line in step.lines))
                for step in match.steps
            ]
            state = match.state.redeal(game.seat, 99)
            assert state != match.state
            game.match = structs.replace(match, seed=6, state=state, steps=steps)
            assert await all_that_is_shown(driver, game) == real
            assert not SharedSession(game).scene().shows_trackable

    def forged(line, seat):
        return line if line.visible_to(seat) else Line("LEAK", line.seat, "LEAK", secret=True)

    play(app_of("Ann"), story)
