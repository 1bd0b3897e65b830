"""The lobby: the way to a shared table, and the wait for it to fill."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from saves.hosting.lobby import Lobby, Table

OPEN_A_TABLE = "Open a table"
STARTS_WHEN_FULL = "It starts as soon as every seat is taken."


def enter(lobby: Lobby, table: Table) -> Table:
    """The table with this player in a seat. Raises `SaveError` if another was quicker."""
    return table if table.own else lobby.join(table.id)


def about(table: Table) -> str:
    if table.row.finished:
        return "It is among your saved games too."
    if table.started:
        return f"Last move: {table.row.last_line}" if table.row.last_line else ""
    return STARTS_WHEN_FULL


class WaitingChoice(NamedTuple):
    label: str
    note: str
    about: str
    run: Callable[[], Table | None]
    """Gives the table if the player is still at it. Raises `SaveError` or `SetupError`."""


class WaitingRoom:
    def __init__(self, lobby: Lobby, table: Table) -> None:
        self._lobby = lobby
        self.table = table

    def look(self) -> Table | None:
        """The table as it is now, or None if this player no longer sits at it."""
        table = self._lobby.table(self.table.id)
        if table is None or table.own is None:
            return None
        self.table = table
        return table

    def choices(self) -> list[WaitingChoice]:
        lobby, table = self._lobby, self.table
        stay = "Stay here for the start, or come back another day."
        leave = "A table that everyone has left is closed."
        found = [
            WaitingChoice("Go back", "your seat is kept", stay, lambda: None),
            WaitingChoice(
                "Leave the table", "your seat is given up", leave, partial(lobby.leave, table.id)
            ),
        ]
        if table.own and table.own.opened:
            now, start = "Nobody can join after this.", partial(lobby.start, table.id)
            found.append(WaitingChoice("Start now", "bots take the free seats", now, start))
        return found
