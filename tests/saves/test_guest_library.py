"""Nothing that a guest from another machine is told names a folder of this one."""

import pytest

from core.engine.words import SetupError
from saves.config.settings import Settings
from saves.errors import TooNew
from saves.hosting.guest_library import GuestLibrary
from tests.saves.playing import run_sql, start


def test_broken_settings(home):
    file = home / "players" / "ann" / "settings.toml"
    file.parent.mkdir(parents=True)
    file.write_text("broken")
    library = GuestLibrary.open("Ann")
    library.save_settings(Settings(theme="dark"))
    assert len(library.notices) == 2 and str(home) not in "".join(library.notices)


def test_broken_corrections(home):
    (home / "components").mkdir(parents=True)
    (home / "components" / "burgundy.toml").write_text("broken")
    with pytest.raises(SetupError, match="Ask the host") as raised:
        start(GuestLibrary.open("Ann"))
    assert str(home) not in str(raised.value)


def test_a_damaged_database(home):
    library = GuestLibrary.open("Ann")
    start(library)
    library.close()
    (home / "games.db").write_bytes(b"rubbish" * 1000)
    (notice,) = GuestLibrary.open("Ann").notices
    assert "damaged" in notice and str(home) not in notice


def test_a_host_that_is_upgraded_meanwhile(home):
    saved = start(GuestLibrary.open("Ann"))
    run_sql(home / "games.db", "PRAGMA user_version = 99")
    saved.save()
    assert "connect again" in saved.warning and str(home) not in saved.warning
    with pytest.raises(TooNew, match=r"^the host has a newer Fiefdom"):
        GuestLibrary.open("Ann")
