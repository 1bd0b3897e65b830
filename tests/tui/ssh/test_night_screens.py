"""Talk, watching and inviting, in the app and in plain mode."""

import pytest
from msgspec import structs

from core import GAMES
from core.engine.log import Line
from core.engine.match import HUMAN
from saves.hosting import guests, invitations
from saves.hosting.address import Address, note_address
from tests.saves.sharing import lobby_of, play_until, seated
from tests.tui.driver import TMUX, play
from tests.tui.ssh.test_plain import at_table, plainly  # noqa: F401
from tests.tui.ssh.test_screens import app_at, app_of, shows
from tui.session.watching import WatchingSession

# ruff: noqa: F811


def test_typing_plays_no_move_and_a_message_stays_text():
    ann, bob = play_until(seated(), lambda match: match.to_act == 0)

    async def story(driver):
        bob.talk.say("[b]Hello[/b] [@click=app.quit]Ann")
        await shows(driver, "1 unread")
        assert "Bob says: [b]Hello[/b]" in driver.text and "/ talk" in driver.text
        await driver.type_ahead("/", "1", "k", "q", "enter", "1", "enter", "enter")
        assert "Bob: [b]Hello[/b] [@click=app.quit]Ann" in driver.text
        assert [message.text for message in bob.talk.unread()] == ["1kq", "1"]
        await driver.press("escape")
        assert "unread" not in driver.text and not bob.refresh()
        bob.ask_to_abandon()
        await driver.press("escape", "end", "up", "up", "enter", "1")
        await shows(driver, "Table 1 is closed")

    play(app_at(ann), story, TMUX)


def test_the_host_invites_keeps_a_seat_and_withdraws_in_the_lobby():
    note_address(Address("games.example", 22))
    lobby_of("Ann").open("troyes", [HUMAN] * 2)

    async def story(driver):
        await driver.press("t", "i", "B", "o", "enter")
        code = driver.text.partition("ssh ")[2].partition("@games.example")[0]
        assert invitations.invitation_for(code).name == "Bo"
        await driver.press("enter", "n", "up", "up", "b", "o", "enter", "enter")
        assert "kept for Bo" in driver.text
        await driver.press("q", "end", "enter")
        assert "no longer works" in driver.text and invitations.invitations() == []

    play(app_of(""), story)


def test_a_watcher_follows_the_game_to_its_score():
    games = play_until(seated(), lambda match: match.state.round == 5)

    async def story(driver):
        await driver.press("t", "1", "1", "enter", "u", "/", "escape")
        assert "watching" in driver.text and not games[0].refresh()
        assert not any(row in driver.text for row in ("Analysis", "Undo", "Hint", "Talk"))
        play_until(games)
        await shows(driver, "Game over")
        assert "Final board" in driver.text and "Play again" not in driver.text

    play(app_of("Eve"), story)


@pytest.mark.parametrize("name", GAMES)
def test_nothing_that_a_watcher_is_shown_depends_on_any_secret(name):
    options = [option for option in GAMES[name].options if option != "conny-die"]
    games = seated(name, (HUMAN,) * 3, options, seed=5)
    play_until(games, lambda m: m.state.round == 2 and len(m.steps) > max(m.kept) + 5)
    watched = lobby_of("Eve").watch(games[0].id)

    def shown():
        session = WatchingSession(watched)
        pages = [page.words(session.scene()) for page in session.pages()]
        assert session.navigator is None and not session.scene().shows_trackable
        return session.scene(), pages, session.story(whole=True), session.waiting()

    def forged(line):
        return line if line.visible_to(None) else Line("LEAK", line.seat, "LEAK", secret=True)

    real, match = shown(), watched.match
    steps = [structs.replace(step, lines=tuple(map(forged, step.lines))) for step in match.steps]
    state = match.state.redeal(None, 99)
    assert state != match.state
    watched.match = structs.replace(match, seed=6, state=state, steps=steps)
    assert shown() == real


def test_in_plain_mode_what_is_said_is_never_a_move(plainly):
    ann, bob = play_until(seated(), lambda match: match.to_act == 0)
    bob.talk.say("Hello")
    output = at_table(plainly, ann, "say 1", "SAY Quit It", "say", "say " + "x" * 301)
    assert "Bob says: Hello" in output and "at most 300 characters" in output
    assert [message.text for message in bob.talk.unread()] == ["1", "Quit It"]
    assert not bob.refresh() and not ann.talk.unread()


def test_in_plain_mode_a_table_is_abandoned(plainly):
    ann, bob = seated()
    ann.ask_to_abandon()
    assert "This table is closed" in at_table(plainly, bob, "seats", "3", "help")


def test_in_plain_mode_a_guest_invites_their_other_machine_only(plainly):
    note_address(Address())
    guests.add_guest("Ann", ["ssh-ed25519 AAAA"])
    invitations.invite("Bob")
    output = plainly("Ann", "8", "0")
    code = output.partition("ssh -p 2222 ")[2].partition("@")[0]
    invitation = invitations.invitation_for(code)
    assert (invitation.name, invitation.is_for_another_key) == ("Ann", True)
    assert "Withdraw the invitation for Ann" in output and "for Bob" not in output
