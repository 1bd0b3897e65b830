"""What anyone may know of a shared table, and who is in charge of it."""

import sqlite3
import time

from msgspec import Struct

from core.engine.match import Seat
from saves.errors import SaveError
from saves.hosting.presence import is_connected
from saves.storage.rows import GameRow, read_row

ABSENT_AFTER = 10 * 60
"""The seconds for which a player may keep a table waiting and still count as there."""
_LARGEST_ID = 2**63 - 1


class Refused(SaveError):
    """A shared table does not allow it. The message is a sentence."""


class Sitter(Struct, frozen=True):
    seat: int
    player: str
    opened: bool
    """Whether this is the table's creator."""
    abandons: bool = False


class KeptSeat(Struct, frozen=True):
    seat: int
    player: str
    name: str


class Table(Struct, frozen=True):
    """As one player sees it."""

    row: GameRow
    revision: int
    started: bool
    sitters: tuple[Sitter, ...]
    kept: tuple[KeptSeat, ...]
    is_private: bool
    player: str
    unread: int

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def own(self) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.player == self.player), None)

    @property
    def free_seats(self) -> list[int]:
        taken = {sitter.seat for sitter in self.sitters}
        return [n for n, seat in enumerate(self.row.seats) if seat.is_person and n not in taken]

    @property
    def own_kept_seat(self) -> int | None:
        return next((kept.seat for kept in self.kept if kept.player == self.player), None)

    @property
    def seat_to_take(self) -> int | None:
        """The one that is kept for this player, or else the first that is kept for nobody."""
        if self.own or self.own_kept_seat is not None:
            return self.own_kept_seat
        kept = {kept.seat for kept in self.kept}
        return next((seat for seat in self.free_seats if seat not in kept), None)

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

    @property
    def is_in_own_charge(self) -> bool:
        """The creator's role passes on while a bot has their seat, or they are overdue and away."""
        people = [sitter for sitter in self.sitters if self.row.seats[sitter.seat].is_person]
        creator = next((sitter for sitter in people if sitter.opened), None)
        if self.own not in people or self.own == creator:
            return self.own in people
        if creator:
            is_overdue = self.row.to_act in (None, creator.seat) and self.waited > ABSENT_AFTER
            if not is_overdue or is_connected(creator.player):
                return False
        return self.own == next(s for s in people if s == self.own or is_connected(s.player))


def read_table(db: sqlite3.Connection, row: sqlite3.Row, player: str) -> Table:
    key = {"id": row["id"], "player": player}
    query = "SELECT seat, player, opened, abandons FROM sitters WHERE game_id = :id ORDER BY seat"
    sitters = tuple(Sitter(n, who, bool(a), bool(b)) for n, who, a, b in db.execute(query, key))
    query = "SELECT seat, player, name FROM kept_seats WHERE game_id = :id ORDER BY seat"
    kept = () if row["started"] else tuple(KeptSeat(*each) for each in db.execute(query, key))
    query = """SELECT (SELECT private FROM table_settings WHERE game_id = :id) IS NOT 0,
        (SELECT count(*) FROM talk WHERE game_id = :id AND player != :player
            AND number > (SELECT read_to FROM sitters WHERE game_id = :id AND player = :player))"""
    is_private, unread = db.execute(query, key).fetchone()
    started, summary = bool(row["started"]), read_row(dict(row))
    return Table(summary, row["revision"], started, sitters, kept, bool(is_private), player, unread)


def find_table(db: sqlite3.Connection, table_id: int, player: str) -> Table | None:
    query = "SELECT * FROM games WHERE id = ? AND shared"
    row = 0 < table_id <= _LARGEST_ID and db.execute(query, (table_id,)).fetchone()
    return read_table(db, row, player) if row else None


def set_private(db: sqlite3.Connection, table: Table, is_private: bool) -> None:
    if not table.is_in_own_charge:
        raise Refused("Only the table's creator may say whether it can be watched.")
    query = """INSERT INTO table_settings (game_id, private) VALUES (?, ?)
        ON CONFLICT (game_id) DO UPDATE SET private = excluded.private"""
    db.execute(query, (table.id, is_private))
