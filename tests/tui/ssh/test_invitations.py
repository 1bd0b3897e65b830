"""Invitations and `status`, with real `ssh` clients."""

import base64
import tempfile
import time
from pathlib import Path

import pytest

from core.engine.words import SetupError
from saves.hosting import guests, invitations
from tests.tui.ssh.hosting import Host, Program, needs_ssh, new_key
from tui.cli import main
from tui.ssh import guesses

pytestmark = needs_ssh


@pytest.fixture(scope="module")
def shared_host():
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        patch.setenv("FIEFDOM_HOME", f"{name}/home")
        with Host(Path(name), "Ann") as host:
            patch.undo()
            yield host


@pytest.fixture
def host(shared_host, home, monkeypatch):
    monkeypatch.setenv("FIEFDOM_HOME", str(shared_host.folder / "home"))
    yield shared_host
    assert "Traceback" not in shared_host.program.output
    assert "join-" not in shared_host.program.output


def knock(host, key, code, *options):
    """A refused command shows that the key got in, and costs no process."""
    if not (host.folder / key).exists():
        new_key(host.folder / key)
    return host.attempt(key, "-l", code, *options, command=["true"])[1]


def key_of(host, name):
    return (host.folder / f"{name}.pub").read_text().strip()


def test_a_code_has_80_bits_and_is_stored_nowhere(home):
    code = invitations.invite("Bob")
    assert len(base64.b32decode(code.removeprefix("join-").upper())) * 8 >= 80
    (file,) = (path for path in home.rglob("*") if path.is_file())
    assert code[5:] not in f"{file} {file.read_text()}"


def test_a_code_works_once_and_its_line_goes_on_working_for_that_player(host):
    code = invitations.invite("Bob")
    assert "only plays Fiefdom" in knock(host, "Bob", code)
    assert guests.holder_of(key_of(host, "Bob")).name == "Bob"
    assert "invitation" not in knock(host, "Bob", code)
    refused = knock(host, "Eve", code)
    assert "used, withdrawn, too old or mistyped" in refused and "Permission denied" in refused
    host.program.expect("was refused, with a wrong invitation and 1 unknown key")


def test_a_wrong_expired_withdrawn_or_replaced_code_is_refused(host, monkeypatch):
    withdrawn, replaced = invitations.invite("Cleo"), invitations.invite("Dirk")
    assert main(["host", "withdraw", "Cleo"]) == 0
    invitations.invite("Dirk")
    week_ago = time.time() - 7 * 24 * 60 * 60 - 1
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: week_ago)
        expired = invitations.invite("Finn")
    for code in ("join-" + "a" * 16, expired, withdrawn, replaced):
        assert "Permission denied" in knock(host, "Eve", code)


def test_without_a_key_or_without_proof_of_it_the_code_is_not_spent(host):
    code = invitations.invite("Gus")
    assert "ssh-keygen -t ed25519" in host.attempt("no-key", "-l", code)[1]
    new_key(host.folder / "borrowed")
    (host.folder / "borrowed").unlink()
    assert "Permission denied" in host.attempt("borrowed.pub", "-l", code)[1]
    assert invitations.invitation_for(code).name == "Gus"


def test_of_two_who_race_for_a_code_one_gets_it(host):
    code = invitations.invite("Hal")
    both = [new_key(host.folder / name) for name in ("one", "two")]
    with (
        Program(host.ssh("one", "-l", code, command=["true"])) as one,
        Program(host.ssh("two", "-l", code, command=["true"])) as two,
    ):
        one.finish(), two.finish()
        got_in = ["only plays Fiefdom" in client.output for client in (one, two)]
        assert "used, withdrawn" in (two if got_in[0] else one).output
    assert sorted(got_in) == [False, True]
    assert guests.guest_called("Hal").keys == (both[got_in.index(True)],)


def test_a_code_never_opens_an_account_that_it_was_not_meant_for(tmp_path):
    first, second = new_key(tmp_path / "first"), new_key(tmp_path / "second")
    code = invitations.invite("Bob")
    guests.add_guest("Bob", [first])
    assert invitations.accept(code, second) is None
    code = invitations.invite("Bob", another_key=True)
    assert invitations.accept(code, second).keys == (first, second)
    code = invitations.invite("Bob", another_key=True)
    assert main(["host", "remove", "Bob"]) == 0 and invitations.invitation_for(code) is None
    invitations.invite("René")
    with pytest.raises(SetupError, match="too like René"):
        invitations.invite("Rene")


def test_after_too_many_wrong_codes_not_even_the_right_one_is_looked_up(tmp_path):
    code = invitations.invite("Bob")
    with Host(tmp_path, "Ann") as host:
        for number in range(guesses.MOST_GUESSES):
            host.attempt("no-key", "-l", f"join-{number}")
        assert "Too many wrong invitations" in knock(host, "Bob", code)
        assert "only plays Fiefdom" in knock(host, "Ann", code)
    assert invitations.invitation_for(code)


def test_a_guest_gets_in_after_offering_many_other_keys(host):
    others = [host.folder / f"other{number}" for number in range(20)]
    for path in others:
        new_key(path)
    offered = [word for path in others for word in ("-i", path)]
    assert "only plays Fiefdom" in knock(host, "Ann", "ann", *offered)


def test_status_is_allowed_to_the_letter_and_nothing_else(host):
    assert host.attempt("Ann", command=["status", "--json"]) == (0, "[]\n")
    mark = host.folder / "mark"
    for rest in (f"; touch {mark}", " --player Bob", "\nstatus", " --json --json", " $(true)"):
        status, output = host.attempt("Ann", command=[f"status{rest}"])
        assert status == 2 and "only plays Fiefdom" in output
    assert not mark.exists()
