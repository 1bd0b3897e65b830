import shutil

import pytest

from core import IllegalMove, new_game
from core.engine.match import Match, Seat
from core.engine.words import SetupError
from saves.errors import NoSuchGame, Overtaken, TooNew
from saves.library import Library
from tests.conformance.setups import every_game
from tests.saves.playing import (
    SEATS,
    any_move,
    become_release,
    in_mid_play,
    play,
    play_to_round,
    run_sql,
    start,
)


def ids(rows):
    return [row.id for row in rows]


def stored(saved):
    return Library.open().load(saved.id).match


def test_a_new_library_is_empty_and_writes_nothing(library, home):
    assert (library.games(), library.to_continue(), library.notices) == ([], None, [])
    assert (library.count_unfinished(), library.totals()) == (0, (0, 0))
    assert not home.exists()


@every_game
def test_a_game_comes_back_as_it_was(library, game):
    match = in_mid_play(game)
    assert stored(library.add(match)) == match


def test_every_change_is_committed_before_it_returns(library):
    saved = start(library)
    for change in (
        lambda: play(saved, 5),
        lambda: saved.undo(0),
        saved.count_hint,
        lambda: saved.set_seat(1, Seat("Bea")),
        lambda: saved.resign(0),
    ):
        before = saved.match.copy()
        change()
        assert stored(saved) == saved.match != before


def test_undo_into_the_round_before_drops_the_kept_state(library):
    saved = play_to_round(start(library), 2)
    saved.undo(0)
    assert stored(saved).kept.keys() == {1}
    assert stored(play(saved, 10)) == saved.match


def test_an_illegal_step_changes_nothing(library):
    saved = start(library, 3)
    before = saved.match.copy()
    with pytest.raises(IllegalMove):
        saved.play([any_move(before), "nonsense"])
    assert saved.match == stored(saved) == before


@pytest.mark.parametrize("seed", [2**64 - 1, -5, 10**30])
def test_any_seed_is_kept(library, seed):
    assert stored(start(library, seed=seed)).seed == seed


def test_a_row_tells_how_the_game_stands(library):
    match = start(library, 9).match
    (row,) = library.games()
    assert (row.game, row.seats, row.to_act) == ("burgundy", SEATS, match.to_act)
    assert (row.moves, row.scores) == (match.move_count, tuple(match.state.scores()))
    assert row.last_line == list(match.lines(None))[-1].sentence(["Ann", "Odo"])
    assert not (row.finished or row.winners or row.practice or row.shared)


def test_lists_decode_no_state(library, home):
    start(library, 3)
    run_sql(home / "games.db", "UPDATE latest SET data = x'00'")
    assert (ids(library.games()), library.to_continue().id, library.notices) == ([1], 1, [])


def test_the_last_played_comes_first_even_if_the_clock_goes_back(library, monkeypatch):
    first, _, _ = (start(library) for _ in range(3))
    monkeypatch.setattr("time.time", lambda: 1000.0)
    play(first)
    assert ids(library.games()) == [1, 3, 2]
    assert ids(library.games(limit=1, offset=1)) == [3]


def test_continue_passes_over_finished_games_and_those_that_no_person_has_moved_in(library):
    wanted = start(library, 4)
    start(library, 4).resign(0)
    start(library, 4, seats=[Seat("Odo", "easy"), Seat("Emma", "easy")])
    untouched = start(library)
    assert library.to_continue().id == wanted.id
    assert library.latest_unfinished().id == untouched.id
    assert library.count_unfinished() == 3


def test_home_asks_nothing_that_reads_every_game(library, home, monkeypatch):
    start(library, 2)
    queries = []
    library.store.read(lambda db: db.set_trace_callback(queries.append))
    library.to_continue(), library.count_unfinished(), library.totals(), library.games(5)
    queries = [query for query in queries if "FROM games" in query]
    assert len(queries) >= 4
    for query in queries:
        plan = run_sql(home / "games.db", f"EXPLAIN QUERY PLAN {query}")
        assert all(step[-1].startswith("SEARCH") and "INDEX" in step[-1] for step in plan), plan


def test_a_deleted_game_is_gone_and_its_id_is_not_used_again(library):
    start(library)
    library.delete(start(library).id)
    assert start(library).id == 3
    assert ids(library.games()) == [3, 1]
    with pytest.raises(NoSuchGame):
        library.load(2)


