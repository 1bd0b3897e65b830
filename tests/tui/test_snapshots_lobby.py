"""The lobby, and what is different at a shared table."""

from unittest.mock import patch

from core.engine.match import HUMAN
from saves.config.settings import Settings
from saves.hosting.address import Address, note_address
from saves.hosting.guests import add_guest
from tests.saves.sharing import lobby_of, play_until, seated
from tests.tui.driver import LARGE, TMUX
from tests.tui.shots import Shot, each_shot
from tests.tui.ssh.test_screens import app_of


class SharedShot(Shot):
    """Its `match` sets the tables up, and gives the one to sit at, if any."""

    def app(self):
        game = self.match()
        app = app_of(game.match.seats[game.seat].name, game) if game else app_of("Ann")
        app.library.settings = Settings(ascii=self.ascii_only, pace="instant")
        app.apply_settings()
        return app


def turn_of(seat, game="burgundy", kinds=(HUMAN, HUMAN, "easy", HUMAN), steps=20):
    return play_until(seated(game, kinds), lambda m: m.to_act == seat and len(m.steps) > steps)


def busy():
    play_until(seated())
    turn_of(1, "troyes")
    turn_of(0, "orleans", (HUMAN,) * 3)
    lobby_of("Ann").open("burgundy", (HUMAN, HUMAN))
    table = lobby_of("Cleo").open("village", (HUMAN,) * 4 + ("easy",), ("inn", "port"))
    lobby_of("Bartholomew Ironside").join(table.id)


def handed_over():
    ann, *_ = turn_of(1)
    ann.hand_over(0)
    return ann


def talking():
    ann, bob, _ = turn_of(0)
    with patch("time.time", lambda: 1_700_050_000):
        ann.talk.say("Who took the last mine?")
        bob.talk.say("Guilty. I needed the silver, and you have sat on two castles all evening.")
        bob.talk.say("Your move, by the way")
    return ann


def others_playing():
    note_address(Address())
    for name in ("Ann", "Bob", "Cleo"):
        add_guest(name, [f"ssh-ed25519 {name}"])
    table = lobby_of("Bob").open("burgundy", (HUMAN,) * 2)
    with patch("saves.hosting.lobby.fresh_seed", lambda: 1):
        lobby_of("Cleo").join(table.id)
    lobby_of("Bob").open("troyes", (HUMAN,) * 3, keep_for=["Ann"])


SHOTS = {
    "lobby-home": SharedShot(busy),
    "lobby-empty": SharedShot(lambda: None, "t"),
    "lobby": SharedShot(busy, "t", published=True),
    "lobby-join-ascii": SharedShot(busy, "t down down down", ascii_only=True),
    "lobby-large": SharedShot(busy, "t down down", size=LARGE),
    "lobby-open": SharedShot(lambda: None, "t n right down left down down down right right"),
    "lobby-waiting": SharedShot(busy, "t down down enter"),
    "lobby-table-waiting": SharedShot(lambda: turn_of(1)[0]),
    "lobby-table-menu": SharedShot(lambda: turn_of(1)[0], "escape up"),
    "lobby-table-handed-over": SharedShot(handed_over),
    "lobby-others": SharedShot(others_playing, "t", size=TMUX),
    "lobby-watching": SharedShot(others_playing, "t 2", size=TMUX),
    "lobby-table-unread": SharedShot(talking, size=TMUX, news=True),
    "lobby-talk": SharedShot(talking, "/ O n e", size=TMUX),
    "lobby-score": SharedShot(lambda: play_until(seated())[1]),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
