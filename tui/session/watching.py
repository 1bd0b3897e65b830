"""Watching a shared table: only what is public, through no seat."""

from typing import Any

from msgspec import structs

from saves.hosting.watched_game import ONLY_WATCHING, WatchedGame
from tui.session.game import GameSession
from tui.session.game_menu import game_rows
from tui.session.menu import Command, Menu
from tui.session.scene import Scene
from tui.session.wording import who
from tui.text.spans import Text, dim

_FOR_A_WATCHER = {Command.BACK, Command.LEAVE, Command.STORY, Command.HELP, Command.LOOK}


class WatchingSession(GameSession):
    saved: WatchedGame

    @property
    def here(self) -> list[int]:
        return []

    @property
    def waits_for_bot(self) -> bool:
        return False

    def undo(self) -> str:
        return ONLY_WATCHING

    def choose_while_waiting(self) -> str:
        return ONLY_WATCHING

    def game_menu(self) -> Menu:
        return Menu(f"Table {self.saved.id}", game_rows(without=set(Command) - _FOR_A_WATCHER))

    def scene(self) -> Scene[Any]:
        return structs.replace(super().scene(), shows_trackable=self.match.finished)

    def waiting(self) -> list[Text]:
        seat = self.match.to_act
        if seat is None:
            return []
        watching = dim("You are watching, and see only what is public.")
        return [["Waiting for ", who(seat, self.names[seat]), "."], watching]
