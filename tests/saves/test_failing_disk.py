import shutil
import sqlite3
from contextlib import closing

import pytest

from saves.config.settings import Settings
from saves.errors import SaveError
from saves.library import Library
from saves.storage import store
from tests.saves.playing import full_disk, play, read_only, start, write_sql


@pytest.fixture(params=["full", "read-only"])
def failing(request, home):
    """Gives a block within which nothing can be written, and the word for why not."""
    home.mkdir()
    return (full_disk if request.param == "full" else lambda: read_only(home)), request.param


def test_play_goes_on_under_a_warning_and_saving_resumes(library, failing):
    fault, word = failing
    saved = start(library, 3)
    old = saved.match
    library.close()
    with fault():
        play(saved, 30).undo(0)
        assert not saved.refresh()
        warning, on_disk = saved.warning, Library.open().load(1).match
    assert warning.startswith("Not saved") and word in warning
    assert on_disk == old != saved.match
    assert saved.refresh() and saved.warning == ""
    assert Library.open().load(1).match == saved.match


def test_moves_in_the_log_of_a_killed_program_can_still_be_read(
    library, failing, home, tmp_path, monkeypatch
):
    monkeypatch.setenv("FIEFDOM_HOME", str(tmp_path / "running"))
    saved = start(Library.open(), 5)
    for name in ("games.db", "games.db-wal"):
        shutil.copy(tmp_path / "running" / name, home)
    with failing[0]():
        assert library.load(1).match == saved.match
    assert library.load(1).match == saved.match


def test_a_game_that_was_never_saved_is_listed_and_can_be_gone_back_to(library, failing):
    with failing[0]():
        saved = start(library, 3)
        assert saved.warning and library.count_unfinished() == 1
        assert library.load(library.to_continue().id) is saved
        assert [row.id for row in library.games()] == [saved.id]
    library.close()
    assert Library.open().load(1).match == saved.match


def test_a_game_that_is_ahead_of_the_disk_is_listed_once(library, failing):
    saved, _, _ = (start(library) for _ in range(3))
    library.close()
    with failing[0]():
        play(saved)
        pages = [library.games(2), library.games(2, offset=2)]
        assert library.count_unfinished() == 3
    assert [[row.id for row in page] for page in pages] == [[1, 3], [2]]
    assert pages[0][0].moves == saved.match.move_count


def test_unsaved_moves_become_a_new_game_if_another_terminal_moved_meanwhile(library):
    here = start(library, 1)
    with full_disk():
        play(here, 5)
    there = play(Library.open().load(1))
    assert here.refresh() and "now saved as game 2" in library.notices[0]
    assert (library.load(1).match, library.load(2).match) == (there.match, here.match)


def test_a_shared_table_refuses_a_step_that_it_cannot_save(library, home):
    before = start(library).match
    write_sql(home / "games.db", "UPDATE games SET shared = 1")
    table = library.load(1)
    with full_disk(), pytest.raises(SaveError, match="The move was not made"):
        play(table)
    assert table.match == before


def test_a_locked_database_holds_saving_up_but_not_play(library, home, monkeypatch):
    saved = start(library)
    monkeypatch.setattr(store, "PATIENT_MS", 10)
    with closing(sqlite3.connect(home / "games.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked" in play(saved).warning
    assert play(saved).warning == ""


def test_a_file_in_place_of_the_folder_does_not_stop_play(home):
    home.write_text("not a folder")
    assert "a file stands where" in start(Library.open(), 2).warning


def test_deleting_says_so_when_it_cannot(library, failing):
    start(library)
    library.close()
    with failing[0](), pytest.raises(SaveError, match="cannot be deleted"):
        library.delete(1)
    assert len(library.games()) == 1


def test_settings_hold_for_now_and_the_old_file_stays(library, failing):
    library.save_settings(Settings(name="Ann"))
    with failing[0]():
        library.save_settings(Settings(name="Bea"))
    assert library.settings.name == "Bea" and failing[1] in library.notices[0]
    assert Library.open().settings.name == "Ann"
    library.save_settings(Settings(name="Bea", pace="step"))
    assert Library.open().settings == Settings(name="Bea", pace="step")
