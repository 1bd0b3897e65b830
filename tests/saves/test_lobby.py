import time

import pytest

from core import GAMES
from core.bots.levels import DEFAULT_LEVEL
from core.engine.match import HUMAN, Seat
from core.engine.words import SetupError
from saves.config.settings import Settings
from saves.errors import SaveError
from saves.hosting.lobby import MOST_WAITING, Lobby
from saves.hosting.table import Refused
from saves.library import Library
from tests.saves.playing import full_disk, run_sql
from tests.saves.sharing import lobby_of, mover, play_until, seated

THREE = (HUMAN, HUMAN, HUMAN)


def names(table):
    return [seat.name for seat in table.row.seats]


@pytest.mark.parametrize("game", GAMES)
def test_a_table_starts_when_its_last_seat_is_taken(game):
    ann, bob, cleo = map(lobby_of, ("Ann", "Bob", "Cleo"))
    options = tuple(GAMES[game].options)[:1]
    table = ann.open(game, (HUMAN, "easy", HUMAN, HUMAN), options)
    assert (table.started, table.free_seats, table.own.seat) == (False, [2, 3], 0)
    assert not bob.join(table.id).started
    assert cleo.join(table.id).started
    match = bob.load(table.id).match
    assert match.seats == (Seat("Ann"), Seat("Odo", "easy"), Seat("Bob"), Seat("Cleo"))
    assert (match.state.game, match.state.options) == (game, options)


def test_the_seed_comes_from_the_operating_system_and_only_at_the_start(monkeypatch, home):
    table = lobby_of("Ann").open("burgundy", (HUMAN, HUMAN))
    assert run_sql(home / "games.db", "SELECT seed FROM games") == [("0",)]
    monkeypatch.setattr("os.urandom", lambda count: b"\x07" * count)
    lobby_of("Bob").join(table.id)
    assert lobby_of("Ann").load(table.id).match.seed == 0x0707070707070707


def test_joining_twice_takes_one_seat():
    table = lobby_of("Ann").open("burgundy", THREE)
    lobby_of("Bob").join(table.id)
    assert names(lobby_of("BOB").join(table.id)) == ["Ann", "Bob", ""]


def test_a_started_table_is_hidden_from_those_without_a_seat():
    (game, _), eve = seated(), lobby_of("Eve")
    assert eve.tables() == [] and eve.table(game.id) is None
    for attempt in (eve.join, eve.load, eve.start, eve.leave):
        with pytest.raises(Refused, match="no longer open"):
            attempt(game.id)


def test_a_private_game_is_no_table():
    private = Library.open("Ann").start("burgundy", [Seat("Ann"), Seat("Bea")])
    for attempt in (lobby_of("Ann").load, lobby_of("Eve").join):
        for number in (private.id, 99, 2**70):
            with pytest.raises(Refused):
                attempt(number)


def test_leaving_frees_the_seat_and_passes_the_table_on():
    ann, bob = lobby_of("Ann"), lobby_of("Bob")
    table = bob.join(ann.open("burgundy", THREE).id)
    ann.leave(table.id)
    table = bob.table(table.id)
    assert (names(table), table.own.opened) == (["", "Bob", ""], True)
    with pytest.raises(Refused, match="no seat"):
        ann.leave(table.id)


def test_a_table_closes_for_good_when_its_last_player_leaves(home):
    ann = lobby_of("Ann")
    ann.leave(ann.open("burgundy", THREE).id)
    assert lobby_of("Bob").tables() == []
    assert run_sql(home / "backup.db", "SELECT id FROM games") == []


def test_nobody_leaves_a_table_that_has_started():
    with pytest.raises(Refused, match="hand your seat to a bot"):
        lobby_of("Bob").leave(seated()[0].id)


def test_only_the_creator_may_start_early_with_bots_in_the_free_seats():
    odo, bob = lobby_of("Odo"), lobby_of("Bob")
    table = bob.join(odo.open("burgundy", THREE).id)
    with pytest.raises(Refused, match="creator"):
        bob.start(table.id)
    assert odo.start(table.id).row.seats == (Seat("Odo"), Seat("Bob"), Seat("Isaut", DEFAULT_LEVEL))


@pytest.mark.parametrize(
    ("set_up", "error"),
    [
        (("chess", THREE), SetupError),
        (("burgundy", (HUMAN,) * 5), SetupError),
        (("burgundy", (HUMAN, HUMAN, "wizard")), SetupError),
        (("burgundy", THREE, ["inn"]), SetupError),
        (("burgundy", (HUMAN, "easy")), Refused),
    ],
)
def test_a_wrong_set_up_opens_nothing(set_up, error):
    with pytest.raises(error):
        lobby_of("Ann").open(*set_up)
    assert lobby_of("Ann").tables() == []


def test_one_player_cannot_flood_the_lobby():
    ann = lobby_of("Ann")
    for _ in range(MOST_WAITING):
        ann.open("burgundy", THREE)
    with pytest.raises(Refused, match="leave one first"):
        ann.open("burgundy", THREE)
    assert lobby_of("Bob").open("burgundy", THREE)


def test_tables_that_wait_for_you_come_first_and_results_last(monkeypatch):
    ended = play_until(seated())[0]
    to_join = lobby_of("Eve").open("burgundy", THREE)
    unfilled = lobby_of("Ann").open("burgundy", THREE)
    theirs = play_until(seated(), lambda match: match.to_act == 1)[0]
    yours = play_until(seated(), lambda match: match.to_act == 0)[0]
    in_order = [table.id for table in (yours, theirs, unfilled, to_join, ended)]
    assert [table.id for table in lobby_of("Ann").tables()] == in_order

    in_eight_days = time.time() + 8 * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: in_eight_days)
    assert [table.id for table in lobby_of("Ann").tables()] == in_order[:-1]


def test_a_guest_cannot_pose_as_another_by_their_settings():
    eve, host = Library.open("Eve"), Library.open()
    eve.save_settings(Settings(name="Ann"))
    table = Lobby(eve).open("burgundy", THREE)
    assert names(Lobby(host).join(table.id)) == ["Eve", "Host", ""]


def test_a_host_with_a_guests_name_is_told_apart():
    host = Library.open()
    host.save_settings(Settings(name="Ann"))
    table = lobby_of("Ann").open("burgundy", THREE)
    assert names(Lobby(host).join(table.id)) == ["Ann", "Ann 2", ""]


def test_withdrawing_leaves_waiting_tables_and_hands_over_the_rest():
    games = seated()
    waiting = lobby_of("Bob").join(lobby_of("Ann").open("burgundy", THREE).id)
    assert lobby_of("Bob").withdraw() == 2
    mover(games)
    assert games[0].match.people == [0]
    assert names(lobby_of("Ann").table(waiting.id)) == ["Ann", "", ""]


def test_a_full_disk_takes_no_seat():
    table, bob = lobby_of("Ann").open("burgundy", (HUMAN, HUMAN)), lobby_of("Bob")
    with full_disk(), pytest.raises(SaveError, match="could not be saved"):
        bob.join(table.id)
    assert bob.table(table.id).free_seats == [1]


def test_tables_come_back_from_the_backup(home):
    game = seated()[0]
    waiting = lobby_of("Ann").open("troyes", THREE)
    for file in home.glob("games.db*"):
        file.unlink()
    assert {table.id for table in lobby_of("Bob").tables()} == {game.id, waiting.id}
    assert lobby_of("Bob").load(game.id).match == game.match
