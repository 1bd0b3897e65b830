"""The library of a guest from another machine, to whom no message names a folder of this one."""

import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar

from core.engine.match import Match
from core.engine.words import SetupError
from core.version import VERSION
from saves import files
from saves.config import paths
from saves.errors import SaveError, TooNew
from saves.game import SavedGame
from saves.library import Library
from saves.storage.store import Store, Work

T = TypeVar("T")

MOST_GAMES = 5000
MOST_REVIEWS_AN_HOUR = 30


def check_room_for_a_game(library: Library) -> None:
    if library.is_remote and library.count_games() >= MOST_GAMES:
        raise SaveError(f"You have {MOST_GAMES} saved games, the most for a guest: delete some.")


def begin_review(library: Library) -> str:
    """Count a guest's review. Gives the reason if they may not have one now."""
    if not library.is_remote:
        return ""
    path, now = paths.data_dir() / "connected" / f"reviews-{library.owner}", time.time()
    recent = []
    with suppress(ValueError):
        times = map(float, (files.read_text(path) or "").split())
        recent = [then for then in times if 0 <= now - then < 60 * 60]
    if len(recent) >= MOST_REVIEWS_AN_HOUR:
        return f"A guest may have {MOST_REVIEWS_AN_HOUR} reviews an hour. Try again later."
    with suppress(OSError):
        files.write_text(path, " ".join(map(str, [*recent, now])))
    return ""


def without_folders(text: str) -> str:
    for folder in (paths.data_dir(), paths.config_dir()):
        text = text.replace(f"{folder}/", "the host's ").replace(str(folder), "the host's folder")
    return text


class _GuestStore(Store):
    def _run(self, work: Work[T], write: bool, hasty: bool) -> T:
        try:
            return super()._run(work, write, hasty)
        except TooNew:
            raise TooNew("the host has a newer Fiefdom now, so connect again") from None


class GuestLibrary(Library):
    is_remote = True

    def __init__(self, player: str) -> None:
        super().__init__(player)
        self._store = _GuestStore(paths.data_dir(), self._notify)

    def add(self, match: Match, releases: tuple[str, ...] = (VERSION,)) -> SavedGame:
        check_room_for_a_game(self)
        return super().add(match, releases)

    def components(self, game: str) -> Mapping[str, Any] | None:
        try:
            return super().components(game)
        except SetupError:
            raise SetupError(
                "The host's corrections to this game have a mistake in them. "
                f"Ask the host to run: fiefdom components {game}"
            ) from None

    def _notify(self, notice: str) -> None:
        super()._notify(without_folders(notice))
