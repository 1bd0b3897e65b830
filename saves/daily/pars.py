"""Each day's par, once it is known. All players of a machine share it.

It can always be worked out again, so it has a small file of its own and no backup.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from pathlib import Path

import msgspec

from core.version import VERSION
from saves import files
from saves.config import paths
from saves.daily.scores import Score

_LONGEST_WAIT = 10 * 60


def read_par(day: date, release: str = VERSION) -> Score | None:
    with suppress(OSError, msgspec.MsgspecError, UnicodeDecodeError):
        return msgspec.json.decode(_file(day, release).read_bytes(), type=Score)
    return None


def keep_par(day: date, par: Score) -> None:
    with suppress(OSError):
        files.write_text(_file(day, VERSION), msgspec.json.encode(par).decode())


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Waits while any other terminal works a par out. A failing disk holds nobody up."""
    with ExitStack() as stack:
        with suppress(OSError, sqlite3.Error):
            _folder().mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(_folder() / "lock", timeout=_LONGEST_WAIT)
            stack.enter_context(closing(lock)).execute("BEGIN EXCLUSIVE")
        yield


def _folder() -> Path:
    return paths.data_dir() / "pars"


def _file(day: date, release: str) -> Path:
    return _folder() / f"{day}-{release}.json"
