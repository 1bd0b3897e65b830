"""An evening with real `ssh` clients, from the invitations to the rematch."""

import json

from tests.saves.sharing import lobby_of, play_until
from tests.tui.cli.test_commands import fiefdom  # noqa: F401
from tests.tui.ssh.hosting import Host, needs_ssh, new_key
from tests.tui.terminal import ENTER, Terminal


@needs_ssh
def test_an_evening(tmp_path, fiefdom):  # noqa: F811
    with Host(tmp_path, "Eve") as host:
        codes = {}
        for name in ("Ann", "Bob"):
            new_key(tmp_path / name)
            line = fiefdom("host invite", name)[1]
            assert line.startswith(f"ssh -p {host.port} ") and line.endswith("@127.0.0.1\n")
            codes[name] = line.split()[-1].partition("@")[0]
        with (
            host.plain("Ann", "-l", codes["Ann"]) as ann,
            Terminal(command=host.ssh("Bob", "-l", codes["Bob"])) as bob,
            host.plain("Eve") as eve,
        ):
            bob.wait_for("Tables")
            ann.expect("Welcome, Ann")
            ann.type("8", "say Burgundy, Bob?", "1", "3", "2")
            ann.type(ann.expect(r"(\d+)\. Kept for Bob")[1])
            ann.expect("Seats: you, kept for Bob")
            bob.send("t")
            bob.wait_for("Here now: you", "Ann", "your seat is kept", "1 unread")
            bob.send(ENTER)
            bob.wait_for("Round 1 of 5")

            ann.expect(r"table 1\. Type help")
            ann.type("say \x1b]0;mine\x07\x1b[31m[b]Good luck")
            bob.wait_for("Ann says: ]0;mine[31m[b]Good luck")
            assert b"\x1b]0;mine" not in bob.output
            bob.send("/")
            bob.wait_for("Talk at table 1")
            bob.send("1" + ENTER)
            ann.expect("Bob says: 1")

            games = [lobby_of(name).load(1) for name in ("Ann", "Bob")]
            assert not any(step.by_person for step in games[0].match.steps)
            play_until(games, lambda match: match.to_act == 0 and len(match.steps) > 4)
            (turn,) = json.loads(host.attempt("Ann", command=["status --json"])[1])
            assert (turn["table"], turn["seats"]) == (1, ["Ann", "Bob"])

            eve.type("8", "2")
            eve.expect("You are watching")
            eve.type("moves", "undo", "review", "talk", "1")
            for refusal in (
                "not your turn",
                "only watching",
                "until it has ended",
                "only watching",
            ):
                eve.expect(refusal)
            assert "Good luck" not in eve.output and not games[0].refresh()

            play_until(games)
            eve.expect("Game over")
            ann.expect("2. Rematch")
            ann.type("2")
            bob.wait_for("Ann offers a rematch")
            bob.send("\x1b")
            bob.wait_for("Play again")
            bob.send("1")
            ann.expect(r"table 4\. Type help")
            assert [table.id for table in lobby_of("Eve").running()] == [4]
        assert "Traceback" not in host.program.output
