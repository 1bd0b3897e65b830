"""The library of a guest from another machine, to whom no message names a folder of this one."""

from collections.abc import Mapping
from typing import Any, TypeVar

from core.engine.words import SetupError
from saves.config import paths
from saves.errors import TooNew
from saves.library import Library
from saves.storage.store import Store, Work

T = TypeVar("T")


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
