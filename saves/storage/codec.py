"""A match as rows of the database, and back."""

import sqlite3
import time
import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct, structs

from core.engine.components import Components
from core.engine.log import Step
from core.engine.match import Match
from core.engine.state import State
from core.games import GAMES, load_state
from core.version import VERSION
from saves.consistency import check_match, later_release
from saves.errors import Damaged, TooNew
from saves.storage import checksums, schema
from saves.storage.checksums import Rows
from saves.storage.rows import as_json, read_row, summarise

_FAULTS = (msgspec.MsgspecError, zlib.error, ValueError, LookupError, TypeError)


class Stored(Struct, frozen=True):
    """A game as the database holds it. Nothing changes its match."""

    id: int
    revision: int
    match: Match
    releases: tuple[str, ...]
    created_at: float = 0
    shared: bool = False


def revision_of(db: sqlite3.Connection, game: Stored) -> int | None:
    """The revision that the database has now, or None if the game is gone."""
    query = "SELECT revision FROM games WHERE id = ? AND created_at = ?"
    row = db.execute(query, (game.id, game.created_at)).fetchone()
    return row[0] if row and isinstance(row[0], int) else None


def insert(db: sqlite3.Connection, owner: str, match: Match, releases: tuple[str, ...]) -> Stored:
    row = {"owner": owner, "revision": 1, **_columns(db, owner, match, releases)}
    game_id = put_row(db, "games", row | {"created_at": row["played_at"]})
    _write_parts(db, game_id, match, None)
    return Stored(game_id, 1, match, releases, row["played_at"])


def update(
    db: sqlite3.Connection, before: Stored, match: Match, releases: tuple[str, ...], whole: bool
) -> Stored:
    """Write the next revision: only what differs from `before`, unless `whole`."""
    (owner,) = db.execute("SELECT owner FROM games WHERE id = ?", (before.id,)).fetchone()
    row = {"revision": before.revision + 1, **_columns(db, owner, match, releases)}
    settings = ", ".join(f"{name} = :{name}" for name in row)
    db.execute(f"UPDATE games SET {settings} WHERE id = :id", {**row, "id": before.id})
    _write_parts(db, before.id, match, None if whole else before.match)
    return structs.replace(before, revision=before.revision + 1, match=match, releases=releases)


def remove(db: sqlite3.Connection, game_id: int) -> None:
    for table, key in _keys().items():
        db.execute(f"DELETE FROM {table} WHERE {key} = ?", (game_id,))


def fetch(db: sqlite3.Connection, game_id: int) -> Rows:
    return {table: fetch_from(db, table, game_id) for table in _keys()}


def fetch_from(db: sqlite3.Connection, table: str, game_id: int) -> list[dict[str, Any]]:
    query = f"SELECT * FROM {table} WHERE {_keys()[table]} = ?"
    return [dict(row) for row in db.execute(query, (game_id,))]


def put(db: sqlite3.Connection, rows: Rows) -> None:
    """Store what `fetch` gave, under the same id."""
    remove(db, rows["games"][0]["id"])
    for table in schema.game_tables():
        for row in rows[table]:
            put_row(db, table, row)


def is_whole(rows: Rows) -> bool:
    return checksums.agree(rows) and looks_whole(rows)


def looks_whole(rows: Rows) -> bool:
    """Whether it can be played on, as far as can be told without checksums or the game's rules."""
    try:
        (game,) = rows["games"]
        read_row(game)
        if game["started"]:
            _read_parts(rows)
            for part in (*rows["components"], *rows["latest"]):
                zlib.decompress(part["data"])
    except (Damaged, *_FAULTS):
        return False
    return True


def kept_states_unpack(rows: Rows) -> bool:
    try:
        states = [zlib.decompress(row["data"]) for row in rows["kept"]]
    except _FAULTS:
        return False
    return bool(states) or not rows["steps"]


def decode(rows: Rows) -> Stored:
    """Raises `Damaged`, or `TooNew`."""
    if not checksums.agree(rows):
        raise Damaged("its checksum is wrong")
    try:
        (game,) = rows["games"]
        releases = msgspec.json.decode(game["releases"], type=tuple[str, ...])
        if later := later_release(releases):
            raise TooNew(f"game {game['id']} was played in Fiefdom {later}: upgrade to open it")
        row = read_row(game)
        seed, steps, components, latest = _read_parts(rows)
        match = Match(
            seats=row.seats,
            seed=seed,
            state=_state(row.game, components, latest),
            steps=steps,
            kept=_kept_states(row.game, components, rows),
            take_backs=row.take_backs,
            hints=row.hints,
            practice=row.practice,
            guided=row.guided,
            resigned=row.resigned,
        )
        check_match(match)
    except _FAULTS as error:
        raise Damaged(str(error)) from error
    return Stored(row.id, game["revision"], match, releases, game["created_at"], row.shared)


