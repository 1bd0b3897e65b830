"""The lobby: the way to a shared table, and the wait for it to fill."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from core.engine.words import listing
from saves.game import SavedGame
from saves.hosting.lobby import Lobby
from saves.hosting.players import players
from saves.hosting.presence import is_connected
from saves.hosting.table import Table
from tui.session.table_summaries import privacy_switch

OPEN_A_TABLE = "Open a table"
STARTS_WHEN_FULL = "It starts as soon as every seat is taken."


def listed(lobby: Lobby, tables: Sequence[Table]) -> list[Table]:
    """`tables` are the player's own and the open ones. The others' games go before the results."""
    known = {table.id for table in tables}
    others = [table for table in lobby.running() if table.id not in known and not table.own]
    return sorted([*tables, *others], key=lambda table: table.row.finished)


def who_is_here(lobby: Lobby) -> str:
    others = (
        name for owner, name in players().items() if owner != lobby.player and is_connected(owner)
    )
    return f"Here now: {listing(['you', *others])}."


def enter(lobby: Lobby, table: Table) -> Table:
    """With this player in a seat, if it is yet to start. Raises `SaveError` if there is none."""
    return table if table.own or table.started else lobby.join(table.id)


def game_at(lobby: Lobby, table: Table) -> SavedGame:
    return lobby.load(table.id) if table.own else lobby.watch(table.id)


def about(table: Table) -> str:
    if table.row.finished:
        return "It is among your saved games too."
    if table.started and table.is_private and not table.own:
        return "It is private, so nobody can watch."
    if table.started:
        return f"Last move: {table.row.last_line}" if table.row.last_line else ""
    return STARTS_WHEN_FULL


def way_in(table: Table) -> str:
    """What choosing another's table does, if anything: Join or Watch."""
    if table.seat_to_take is not None:
        return "Join"
    return "Watch" if table.started and not (table.own or table.is_private) else ""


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
        if table.is_in_own_charge:
            now, start = "Nobody can join after this.", partial(lobby.start, table.id)
            found.append(WaitingChoice("Start now", "bots take the free seats", now, start))
            label, private = privacy_switch(table)
            note = "it is private now" if table.is_private else "others can watch now"
            switch = partial(lobby.set_private, table.id, not table.is_private)
            found.append(WaitingChoice(label, note, private, switch))
        if table.is_in_own_charge and table.kept:
            waited_for = f"They are kept for {listing(kept.name for kept in table.kept)}."
            free = partial(lobby.free_kept_seats, table.id)
            found.append(WaitingChoice("Free the kept seats", "anyone may join", waited_for, free))
        return found
