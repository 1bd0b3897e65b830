"""Playing through `fiefdom host` with real `ssh` clients."""

import os
import signal
from contextlib import ExitStack
from pathlib import Path

from core.engine.match import HUMAN
from saves.config.settings import Settings
from saves.consistency import check_replay
from saves.hosting.presence import is_connected
from saves.library import Library
from tests.saves.playing import any_move
from tests.saves.sharing import lobby_of, play_until, seated
from tests.tui.ssh.hosting import Host, needs_proc, needs_ssh, until
from tests.tui.terminal import ENTER, is_running

pytestmark = needs_ssh


def quick_bots(*names):
    for name in names:
        Library.open(name).save_settings(Settings(name=name, pace="instant"))


def sit_down(client):
    """From Home to the player's only table."""
    client.type("8", "2")
    client.expect(r"Fiefdom: .*, table 1\.")
    return client


def type_moves(game, clients, done):
    """Type a move for each person in turn. Returns them by the number of their step."""
    typed = {}
    while True:
        until(lambda: [game.refresh(), game.match.finished or game.match.to_act in clients][1])
        match = game.match
        if match.finished or done(match):
            return typed
        typed[len(match.steps)] = str(any_move(match))
        clients[match.to_act].type(any_move(match))
        until(game.refresh, lambda: clients[match.to_act].output[-2000:])  # noqa: B023


def test_a_whole_game_with_a_killed_client_and_a_restarted_host(tmp_path):
    quick_bots("Ann", "Bob")
    host = Host(tmp_path, "Ann", "Bob")
    with host, ExitStack() as stack:
        ann, bob = (stack.enter_context(host.plain(name)) for name in ("Ann", "Bob"))
        bob.type("8")
        ann.type("8", "1", "3", "3", "1")  # Tables, open, Burgundy, three players, a friend
        ann.type(ann.expect(r"Seat 3:[^>]*?(\d)\. Bot, easy")[1])
        bob.expect("2. Join Burgundy, table 1: 1 seat free. Seats: Ann, free, bot.")
        bob.type("2")
        for client in (ann, bob):
            client.expect(r"Fiefdom: .*, table 1\.")
        game = lobby_of("Ann").load(1)
        typed = type_moves(game, {0: ann, 1: bob}, lambda m: m.state.round > 1 and m.to_act == 1)
        assert "\a" in ann.output and "\a" in bob.output

        bob.process.kill()
        until(lambda: not is_connected("bob"))
        with host.terminal("Bob") as screen:
            screen.wait_for("Burgundy  your turn")
            screen.send("t")
            screen.wait_for("Ann, you, Odo")
            screen.send(ENTER)
            screen.wait_for("Your turn", "saved")
            keys = iter("5")  # Take 1 silver, with whichever card is offered first.
            while not game.refresh():
                shown = screen.text
                screen.send(next(keys, ENTER))
                screen.wait_until(lambda: screen.text != shown)  # noqa: B023
            ann.expect("Bob ")

            host.program.process.kill()
            assert screen.wait_for_exit() == 255 and ann.process.wait(60) == 255
        until(lambda: not is_connected("ann") and not is_connected("bob"))

    with host, host.plain("Ann") as ann, host.plain("Bob") as bob:
        typed |= type_moves(game, {0: sit_down(ann), 1: sit_down(bob)}, lambda match: False)
        for client in (ann, bob):
            client.expect("Game over")
            assert client.finish() == 0

    match = game.match
    assert {number: match.steps[number].moves for number in typed} == {
        number: (move,) for number, move in typed.items()
    }
    check_replay(match)
    assert [Library.open(name).totals()[0] for name in ("Ann", "Bob")] == [1, 1]


@needs_proc
def test_a_crash_or_a_dead_link_disturbs_nobody_else(tmp_path):
    quick_bots("Ann", "Bob", "Cleo")
    game = play_until(seated(kinds=(HUMAN, HUMAN, HUMAN)), lambda match: match.to_act == 1)[0]
    with ExitStack() as stack:
        host = stack.enter_context(Host(tmp_path, "Ann", "Bob", "Cleo"))
        ann, bob, cleo = (stack.enter_context(host.plain(n)) for n in ("Ann", "Bob", "Cleo"))
        for client in (ann, bob, cleo):
            sit_down(client)

        # Ann, who is first in line to move the bots, neither reads nor answers.
        stuck = host.child_of("Ann")
        ann.process.send_signal(signal.SIGSTOP)
        os.kill(stuck, signal.SIGSTOP)
        os.kill(host.child_of("Cleo"), signal.SIGKILL)
        assert cleo.process.wait(60) == 128 + signal.SIGKILL

        seen = len(game.match.steps)
        bob.type("seats", "2")
        bob.expect("A bot now plays for you")
        until(lambda: game.refresh() and len(game.match.steps) > seen)
        assert game.match.steps[seen].seat == 1

        ann.process.kill()
        until(lambda: not is_running(stuck))


@needs_proc
def test_the_terminal_is_the_guests_and_not_the_hosts(tmp_path):
    hosts = {"NO_COLOR": "1", "LC_ALL": "C", "COLUMNS": "40", "TERM": "vt100", "SECRET": "x"}
    with Host(tmp_path, "Ann", "Bob", variables=hosts) as host:
        rich = {"COLORTERM": "truecolor", "LANG": "de_DE.UTF-8", "LC_PAPER": "de_DE"}
        with host.terminal("Ann", size=(120, 36), **rich) as ann:
            with host.terminal("Bob", TERM="vt100", LANG="C") as bob:
                bob.wait_for("Orleans", "Tables")
                assert bob.output.isascii() and b"38;" not in bob.output
                bob.send("q")
                assert bob.wait_for_exit() == 0

            ann.wait_for("Orléans", "q quit")
            assert b"38;2;" in ann.output and "q quit" in ann.screen.display[35]
            environment = Path(f"/proc/{host.child_of('Ann')}/environ").read_text()
            assert "SECRET" not in environment and "LC_PAPER" not in environment
            ann.resize(60, 20)
            ann.wait_for("it is 60x20", "ssh -T")


def test_stopping_the_host_says_so_and_puts_the_terminal_back(tmp_path):
    with Host(tmp_path, "Ann") as host, host.terminal("Ann") as ann:
        ann.wait_for("Quick start")
        host.program.process.send_signal(signal.SIGINT)
        ann.wait_for_exit()
        assert b"The host has stopped" in ann.output.partition(b"\x1b[?1049l")[2]
        assert host.program.process.wait(60) == 0 and not is_connected("ann")
        assert "Traceback" not in host.program.output and "Warning" not in host.program.output
