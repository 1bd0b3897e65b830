"""The shared tables that one player sits at or may join."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec import Struct

from core.bots.levels import DEFAULT_LEVEL, LEVELS
from core.engine.match import HUMAN, Match, Seat
from core.engine.words import fold, look_up
from core.games import find_game, fresh_seed, new_game
from core.version import VERSION
from saves.errors import Damaged, SaveError, Unavailable
from saves.hosting.guest_library import check_room_for_a_game
from saves.hosting.shared_game import NOBODY, Refused, SharedGame, Sitter, sitters_of
from saves.library import Library
from saves.names import BOT_NAMES, unlike
from saves.storage import codec
from saves.storage.codec import Stored
from saves.storage.rows import GameRow, as_json, read_row, summarise

T = TypeVar("T")

MOST_WAITING = 5
"""The tables that one player may have opened and that have not started."""
MOST_TABLES = 50
"""The unfinished ones at which one player may sit."""
_RESULTS_SHOWN_FOR = 7 * 24 * 60 * 60
_LARGEST_ID = 2**63 - 1


class Table(Struct, frozen=True):
    """What anyone may know of a table."""

    row: GameRow
    revision: int
    started: bool
    sitters: tuple[Sitter, ...]
    own: Sitter | None

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def free_seats(self) -> list[int]:
        taken = {sitter.seat for sitter in self.sitters}
        return [n for n, seat in enumerate(self.row.seats) if seat.is_person and n not in taken]

    @property
    def to_act(self) -> Seat | None:
        return None if self.row.to_act is None else self.row.seats[self.row.to_act]

    @property
    def is_own_turn(self) -> bool:
        mine = self.own is not None and self.own.seat == self.row.to_act
        return mine and self.to_act is not None and self.to_act.is_person

    @property
    def waited(self) -> int:
        """The seconds since anything happened at it."""
        return max(0, int(time.time() - self.row.played_at))

    @property
    def waits_for_bot(self) -> bool:
        return self.to_act is not None and not self.to_act.is_person


class Lobby:
    """What it will not do raises `Refused`, and a wrong set-up `SetupError`."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._store = library.store
        self._player = library.owner

    @property
    def name(self) -> str:
        """A guest's is the one on their key, so that nobody can pose as another."""
        name = self._library.player or self._library.settings.name
        return name if fold(name) != "you" else "Guest" if self._player else "Host"

    def tables(self) -> list[Table]:
        """Those that wait for this player first, then their others, open ones, and results."""
        query = """
            SELECT * FROM games WHERE shared AND finished = 0 AND started = 0
            UNION SELECT games.* FROM sitters JOIN games ON id = game_id
            WHERE player = ? AND (NOT finished OR played_at > ?)"""
        since = time.time() - _RESULTS_SHOWN_FOR
        return sorted(self._list(query, self._player, since), key=_urgency)

    def running(self) -> list[Table]:
        """Every table of the host at which play has begun and not ended."""
        query = "SELECT * FROM games WHERE shared AND finished = 0 AND started = 1 ORDER BY id"
        return self._list(query)

    def table(self, table_id: int) -> Table | None:
        """A table that this player sits at or may join."""
        with suppress(Refused, Damaged, Unavailable):
            return self._store.read(lambda db: self._find(db, table_id))
        return None

    def open(self, game: str, kinds: Sequence[str], options: Iterable[str] = ()) -> Table:
        """A new table, with this player in the first of its seats for people."""
        check_room_for_a_game(self._library)
        info = find_game(game)
        seats = [Seat("", look_up("seat", kind, (HUMAN, *LEVELS))) for kind in kinds]
        people = [number for number, seat in enumerate(seats) if seat.is_person]
        if len(people) < 2:
            raise Refused("A shared table needs seats for at least two people.")
        # Dealt only to check the set-up and to fill the row; the real deal is made at the start.
        state = new_game(info.name, len(seats), 0, options, self._library.components(info.name))
        columns = summarise(Match.begin(state, seats, 0))
        columns |= {"to_act": None, "last_line": "", "steps": 0, "moves": 0}

        def write(db: sqlite3.Connection) -> Table:
            query = """SELECT count(*) FROM sitters JOIN games ON id = game_id
                WHERE player = ? AND opened AND NOT started"""
            if db.execute(query, (self._player,)).fetchone()[0] >= MOST_WAITING:
                raise Refused(f"You have {MOST_WAITING} tables waiting already: leave one first.")
            now = time.time()
            row = columns | {"owner": NOBODY, "shared": 1, "started": 0, "revision": 0}
            row |= {"recency": 0, "created_at": now, "played_at": now}
            row |= {"releases": as_json([VERSION])}
            values = ", ".join(f":{name}" for name in row)
            added = db.execute(f"INSERT INTO games ({', '.join(row)}) VALUES ({values})", row)
            return self._sit(db, self._find(db, added.lastrowid or 0), opened=True)

        return self._write(write)

    def join(self, table_id: int) -> Table:
        """Take the first free seat. Taking the last one starts the game."""

        def write(db: sqlite3.Connection) -> Table:
            table = self._find(db, table_id)
            if table.own is None:
                table = self._sit(db, table, opened=False)
            return table if table.started or table.free_seats else self._deal(db, table)

        return self._write(write)

    def start(self, table_id: int) -> Table:
        """Wait no longer: bots take the free seats."""

        def write(db: sqlite3.Connection) -> Table:
            table = self._find(db, table_id)
            if not (table.own and table.own.opened):
                raise Refused("Only the table's creator may start it early.")
            return table if table.started else self._deal(db, table)

        return self._write(write)

    def leave(self, table_id: int) -> None:
        """The next player takes over from a creator who leaves, and an empty table is closed."""

        def write(db: sqlite3.Connection) -> bool:
            table = self._find(db, table_id)
            if table.own is None:
                raise Refused("You have no seat at that table.")
            if table.started:
                raise Refused("That table has started. You can hand your seat to a bot.")
            others = [sitter.seat for sitter in table.sitters if sitter != table.own]
            where = "WHERE game_id = ? AND seat = ?"
            db.execute(f"DELETE FROM sitters {where}", (table_id, table.own.seat))
            if not others:
                codec.remove(db, table_id)
                return True
            if table.own.opened:
                db.execute(f"UPDATE sitters SET opened = 1 {where}", (table_id, others[0]))
            _name_seat(db, table, table.own.seat, "")
            return False

        if self._write(write):
            self._store.delete(table_id)  # From the backup too.

    def load(self, table_id: int) -> SharedGame:
        try:
            table = self._store.read(lambda db: self._find(db, table_id))
            if table is None or table.own is None or not table.started:
                raise Refused("You have no seat at such a table.")
            return SharedGame(self._store, self._store.load(table_id), table.sitters, table.own)
        except Unavailable as error:
            raise SaveError(f"The table cannot be opened: {error}.") from error

    def withdraw(self) -> int:
        """Leave every table, or else hand the seat to a bot. Returns how many there were."""
        own = [table for table in self.tables() if table.own and not table.row.finished]
        for table in own:
            with suppress(SaveError):
                if table.started:
                    game = self.load(table.id)
                    game.hand_over(game.seat)
                else:
                    self.leave(table.id)
        return len(own)

    def _list(self, query: str, *values: object) -> list[Table]:
        def read(db: sqlite3.Connection) -> list[Table]:
            found = []
            for row in db.execute(query, values):
                with suppress(Damaged):
                    found.append(self._table(db, row))
            return found

        try:
            return self._store.read(read) or []
        except SaveError:
            return []

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            result = self._store.write(work)
        except Unavailable as error:
            raise SaveError(f"That could not be saved: {error}.") from error
        if isinstance(result, Table):
            self._store.back_up(result.id)
        return result

    def _table(self, db: sqlite3.Connection, row: sqlite3.Row) -> Table:
        sitters = sitters_of(db, row["id"])
        own = next((sitter for sitter in sitters if sitter.player == self._player), None)
        return Table(read_row(dict(row)), row["revision"], bool(row["started"]), sitters, own)

    def _find(self, db: sqlite3.Connection, table_id: int) -> Table:
        query = "SELECT * FROM games WHERE id = ? AND shared"
        row = 0 < table_id <= _LARGEST_ID and db.execute(query, (table_id,)).fetchone()
        if not row or ((table := self._table(db, row)).started and table.own is None):
            raise Refused("That table is no longer open.")
        return table

    def _sit(self, db: sqlite3.Connection, table: Table, opened: bool) -> Table:
        query = """SELECT count(*) FROM sitters JOIN games ON id = game_id
            WHERE player = ? AND NOT finished"""
        if db.execute(query, (self._player,)).fetchone()[0] >= MOST_TABLES:
            raise Refused(f"You sit at {MOST_TABLES} unfinished tables already: finish one first.")
        seat = table.free_seats[0]
        name = unlike(self.name, (other.name for other in table.row.seats))
        query = "INSERT INTO sitters (game_id, seat, player, opened) VALUES (?, ?, ?, ?)"
        db.execute(query, (table.id, seat, self._player, opened))
        _name_seat(db, table, seat, name)
        return self._find(db, table.id)

    def _deal(self, db: sqlite3.Connection, table: Table) -> Table:
        row, seed = table.row, fresh_seed()
        taken = {fold(seat.name) for seat in row.seats}
        spare = (name for name in BOT_NAMES if fold(name) not in taken)
        seats = [
            seat if seat.name else Seat(next(spare), DEFAULT_LEVEL if seat.is_person else seat.kind)
            for seat in row.seats
        ]
        components = self._library.components(row.game)
        match = Match.begin(
            new_game(row.game, len(seats), seed, row.options, components), seats, seed
        )
        before = Stored(row.id, table.revision, match, (VERSION,), shared=True)
        codec.update(db, before, match, before.releases, whole=True)
        db.execute("UPDATE games SET started = 1 WHERE id = ?", (row.id,))
        return self._find(db, row.id)


def _name_seat(db: sqlite3.Connection, table: Table, number: int, name: str) -> None:
    seats = list(table.row.seats)
    seats[number] = Seat(name)
    query = "UPDATE games SET seats = ?, revision = revision + 1, played_at = ? WHERE id = ?"
    db.execute(query, (as_json(seats), time.time(), table.id))


def _urgency(table: Table) -> tuple[bool, bool, bool, bool, int]:
    finished = table.row.finished
    order = -table.id if finished else table.id
    return finished, not table.is_own_turn, table.own is None, not table.started, order
