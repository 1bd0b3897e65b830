"""The tables that wait for a player, for a shell prompt, cron or the host's own program."""

import json

from msgspec import Struct, to_builtins

from saves.hosting.lobby import Lobby
from saves.hosting.table import Table
from tui.session.summaries import title
from tui.session.table_summaries import company, duration, heading


class Turn(Struct, frozen=True):
    """Its fields are the keys of the JSON."""

    player: str
    table: int
    game: str
    title: str
    round: int
    seats: tuple[str, ...]
    waited_seconds: int


def turn_at(table: Table, player: str) -> Turn:
    row, names = table.row, tuple(seat.name for seat in table.row.seats)
    return Turn(player, table.id, row.game, title(row), row.round, names, table.waited)


def status_report(lobby: Lobby, as_json: bool) -> str:
    """The longest wait first. With none, there is no text, so that cron sends no mail."""
    tables = [table for table in lobby.tables() if table.is_own_turn]
    tables.sort(key=lambda table: table.row.played_at)
    if as_json:
        return json.dumps([to_builtins(turn_at(table, lobby.name)) for table in tables]) + "\n"
    return "".join(
        f"{heading(table)} has waited {duration(table.waited)} for you ({company(table)}).\n"
        for table in tables
    )