def last_position(rows: Rows) -> State | None:
    """None if the game is damaged."""
    try:
        (game,), (components,), (latest,) = rows["games"], rows["components"], rows["latest"]
        if checksums.agree(rows):
            return _state(game["game"], components["data"], latest["data"])
    except _FAULTS:
        pass
    return None


def resumed(match: Match, releases: tuple[str, ...]) -> tuple[Match, tuple[str, ...]]:
    """A copy to play on from. A new release keeps the state, since its rules may differ."""
    match = match.copy()
    if releases[-1:] == (VERSION,):
        return match, releases
    match.keep_state()
    return match, (*releases, VERSION)


def _keys() -> dict[str, str]:
    # The checksums come last, since removing any other row changes them.
    return {**schema.game_tables(), "checksums": "game_id"}


def _columns(
    db: sqlite3.Connection, owner: str, match: Match, releases: tuple[str, ...]
) -> dict[str, Any]:
    (recency,) = db.execute(
        "SELECT coalesce(max(recency), 0) + 1 FROM games WHERE owner = ?", (owner,)
    ).fetchone()
    stamps = {"recency": recency, "played_at": time.time(), "releases": as_json(releases)}
    return stamps | summarise(match)


def _write_parts(db: sqlite3.Connection, game_id: int, match: Match, before: Match | None) -> None:
    key = {"game_id": game_id}
    old_steps, old_kept = (before.steps, before.kept) if before else ([], {})
    if before is None:
        put_row(db, "components", key | {"data": _pack(match.state.to_dict()["components"])})
    put_row(db, "latest", key | {"data": _pack(match.state.position())})

    same = min(len(old_steps), len(match.steps))
    while same and old_steps[same - 1] is not match.steps[same - 1]:
        same -= 1
    db.execute("DELETE FROM steps WHERE game_id = ? AND number >= ?", (game_id, same))
    for number, step in enumerate(match.steps[same:], same):
        put_row(db, "steps", key | {"number": number, "step": as_json(step)})

    db.execute("DELETE FROM kept WHERE game_id = ? AND steps > ?", (game_id, same))
    for count, state in match.kept.items():
        if count > same or old_kept.get(count) is not state:
            put_row(db, "kept", key | {"steps": count, "data": _pack(state.position())})


def put_row(db: sqlite3.Connection, table: str, row: Mapping[str, Any]) -> int:
    names, blanks = ", ".join(row), ", ".join("?" * len(row))
    cursor = db.execute(f"REPLACE INTO {table} ({names}) VALUES ({blanks})", tuple(row.values()))
    return cursor.lastrowid or 0


def _pack(data: object) -> bytes:
    return zlib.compress(msgspec.json.encode(data))


def _read_parts(rows: Rows) -> tuple[int, list[Step], bytes, bytes]:
    (game,), (components,), (latest,) = rows["games"], rows["components"], rows["latest"]
    in_order = sorted(rows["steps"], key=lambda row: row["number"])
    if [row["number"] for row in in_order] != list(range(len(in_order))):
        raise ValueError("a part of its log is missing")
    if len(in_order) != game["steps"] or not isinstance(game["revision"], int):
        raise ValueError("the end of its log is missing")
    steps = [msgspec.json.decode(row["step"], type=Step) for row in in_order]
    return int(game["seed"]), steps, components["data"], latest["data"]


def _kept_states(game: str, components: bytes, rows: Rows) -> dict[int, State]:
    kept = {}
    for row in rows["kept"]:
        try:
            kept[row["steps"]] = _state(game, components, row["data"])
        except _FAULTS:
            continue  # The game goes on without it; only undo and replay lose that stretch.
    return kept


# A match never changes a state in place, so catching up need not decode the same ones again.
@lru_cache(maxsize=32)
def _state(game: str, components: bytes, position: bytes) -> State:
    data = msgspec.json.decode(zlib.decompress(position), type=dict[str, Any])
    return load_state({**data, "components": _components(game, components)})


@lru_cache(maxsize=4)
def _components(game: str, packed: bytes) -> Components:
    data = msgspec.json.decode(zlib.decompress(packed))
    return msgspec.convert(data, GAMES[game].components_class, str_keys=True)
