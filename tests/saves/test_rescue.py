"""Moves that could not be saved are saved later on any screen, or else left in a file."""

import signal
import sqlite3
from contextlib import closing

import pytest

from saves.exchange import import_game
from saves.library import Library
from tests.saves.playing import full_disk, play, read_only, start
from tests.saves.test_kill import Program, new_game


def test_a_game_is_rescued_once_for_each_position(library, home, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    saved = start(library)
    library.close()
    with read_only(home):
        play(saved)
        (path,) = library.rescue()
        assert library.rescue() == [path]
    assert import_game(next(tmp_path.glob("fiefdom-*.json")).read_bytes())[0] == saved.match


def test_nothing_is_rescued_that_can_be_saved_by_now(library):
    saved = start(library)
    with full_disk():
        play(saved)
    assert library.rescue() == [] and Library.open().load(1).match == saved.match


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM])
def test_plain_mode_leaves_the_file_when_its_connection_is_lost(home, ending):
    game_id, match = new_game("burgundy", 1)
    with Program("resume", str(game_id)) as program:
        program.wait_for_menu()
        with closing(sqlite3.connect(home / "games.db")) as newer:
            newer.execute("PRAGMA user_version = 99")  # From now on nothing can be saved.
        move = match.state.legal_moves()[0]
        match.play([move])
        program.send(move)
        program.wait_for_menu()
        program.process.send_signal(ending)
        assert program.process.wait(60) == 128 + ending
    (file,) = (home / "reports").iterdir()
    assert import_game(file.read_bytes())[0] == match
