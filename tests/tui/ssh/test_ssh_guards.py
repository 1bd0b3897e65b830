"""What `fiefdom host` refuses. Whatever a client asks to be forwarded to is the test's own."""

import asyncio
import socket
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from saves.hosting.guests import add_guest
from saves.hosting.presence import MOST_PER_PLAYER, is_connected
from tests.tui.ssh.hosting import Host, Program, needs_ssh, new_key, until
from tui.cli import main
from tui.ssh import keys, server

pytestmark = needs_ssh


@pytest.fixture(scope="module")
def shared_host():
    """One server for all the tests that change nothing. Its folder's name is short, for sockets."""
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        folder = Path(name)
        (folder / "tmp").mkdir()
        patch.setenv("FIEFDOM_HOME", str(folder / "home"))
        with Host(folder, "Ann", "Bob", variables={"TMPDIR": str(folder / "tmp")}) as host:
            patch.undo()
            yield host


@pytest.fixture
def host(shared_host):
    yield shared_host
    log = shared_host.program
    until(lambda: log.output.count(" connected from ") == log.output.count(" left\n"))
    until(lambda: not shared_host.children())
    assert "Traceback" not in log.output


def listening(family, address):
    listener = socket.socket(family)
    listener.bind(address)
    listener.listen()
    listener.setblocking(False)
    return listener


def was_called(listener):
    try:
        listener.accept()[0].close()
    except BlockingIOError:
        return False
    return True


def test_the_key_alone_says_who_it_is(host):
    status, output = host.attempt("Bob", "-T", "-l", "Ann")
    assert status == 0 and "Welcome, Bob." in output


def test_an_unknown_key_is_refused(host):
    new_key(host.folder / "Eve")
    status, output = host.attempt("Eve", "-T", "-l", "Ann")
    assert status == 255 and "Permission denied (publickey)" in output


def test_no_password_is_asked_for(host):
    options = "-o", "PreferredAuthentications=password,keyboard-interactive,hostbased"
    status, output = host.attempt("Ann", "-T", *options)
    assert status == 255 and "Permission denied (publickey)" in output


def test_a_public_key_without_its_private_half_is_nothing(host):
    """`ssh` offers Ann's key, cannot sign with it, and goes on to Bob's own."""
    (host.folder / "borrowed.pub").write_bytes((host.folder / "Ann.pub").read_bytes())
    status, output = host.attempt("Bob", "-T", "-i", host.folder / "borrowed.pub")
    assert status == 255 and "Permission denied" in output and "Welcome" not in output


@pytest.mark.parametrize("terminal", ["-T", "-tt"])
def test_a_remote_command_is_refused(host, terminal):
    mark = host.folder / "mark"
    status, output = host.attempt("Ann", terminal, command=["touch", str(mark)])
    assert status == 2 and "only plays Fiefdom" in output and not mark.exists()


def test_sftp_is_refused(host):
    status, output = host.attempt("Ann", "-s", command=["sftp"])
    assert status == 255 and "subsystem request failed" in output


def test_scp_and_other_subsystems_are_refused(host):
    for options, command in (((), ["scp", "-f", str(host.folder / "Bob")]), (("-s",), ["netconf"])):
        status, output = host.attempt("Ann", *options, command=command)
        assert status == 2 and "only plays Fiefdom" in output and "KEY" not in output


def test_forwarding_to_a_port_is_refused(host):
    with listening(socket.AF_INET, ("127.0.0.1", 0)) as target:
        status, output = host.attempt("Ann", "-W", f"127.0.0.1:{target.getsockname()[1]}")
        assert status == 255 and "open failed" in output and not was_called(target)


def test_forwarding_to_a_socket_is_refused(host):
    near, far = host.folder / "near", host.folder / "far"
    with (
        listening(socket.AF_UNIX, str(far)) as target,
        Program(host.ssh("Ann", "-N", "-L", f"{near}:{far}")) as client,
        socket.socket(socket.AF_UNIX) as caller,
    ):
        until(lambda: caller.connect_ex(str(near)) == 0)
        client.expect("open failed")
        assert not was_called(target)


@pytest.mark.parametrize("where", ["127.0.0.1:0", "{folder}/opened"])
def test_listening_on_the_host_is_refused(host, where):
    with listening(socket.AF_INET, ("127.0.0.1", 0)) as target:
        forward = f"{where.format(folder=host.folder)}:127.0.0.1:{target.getsockname()[1]}"
        status, output = host.attempt("Ann", "-N", "-o", "ExitOnForwardFailure=yes", "-R", forward)
    assert status == 255 and "forwarding failed" in output
    assert not (host.folder / "opened").exists()


