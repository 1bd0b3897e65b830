"""Who is connected. Each terminal holds a file lock, which ends with it however it ends."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from saves.config import paths

MOST_PER_PLAYER = 4


class Presence:
    """One terminal of one player."""

    def __init__(self, owner: str) -> None:
        self._owner = owner
        self._held: int | None = None

    def attend(self) -> bool:
        """Count as connected from now on. False if the player has too many terminals already."""
        if self._held is not None:
            return True
        try:
            for path in _places(self._owner):
                path.parent.mkdir(parents=True, exist_ok=True)
                descriptor = os.open(path, os.O_CREAT | os.O_WRONLY, 0o600)
                if _lock(descriptor, alone=True):
                    self._held = descriptor
                    return True
                os.close(descriptor)
        except OSError:
            return True  # A failing disk should keep nobody out.
        return False

    def leave(self) -> None:
        if self._held is not None:
            os.close(self._held)
        self._held = None


def is_connected(owner: str) -> bool:
    for path in _places(owner):
        with suppress(OSError), path.open("rb") as file:
            if not _lock(file.fileno(), alone=False):
                return True
    return False


def is_hosting() -> bool:
    """Whether this machine has guests, or has been set up for some."""
    with suppress(OSError):
        return any((paths.data_dir() / folder).is_dir() for folder in ("connected", "host"))
    return False


def _places(owner: str) -> list[Path]:
    return [paths.data_dir() / "connected" / f"{n}-{owner}" for n in range(MOST_PER_PLAYER)]


def _lock(descriptor: int, alone: bool) -> bool:
    if sys.platform == "win32":
        return True
    import fcntl

    try:
        fcntl.flock(descriptor, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