@pytest.mark.parametrize("game_id", [0, -1, 7, 2**70])
def test_an_unknown_id_is_refused(library, game_id):
    start(library)
    for use in (library.load, library.delete):
        with pytest.raises(NoSuchGame):
            use(game_id)


def test_a_guest_has_games_of_their_own(library):
    own, guests = start(library), start(Library.open("Zoë"))
    guest = Library.open("ZOE")
    assert (ids(library.games()), ids(guest.games())) == ([own.id], [guests.id])
    for use in (guest.load, guest.delete):
        with pytest.raises(NoSuchGame):
            use(own.id)


@pytest.mark.parametrize("name", ["..", "../up", "a/b", " ", "x" * 21, "\x1b[2J"])
def test_a_guests_name_cannot_be_a_path(name):
    with pytest.raises(SetupError, match="cannot be a player's name"):
        Library.open(name)


def test_names_lose_whatever_a_terminal_would_obey(library):
    names = ["\x1b[31mRed\x07\x9b", "[/red] 李\n\u202eb", "\x00\udce9", "x" * 99]
    saved = start(library, seats=[Seat(name) for name in names])
    cleaned = ["[31mRed", "[/red] 李 b", "Player 3", "x" * 20]
    assert [seat.name for seat in stored(saved).seats] == cleaned


def test_of_two_terminals_the_slower_is_overtaken_and_catches_up(library):
    here = start(library)
    there = play(Library.open().load(here.id), 3)
    with pytest.raises(Overtaken):
        play(here)
    assert here.match == there.match == stored(here)


def test_a_stale_move_is_refused_also_after_an_undo_to_the_same_length(library):
    here = start(library, 6)
    there = Library.open().load(here.id)
    seat = there.match.to_act
    play(there).undo(seat)
    assert len(there.match.steps) == len(here.match.steps)
    with pytest.raises(Overtaken):
        play(here)


def test_refresh_tells_whether_another_terminal_has_moved(library):
    here = start(library)
    assert not here.refresh()
    there = play(Library.open().load(here.id))
    assert here.refresh() and here.match == there.match
    assert not here.refresh()


def test_a_game_deleted_while_it_is_being_played_is_saved_anew(library):
    saved = start(library, 2)
    Library.open().delete(1)
    assert stored(play(saved)) == saved.match
    assert "now saved as game 2" in library.notices[0]


def test_a_game_never_replaces_one_that_got_its_id_in_a_new_database(library, home):
    old = start(library, 2)
    shutil.rmtree(home)
    new = start(Library.open(), seed=2)
    play(old)
    assert (stored(new), stored(old)) == (new.match, old.match)


def test_a_copy_of_the_folder_works_elsewhere(library, home, tmp_path, monkeypatch):
    saved = start(library, 5)
    monkeypatch.setenv("FIEFDOM_HOME", str(shutil.copytree(home, tmp_path / "odd ?#% näme")))
    assert stored(saved) == saved.match


def test_a_new_release_keeps_the_state_that_it_resumes_from(library, monkeypatch):
    steps = len(start(library, 5).match.steps)
    become_release(monkeypatch, "99.0.0")
    assert stored(play(library.load(1), 3)).kept.keys() == {1, steps}


def test_a_game_that_a_later_release_has_played_is_refused(library, monkeypatch):
    with monkeypatch.context() as patch:
        become_release(patch, "99.0.0")
        start(library, 1)
    with pytest.raises(TooNew, match=r"Fiefdom 99\.0\.0"):
        library.load(1)


def test_a_newer_format_is_refused_and_left_untouched(library, home):
    start(library)
    library.close()
    run_sql(home / "games.db", "PRAGMA user_version = 3")
    before = {path: path.read_bytes() for path in home.iterdir()}
    with pytest.raises(TooNew, match="newer Fiefdom"):
        Library.open()
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_match_may_begin_in_the_middle_of_a_game(library):
    state = new_game("burgundy", seed=3)
    state.apply(state.legal_moves()[0])
    saved = play(library.add(Match.begin(state.redeal(0, 1), SEATS, 1, practice=True)), 3)
    assert stored(saved) == saved.match and library.games()[0].practice
