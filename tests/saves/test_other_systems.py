"""What Windows, network folders and virtual machines do, faked here as far as can be."""

import _sqlite3
import ctypes
import errno
import os
import pickle
import sqlite3
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from saves.config.settings import Settings
from saves.library import Library
from saves.storage import connections
from tests.saves.playing import full_disk, play, run_sql, start

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the fakes are made for Linux")


@contextmanager
def no_shared_mappings():
    """SQLite's own calls of `mmap` fail, through the hook that its VFS has for tests."""
    sqlite = ctypes.CDLL(_sqlite3.__file__)
    if not hasattr(sqlite, "sqlite3_vfs_find"):
        pytest.skip("this Python hides SQLite's functions")
    pointer = ctypes.c_void_p
    sqlite.sqlite3_vfs_find.restype = pointer
    vfs = sqlite.sqlite3_vfs_find(None)
    # In `sqlite3_vfs`, xSetSystemCall comes after three integers and 16 pointers.
    address = pointer.from_address(vfs + 16 + 16 * ctypes.sizeof(pointer)).value
    set_call = ctypes.CFUNCTYPE(ctypes.c_int, pointer, ctypes.c_char_p, pointer)(address)
    failing = ctypes.CFUNCTYPE(ctypes.c_ssize_t)(lambda: -1)
    assert set_call(vfs, b"mmap", ctypes.cast(failing, pointer)) == 0
    try:
        yield
    finally:
        set_call(vfs, b"mmap", None)


def test_every_move_is_saved_where_shared_mappings_fail(library, home):
    with no_shared_mappings():
        saved = start(library, 3)
        other = Library.open()
        there = play(other.load(1), 2)
        assert saved.refresh() and play(saved).warning == there.warning == ""
        assert Library.open().load(1).match == saved.match
        assert run_sql(home / "games.db", "PRAGMA journal_mode") == [("delete",)]
    assert library.notices == other.notices == []


def test_a_folder_that_is_moved_there_keeps_the_moves_in_its_log(library, home, monkeypatch):
    saved = start(library, 5)
    moved = home.with_name("moved")
    moved.mkdir()
    for name in ("games.db", "games.db-wal"):
        (moved / name).write_bytes((home / name).read_bytes())
    monkeypatch.setenv("FIEFDOM_HOME", str(moved))
    with no_shared_mappings():
        there = Library.open().load(1)
        assert there.match == saved.match and play(there).warning == ""


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\home\My games.db"), "file:////nas/home/My%20games.db"),
        (PureWindowsPath(r"C:\Users\Zoë\games.db"), "file:///C:/Users/Zo%C3%AB/games.db"),
        (PurePosixPath("/odd ?#%/games.db"), "file:///odd%20%3F%23%25/games.db"),
    ],
)
def test_no_uri_has_an_authority(path, uri):
    assert connections.uri(path) == uri


def test_a_path_of_the_form_of_a_network_folder_works(home, monkeypatch):
    monkeypatch.setenv("FIEFDOM_HOME", f"/{home}")
    saved = start(Library.open(), 1)
    assert saved.warning == "" and Library.open().load(1).match == saved.match


def test_windows_is_asked_for_its_own_vfs_and_an_unknown_one_is_no_damage(
    library, home, monkeypatch
):
    start(library, 2)
    copy = home.with_name("copy")
    copy.mkdir()
    for name in ("games.db", "games.db-wal", "backup.db"):
        (copy / name).write_bytes((home / name).read_bytes())
    monkeypatch.setenv("FIEFDOM_HOME", str(copy))
    monkeypatch.setattr(sys, "platform", "win32")
    with full_disk():
        (notice,) = Library.open().notices
    assert "no such vfs: win32-none" in notice and "damaged" not in notice


@pytest.fixture
def open_files_stay_put(monkeypatch):
    """As on Windows, a file that is open can be neither renamed, replaced nor removed."""

    def strict(call):
        def checked(*paths, **options):
            held = {os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()}
            if held & {os.path.realpath(path) for path in paths}:
                error = PermissionError(errno.EACCES, "The process cannot access the file")
                error.winerror = 32
                raise error
            return call(*paths, **options)

        return checked

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, strict(getattr(os, name)))


@pytest.mark.parametrize("name", ["games.db", "backup.db"])
def test_recovery_renames_no_file_that_it_has_open(library, home, open_files_stay_put, name):
    saved = start(library, 2)
    library.close()
    with (home / name).open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 20_000)
    assert play(library.load(1)).match.move_count > saved.match.move_count
    library.save_settings(Settings(name="Ann"))
    library.close()
    assert len(list(home.glob("*-damaged-*.db"))) == 1 and Library.open().settings.name == "Ann"


def test_recovery_waits_for_another_program_to_close_the_file(library, home, open_files_stay_put):
    match = start(library, 2).match
    library.close()
    (home / "games.db").write_bytes(b"rubbish" * 999)
    other = sqlite3.connect(home / "games.db")
    assert "another program has the file open" in Library.open().notices[0]
    other.close()
    assert Library.open().load(1).match == match


def test_on_windows_numpy_is_loaded_before_a_thread_reads_the_jobs():
    script = """if True:
        import sys, threading
        from tui.session import worker
        sys.platform, real = "win32", sys.platform
        def find_spec(name, *_):  # numpy itself must not be fooled.
            sys.platform = real
        sys.meta_path.insert(0, type("Finder", (), {"find_spec": find_spec}))
        threading.Thread.start = lambda _: sys.exit("numpy" not in sys.modules)
        worker.serve()"""
    assert subprocess.run([sys.executable, "-c", script], input=pickle.dumps(0)).returncode == 0
