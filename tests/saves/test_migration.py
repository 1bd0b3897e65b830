"""A database of format 1 comes up to the present format whole, whatever happens on the way."""

import itertools
import multiprocessing
import os
import shutil
import signal

import pytest

from saves.library import Library
from saves.storage import checksums, codec, connections, schema
from tests.saves.playing import full_disk, play, read_only, run_sql, start, write_sql
from tests.tools.make_fixtures import FIXTURES

RELEASED = FIXTURES / "format-1" / "games.db"
TABLES = ("games", "sitters", "steps", "components", "latest", "kept", "sqlite_sequence")


@pytest.fixture
def old(home):
    home.mkdir()
    return shutil.copyfile(RELEASED, home / "games.db")


@pytest.fixture
def released(tmp_path):
    """Gives what a database holds in the columns of format 1, and knows what it should."""
    original = shutil.copyfile(RELEASED, tmp_path / "original.db")

    def contents(path):
        for table in TABLES:
            names = ", ".join(row[1] for row in run_sql(original, f"PRAGMA table_info({table})"))
            yield run_sql(path, f"SELECT {names} FROM {table} ORDER BY 1, 2")

    return lambda path: list(contents(path)) == list(contents(original))


def assert_migrates():
    library = Library.open()
    games = [library.store.read(lambda db, n=n: codec.fetch(db, n)) for n in range(1, 8)]
    assert all(map(checksums.agree, games)) and len(library.games()) == 7
    assert library.notices == []
    library.close()


def test_every_row_stays_as_it_was(old, released):
    assert_migrates()
    assert run_sql(old, "PRAGMA user_version") == [(2,)] and released(old)


def migrate_until_killed(statements):
    connect, count = connections.connect, itertools.count()

    def traced(*arguments):
        db = connect(*arguments)
        db.execute("PRAGMA cache_size = 1")  # So that half-done work reaches the disk.
        db.set_trace_callback(
            lambda _: next(count) == statements and os.kill(os.getpid(), signal.SIGKILL)
        )
        return db

    connections.connect = traced
    Library.open()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("journal", ["wal", "delete"])
def test_a_kill_at_any_statement_leaves_one_format_or_the_other(
    old, home, released, journal, long_run
):
    formats_left = set()
    for statements in itertools.count(0, 1 if long_run else 9):
        for path in home.iterdir():
            path.unlink()
        run_sql(shutil.copyfile(RELEASED, old), f"PRAGMA journal_mode = {journal}")
        child = multiprocessing.get_context("fork").Process(
            target=migrate_until_killed, args=[statements]
        )
        child.start()
        child.join()
        if child.exitcode != -signal.SIGKILL:
            break
        left = shutil.copytree(home, home.with_name(f"left-{statements}"))
        formats_left.update(*run_sql(left / "games.db", "PRAGMA user_version"))
        assert_migrates()
        assert released(old)
    assert child.exitcode == 0 and formats_left == {1, 2}


@pytest.mark.parametrize("fault", [lambda home: full_disk(), read_only], ids=["full", "read-only"])
def test_it_opens_where_it_cannot_be_migrated_yet(old, home, fault):
    with fault(home):
        library = Library.open()
        assert len(library.games()) == 7
        saved = play(library.load(1))
        assert saved.warning and old.read_bytes() == RELEASED.read_bytes()
    assert saved.refresh() and Library.open().load(1).match == saved.match


@pytest.mark.parametrize("with_backup", [True, False])
def test_a_damaged_one_is_recovered(old, home, released, with_backup):
    if with_backup:
        shutil.copyfile(RELEASED, home / "backup.db")
    ((page,),) = run_sql(old, "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_recency'")
    with old.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    library = Library.open()
    assert "7 games came back. The damaged" in library.notices[0] and released(old)


@pytest.fixture
def more_tables(monkeypatch):
    """A schema with a new column, a new table for each game, and one for no game."""
    script = schema._script().replace("take_backs INTEGER", "mood DEFAULT 5, take_backs INTEGER")
    script += "CREATE TABLE notes (game_id INTEGER, note TEXT); CREATE TABLE signs (sign TEXT);"
    caches = (schema.columns, schema.game_tables, schema._wanted)
    monkeypatch.setattr(schema, "_script", lambda: script)
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


def test_what_is_added_to_the_schema_is_migrated_checked_and_recovered(old, more_tables):
    run_sql(old, "UPDATE sqlite_sequence SET seq = 20")
    assert_migrates()
    write_sql(old, "INSERT INTO notes VALUES (1, 'well played')")
    write_sql(old, "INSERT INTO signs VALUES ('welcome')")
    library = Library.open()
    assert start(library).id == 21
    library.close()
    run_sql(old, "DELETE FROM notes")
    library.load(1)
    assert "Game 1 was damaged" in library.notices[0]
    library.close()
    run_sql(old, "DROP INDEX games_by_recency")
    assert "8 games came back" in Library.open().notices[0]
    query = "SELECT mood, note, sign FROM games, notes, signs WHERE id = 1"
    assert run_sql(old, query) == [(5, "well played", "welcome")]