def test_x11_and_an_agent_are_not_forwarded(host):
    agent = host.folder / "agent"
    options = ["-T", "-Y", "-A", "-o", f"IdentityAgent={agent}", "-o", "XAuthLocation=/none"]
    with (
        listening(socket.AF_UNIX, str(agent)) as stand_in,
        Program(host.ssh("Ann", "-v", *options), DISPLAY=f"{host.folder}/display:0") as client,
    ):
        until(lambda: was_called(stand_in))  # `ssh` asks it for keys, and goes on without.
        client.expect("Welcome, Ann")
        assert "X11 forwarding request failed" in client.output
        assert "Requesting authentication agent forwarding" in client.output
        assert list((host.folder / "tmp").iterdir()) == []  # The agent's socket would be here.


def test_a_guest_cannot_set_the_hosts_variables(host):
    elsewhere = host.folder / "elsewhere"
    variables = f"SetEnv=FIEFDOM_HOME={elsewhere} PYTHONHOME={elsewhere} LC_ALL={elsewhere}"
    status, output = host.attempt("Ann", "-T", "-o", variables)
    assert status == 0 and "Welcome, Ann" in output and not elsewhere.exists()


def test_one_player_has_a_limited_number_of_connections(host):
    with ExitStack() as stack:
        before = host.program.output.count("Ann connected")
        for _ in range(MOST_PER_PLAYER):
            stack.enter_context(Program(host.ssh("Ann", "-N")))
        until(lambda: host.program.output.count("Ann connected") == before + MOST_PER_PLAYER)
        status, output = host.attempt("Ann", "-T")
        assert status == 2 and f"You have {MOST_PER_PLAYER} connections open already" in output
        assert "only plays Fiefdom" in host.attempt("Bob", command=["true"])[1]


def test_sessions_that_share_one_connection_count_too(host):
    async def open_sessions():
        settings = {"client_keys": [host.folder / "Ann"], "agent_path": None, "config": None}
        async with keys.asyncssh.connect(
            "127.0.0.1", host.port, known_hosts=None, **settings
        ) as link:
            for _ in range(MOST_PER_PLAYER):
                await link.create_process()
            return await link.run()

    refused = asyncio.run(open_sessions())
    assert refused.exit_status == 2 and "connections open already" in refused.stderr


def waiting_to_log_in(host):
    caller = socket.create_connection(("127.0.0.1", host.port), timeout=60)
    assert caller.recv(64).startswith(b"SSH-2.0-Fiefdom")
    return caller


def test_one_address_has_a_limited_number_of_connections_before_log_in(host):
    with ExitStack() as stack:
        for _ in range(server.MOST_BEFORE_LOG_IN_PER_ADDRESS):
            stack.enter_context(waiting_to_log_in(host))
        status, output = host.attempt("Ann", "-T")
        assert status == 255 and "Too many connections are waiting to log in" in output
    until(lambda: "only plays Fiefdom" in host.attempt("Ann", command=["true"])[1])


def test_the_limits_on_all_connections(tmp_path):
    with Host(tmp_path, "Ann", "Bob", MOST_CONNECTIONS=1, MOST_BEFORE_LOG_IN=2) as host:
        with Program(host.ssh("Ann", "-N")):
            host.program.expect("Ann connected")
            status, output = host.attempt("Bob", "-T")
            assert status == 2 and "This host is full" in output
        with waiting_to_log_in(host), waiting_to_log_in(host):
            assert "waiting to log in" in host.attempt("Bob", "-T")[1]


def test_a_caller_that_never_logs_in_is_dropped(tmp_path):
    with Host(tmp_path, SECONDS_TO_LOG_IN=0.5) as host, waiting_to_log_in(host) as caller:
        caller.makefile("rb").read()
        assert caller.recv(1) == b""


def test_players_are_added_and_removed_while_it_runs(tmp_path, capsys):
    with Host(tmp_path) as host:
        key = new_key(tmp_path / "Ann")
        assert host.attempt("Ann", "-T")[0] == 255
        add_guest("Ann", [key])
        with host.plain("Ann") as ann:
            ann.expect("Welcome, Ann")
            assert main(["host", "list"]) == 0 and "Ann (connected)" in capsys.readouterr().out
            assert main(["host", "remove", "ann"]) == 0
            ann.expect("The host has removed your key")
        until(lambda: not is_connected("ann"))
        assert "Permission denied" in host.attempt("Ann", "-T")[1]
