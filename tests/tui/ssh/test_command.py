"""`fiefdom host add`, `remove` and `list`, and what the other commands make of a table."""

import json
import socket
import stat
import time

import pytest

from core.engine.match import HUMAN
from saves.hosting import guests
from saves.hosting.address import Address, note_address
from tests.saves.sharing import lobby_of, play_until, seated
from tests.tui.cli.test_commands import fiefdom  # noqa: F401
from tests.tui.ssh.hosting import new_key
from tui.cli.commands import host
from tui.ssh import keys

# ruff: noqa: F811


@pytest.fixture
def key(tmp_path):
    return new_key(tmp_path / "key")


def test_adding_prints_an_invitation_with_the_hosts_lasting_key(fiefdom, key, home):
    status, output, errors = fiefdom("host add Zoë -", typed=key)
    assert (status, errors) == (0, "") and guests.holder_of(key).name == "Zoë"
    assert "ssh -p 2222 127.0.0.1" in output and "fiefdom host --bind 0.0.0.0\n" in output
    assert keys.host_key().get_fingerprint() in output
    assert stat.S_IMODE((home / "host" / "host_key").stat().st_mode) == 0o600


def test_the_invitation_names_where_the_host_last_listened(fiefdom, key):
    note_address(Address("0.0.0.0", 22))
    output = fiefdom("host add Ann -", typed=key)[1]
    assert f"ssh {socket.gethostname()}\n" in output and "cannot connect" not in output
    output = fiefdom("host add Ann - --bind games.example --port 99", typed=key)[1]
    assert "ssh -p 99 games.example" in output


def test_a_player_may_have_several_keys_but_a_key_only_one_player(fiefdom, key, tmp_path):
    second = new_key(tmp_path / "second")
    fiefdom("host add Ann", tmp_path / "key.pub")
    assert "2 keys" in fiefdom("host add Ann -", typed=f"{second}\n{key} again\n")[1]
    assert guests.guests() == [guests.Guest("Ann", (key, second))]
    assert "Ann's already" in fiefdom("host add Bob -", typed=second)[2]
    assert fiefdom("host list")[1].splitlines() == [
        "Ann",
        *(f"  {keys.describe(each)}" for each in (key, second)),
    ]


@pytest.mark.parametrize(
    "written",
    [
        lambda key: f"{key} ann@laptop\r\n".encode("utf-8-sig"),
        lambda key: f"{key} Zoë\r\n".encode("utf-16"),
        lambda key: f"# my key\n\n  {key.replace(' ', chr(9))}".encode(),
        lambda key: f'no-pty,command="sh" {key}\n'.encode(),
        lambda key: keys.asyncssh.import_public_key(key).export_public_key("rfc4716"),
    ],
)
def test_a_key_is_taken_as_editors_and_clients_write_it(key, written):
    assert keys.public_keys(written(key)) == [key]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("host add Ann {folder}/key", "it is a private key"),
        ("host add Ann {folder}/missing", "no such file"),
        ("host add Ann {folder}", "is a directory"),
        ("host add Ann -", "it holds no key"),
        ("host add Ann {folder}/short", "cut short"),
        ("host add Ann {folder}/large", "too large"),
        ("host add ../x {folder}/key.pub", "cannot be a player's name"),
        ("host add You {folder}/key.pub", "cannot be a player's name"),
        ("host add Ann", "fiefdom host add NAME KEYFILE"),
        ("host remove Ann", "no player is called 'Ann': there are none yet"),
        ("host dance", "choose invite, withdraw, add, remove or list"),
        ("host --port 70000", "up to 65535"),
        ("host invite ../x", "cannot be a player's name"),
        ("host invite Ann --another-key", "no player is called 'Ann'"),
        ("host withdraw Ann", "no invitation is open for 'Ann': there are none"),
        ("host --on-turn {folder}/key.pub", "one program that can be run"),
        ("host --port x", "expected a whole number"),
    ],
)
def test_a_mistake_gets_one_line_and_stores_nothing(fiefdom, key, tmp_path, home, line, words):
    (tmp_path / "short").write_text(key[:-8])
    (tmp_path / "large").write_text(key * 1000)
    status, output, errors = fiefdom(line.format(folder=tmp_path))
    assert (status, output, errors.count("\n")) == (2, "", 1) and words in errors
    assert not home.exists()


def test_a_port_that_is_taken(fiefdom):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, errors = fiefdom("host --port", taken.getsockname()[1])
    assert status == 2 and "address already in use; choose another" in errors


def test_a_damaged_host_key_is_not_replaced(fiefdom, home):
    path = guests.host_key_file(lambda: b"rubbish")
    status, _, errors = fiefdom("host --port 0")
    assert status == 2 and "put it back" in errors and path.read_bytes() == b"rubbish"


def test_without_the_extra_it_says_how_to_get_it(fiefdom, monkeypatch):
    monkeypatch.setattr(host, "find_spec", lambda name: None)
    assert "pip install '.[host]'" in fiefdom("host")[2]


