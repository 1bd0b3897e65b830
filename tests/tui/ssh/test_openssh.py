"""The manual's lines for OpenSSH, in a real `sshd` of the test's own on loopback."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from saves.hosting.presence import MOST_PER_PLAYER, Presence
from tests.tui.ssh.hosting import Program, Server, needs_ssh, new_key
from tests.tui.terminal import ENTER

SSHD = shutil.which("sshd", path=f"{os.environ.get('PATH')}:/usr/sbin")
MANUAL = (Path(__file__).parents[3] / "docs" / "hosting.md").read_text(encoding="utf-8")

pytestmark = [
    needs_ssh,
    pytest.mark.skipif(not SSHD, reason="there is no sshd here: install the OpenSSH server"),
]


def block(first_line):
    return re.search(rf"```\w*\n# {re.escape(first_line)}.*?\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def sshd(tmp_path, home):
    server, user = Server(tmp_path), subprocess.check_output(["id", "-un"], text=True).strip()
    server.trust(new_key(tmp_path / "host_key"))
    line = block("~/.ssh/authorized_keys").splitlines()[0].partition(" ssh-ed25519")[0]
    line = re.sub(r"/\S+/fiefdom ", f"{shlex.quote(sys.executable)} -P -m tui.cli ", line)
    keys = [f"{line.replace('Ann', n)} {new_key(tmp_path / n)}\n" for n in ("Ann", "Bob")]
    (tmp_path / "authorized_keys").write_text("".join(keys))
    with socket.create_server(("127.0.0.1", 0)) as free:
        server.port = free.getsockname()[1]
    own = f"""
        ListenAddress 127.0.0.1:{server.port}
        HostKey {tmp_path}/host_key
        AuthorizedKeysFile {tmp_path}/authorized_keys
        PidFile none
        StrictModes no
        Subsystem sftp internal-sftp
        SetEnv FIEFDOM_HOME={home}
    """
    (tmp_path / "sshd_config").write_text(own + block("sshd_config").replace("fiefdom", user))
    with Program([SSHD, "-D", "-e", "-f", tmp_path / "sshd_config"]) as daemon:
        if daemon.expect("Server listening|Missing privilege separation")[0].startswith("Missing"):
            pytest.skip(f"sshd cannot run here: {daemon.output.strip()}")
        yield server


def test_two_guests_meet_at_a_table(sshd):
    with sshd.plain("Ann") as ann, sshd.terminal("Bob", COLORTERM="truecolor") as bob:
        ann.expect("Welcome, Ann")
        ann.type("8", "1", "3", "2", "1")
        bob.wait_for("Orléans", "1 to join")
        assert b"38;2;" in bob.output
        bob.send("t")
        bob.wait_for("Ann, free")
        bob.send(ENTER)
        bob.wait_for("Round 1 of 5", "Ann")
        ann.expect(r"Fiefdom: .*, table 1\.")
        assert ann.finish() == 0


def test_commands_sftp_and_forwarding_are_refused(sshd, tmp_path):
    status, output = sshd.attempt("Ann", command=["touch", str(tmp_path / "mark")])
    assert status == 2 and "only plays Fiefdom" in output and not (tmp_path / "mark").exists()
    assert sshd.attempt("Ann", command=["status", "--json"]) == (0, "[]\n")
    assert sshd.attempt("Ann", "-s", command=["sftp"])[0] == 2
    with socket.create_server(("127.0.0.1", 0)) as target:
        status, output = sshd.attempt("Ann", "-W", f"127.0.0.1:{target.getsockname()[1]}")
    assert status == 255 and "administratively prohibited" in output
    new_key(tmp_path / "Eve")
    assert "Permission denied (publickey)" in sshd.attempt("Eve", "-T")[1]


def test_one_player_has_a_limited_number_of_connections(sshd):
    with ExitStack() as stack:
        for terminal in [Presence("ann") for _ in range(MOST_PER_PLAYER)]:
            assert terminal.attend()
            stack.callback(terminal.leave)
        status, output = sshd.attempt("Ann", "-T")
    assert status == 2 and "connections open already" in output
