"""What a guest's names, work and terminal may and may not do."""

import asyncio
import os
import termios

import pytest

from core.engine.match import HUMAN, Seat
from saves.errors import SaveError
from saves.hosting import guest_library, lobby
from saves.hosting.guest_library import GuestLibrary, begin_review
from saves.library import Library
from saves.records import records, results
from tests.saves.sharing import lobby_of, play_until, seated
from tests.tui.terminal import Terminal
from tui.session.bot_process import BotProcess
from tui.ssh import keys, relay
from tui.terminal.guard import Guard


def names(seats):
    return [seat.name for seat in seats]


def test_no_two_seats_of_a_private_game_have_one_name():
    seats = [Seat("Zoë"), Seat("zoe"), Seat("Zoe 2"), Seat("You", "easy")]
    saved = Library.open().start("burgundy", seats)
    assert names(saved.match.seats) == ["Zoë", "zoe 2", "Zoe 2 2", "You 2"]


def test_nor_of_a_shared_table():
    table = lobby_of("Guest 2").open("burgundy", [HUMAN] * 3)
    lobby_of("Guest").join(table.id)
    assert names(lobby_of("You").join(table.id).row.seats) == ["Guest 2", "Guest", "Guest 3"]


def test_a_seat_that_a_bot_finished_is_in_nobodys_records_under_its_owners_name():
    games = seated()
    games[1].hand_over(1)
    play_until(games)
    (record,) = records(results(Library.open("Ann").on_record()))
    assert (record.name, record.opponents) == ("Ann", ("normal",))
    assert Library.open("Bob").on_record() == []


def test_a_guest_has_a_limited_number_of_games_and_tables(monkeypatch):
    monkeypatch.setattr(guest_library, "MOST_GAMES", 1)
    monkeypatch.setattr(lobby, "MOST_TABLES", 1)
    guest = GuestLibrary.open("Ann")
    guest.start("burgundy", [Seat("Ann")])
    with pytest.raises(SaveError, match="the most for a guest"):
        guest.start("burgundy", [Seat("Ann")])
    seated()
    with pytest.raises(SaveError, match="unfinished tables already"):
        lobby_of("Bob").open("burgundy", [HUMAN] * 2)
    assert len(lobby_of("Bob").tables()) == 1


def test_a_guest_has_30_reviews_an_hour_over_all_connections():
    assert not any(begin_review(GuestLibrary("Ann")) for _ in range(30))
    assert "30 reviews an hour" in begin_review(GuestLibrary("Ann"))
    assert not begin_review(GuestLibrary("Bob")) and not begin_review(Library("Ann"))


def test_a_guests_bots_yield():
    process = BotProcess(yields=True)
    try:
        assert asyncio.run(process.run(os.nice, 0)) == min(19, os.nice(0) + 10)
    finally:
        process.stop()


def test_the_guests_erase_key_and_terminal_name_are_passed_on():
    near, far = os.openpty()
    relay._set_editing_keys(far, {keys.asyncssh.PTY_VERASE: 8, keys.asyncssh.PTY_VKILL: 255})
    os.write(near, b"12\b3\n")
    assert os.read(far, 9) == b"13\n" and termios.tcgetattr(far)[-1][termios.VKILL] == b"\x15"
    os.close(near), os.close(far)
    assert relay.environment({"LC_TERMINAL": "iTerm2"})["LC_TERMINAL"] == "iTerm2"


def test_a_size_that_is_reported_in_band_is_dropped():
    assert Guard(bool).feed(b"\x1b[?2048;2$y\x1b[48;9999;9999;0;0t") == []


def test_an_openssh_guest_gets_the_default_locale_and_the_cap_on_the_window():
    sent = {"SSH_CONNECTION": "127.0.0.1 1 127.0.0.1 2", "LANG": ""}
    with Terminal("--player", "Ann", size=(510, 24), **sent) as ann:
        ann.wait_for("Tables", "╮")
        assert max(len(line.rstrip()) for line in ann.lines) <= 500