@pytest.mark.parametrize(
    ("file", "advice"),
    [("pipx_metadata.json", "pipx inject fiefdom"), ("uv-receipt.toml", "uv tool install")],
)
def test_that_advice_fits_the_installer(fiefdom, monkeypatch, tmp_path, file, advice):
    (tmp_path / file).touch()
    monkeypatch.setattr(host, "find_spec", lambda name: None)
    monkeypatch.setattr("sys.prefix", str(tmp_path))
    assert advice in fiefdom("host")[2]


def test_a_spoilt_file_of_keys_lets_nobody_in_and_harms_no_other(fiefdom, key, home):
    guests.add_guest("Ann", [key])
    (home / "host" / "players" / "bob.pub").write_bytes(b"\xff\xfe\x00")
    (home / "host" / "players" / "eve.pub").write_text("ssh-ed25519 AAAA Ann\n")
    assert [guest.name for guest in guests.guests()] == ["Ann", "eve"]
    assert "(a damaged key)" in fiefdom("host list")[1]


def test_removing_a_player_hands_their_seats_to_bots(fiefdom, key):
    guests.add_guest("Bob", [key])
    ann, _ = seated()
    assert "1 table" in fiefdom("host remove bob")[1]
    assert ann.refresh() and ann.match.people == [0] and guests.holder_of(key) is None


def test_no_command_gives_an_unfinished_table_away(fiefdom):
    game = play_until(seated(), lambda match: len(match.steps) > 5)[0]
    for player in ("Ann", "Bob", "Eve", ""):
        assert json.loads(fiefdom("list --json --player", player)[1]) == []
        for command in ("export", "review"):
            status, output, errors = fiefdom(command, game.id, "--player", player)
            reason = "until it has ended" if player in ("Ann", "Bob") else "no saved game"
            assert (status, output) == (2, "") and reason in errors
    assert "no saved game" in fiefdom("resume 1 --plain --player Eve")[2]


def test_once_it_has_ended_its_players_export_it_by_its_number(fiefdom):
    game = play_until(seated())[0]
    assert json.loads(fiefdom("export 1 --player Bob")[1])["seed"] == str(game.match.seed)
    assert fiefdom("export 1 --player Eve")[0] == 2
    assert fiefdom("export", game.copy_id(), "--player", "Bob")[0] == 2


def test_a_table_that_has_not_started_cannot_be_resumed(fiefdom):
    lobby_of("Ann").open("burgundy", (HUMAN, HUMAN))
    assert "waiting for players" in fiefdom("resume 1 --plain --player Ann")[2]


def test_a_remote_guest_hears_of_a_crash_but_not_where_or_why(fiefdom, home, monkeypatch):
    game = seated()[0]

    def crash(*arguments):
        raise RuntimeError(f"seed {game.match.seed} in {home}")

    monkeypatch.setattr("tui.plain.home.PlainHome.run", crash)
    monkeypatch.setattr("os.nice", lambda by: 0)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2")
    status, output, errors = fiefdom("--player Bob")
    assert (status, output) == (1, "") and "crashed" in errors
    assert str(home) not in errors and str(game.match.seed) not in errors
    assert len(list(home.glob("reports/*"))) == 1


@pytest.mark.parametrize("other", ["Rene", "RENÉ"])
def test_another_spelling_never_gets_a_players_account(fiefdom, key, tmp_path, other):
    guests.add_guest("René", [key])
    for line in (f"host add {other} -", f"host invite {other} --another-key"):
        status, _, errors = fiefdom(line, typed=new_key(tmp_path / "second"))
        assert status == 2 and "too like the player René" in errors
    assert guests.guests() == [guests.Guest("René", (key,))]


def test_at_a_terminal_adding_to_a_player_must_be_meant(fiefdom, key, tmp_path, monkeypatch):
    guests.add_guest("Ann", [new_key(tmp_path / "first")])
    monkeypatch.setattr("os.isatty", lambda descriptor: True)
    assert "--another-key" in fiefdom("host add Ann -", typed=key)[2] and not guests.holder_of(key)
    assert "--another-key" in fiefdom("host invite Ann")[2]
    assert "2 keys" in fiefdom("host add Ann - --another-key", typed=key)[1]


@pytest.mark.parametrize("name", ["प्रिया", "D\u2019Arcy", "สมศักดิ์", "Gal·la", "தமிழ்", "李明"])
def test_real_names_are_taken(fiefdom, key, name):
    assert fiefdom("host add", name, "-", typed=key)[0] == 0
    assert guests.holder_of(key).name == lobby_of(name).name == name


def test_status_lists_only_the_tables_that_wait_for_you(fiefdom, monkeypatch):
    play_until(seated(), lambda match: match.to_act == 1)
    later = time.time() + 2 * 60 * 60 + 5
    monkeypatch.setattr(time, "time", lambda: later)
    assert fiefdom("status --player Ann") == (0, "", "")
    told = fiefdom("status --player Bob")[1]
    assert told == "Burgundy, table 1 has waited 2 hours for you (Ann, you).\n"
    (turn,) = json.loads(fiefdom("status --json --player Bob")[1])
    assert turn.pop("waited_seconds") // 60 == 120
    assert turn == {"player": "Bob", "table": 1, "game": "burgundy", "title": "Burgundy"} | {
        "round": 1,
        "seats": ["Ann", "Bob"],
    }
