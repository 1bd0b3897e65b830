"""The two checksums of each game: one of its row in `games`, and one of all its other rows.

Each is the sum of its rows' CRC-32s. Triggers add a row that is written and subtract one that
goes, so no statement can forget them, a step costs the same however long the game is, and
writing to a damaged game never makes it look sound.
"""

import sqlite3
import zlib
from collections.abc import Mapping
from typing import Any

import msgspec

from saves.storage import schema

Rows = dict[str, list[dict[str, Any]]]
"""All that is stored of one game, by table."""


def keep_up(db: sqlite3.Connection) -> None:
    """From now on, whatever this connection writes changes the checksums too."""
    if db.execute("SELECT 1 FROM sqlite_temp_master").fetchone():
        return
    for table, key in schema.game_tables().items():
        add = _add(table, f"VALUES (new.{key}, {_crc_in_sql(table, 'new')})")
        subtract = _add(table, f"VALUES (old.{key}, -{_crc_in_sql(table, 'old')})")
        for event, work in {"INSERT": add, "DELETE": subtract, "UPDATE": subtract + add}.items():
            db.execute(
                f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON main.{table} "
                f"BEGIN {work} END"
            )


def add_all(db: sqlite3.Connection) -> None:
    """Work them out afresh, from whatever the tables hold."""
    db.execute("DELETE FROM checksums")
    for table, key in schema.game_tables().items():
        sums = f"SELECT {key}, sum({_crc_in_sql(table, table)}) FROM {table} GROUP BY {key}"
        db.execute(_add(table, sums))


def agree(rows: Rows) -> bool:
    """Whether a game's rows are those that were written, and all of them."""
    sums = {"listing": 0, "parts": 0}
    for table in schema.game_tables():
        sums[_column_for(table)] += sum(_crc_of_row(table, row) for row in rows[table])
    return [{name: row.get(name) for name in sums} for row in rows["checksums"]] == [sums]


def listing_agrees(db: sqlite3.Connection, game: Mapping[str, Any]) -> bool:
    """The same, of its row in `games` alone."""
    query = "SELECT 1 FROM checksums WHERE game_id = ? AND listing = ?"
    return db.execute(query, (game["id"], _crc_of_row("games", game))).fetchone() is not None


def crc(table: str, *values: object) -> int:
    # SQLite gives a whole REAL as an integer in some places.
    plain = [int(v) if isinstance(v, float) and v.is_integer() else v for v in values]
    try:
        return zlib.crc32(msgspec.msgpack.encode([table, *plain]))
    except OverflowError:  # Only damage makes such a number.
        return 0


def _crc_of_row(table: str, row: Mapping[str, Any]) -> int:
    return crc(table, *map(row.get, schema.columns()[table]))


def _crc_in_sql(table: str, row: str) -> str:
    values = ", ".join(f"{row}.{name}" for name in schema.columns()[table])
    return f"crc('{table}', {values})"


def _add(table: str, amounts: str) -> str:
    column = _column_for(table)
    return (
        f"INSERT INTO checksums (game_id, {column}) {amounts} "
        f"ON CONFLICT (game_id) DO UPDATE SET {column} = {column} + excluded.{column};"
    )


def _column_for(table: str) -> str:
    return "listing" if table == "games" else "parts"
