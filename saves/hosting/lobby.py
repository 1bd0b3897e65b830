"""The shared tables that one player sits at or may join."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec import structs

from core.bots.levels import DEFAULT_LEVEL, LEVELS
from core.engine.match import HUMAN, Match, Seat
from core.engine.words import fold, listing, look_up
from core.games import find_game, fresh_seed, new_game
from core.version import VERSION
from saves.errors import Damaged, SaveError, Unavailable
from saves.game import SavedGame
from saves.hosting.guest_library import check_room_for_a_game
from saves.hosting.players import player_called
from saves.hosting.shared_game import NOBODY, SharedGame
from saves.hosting.table import KeptSeat, Refused, Table, find_table, read_table, set_private
from saves.hosting.talk import TableTalk, Talk
from saves.hosting.watched_game import WatchedGame
from saves.library import Library
from saves.names import BOT_NAMES, unlike
from saves.storage import codec
from saves.storage.codec import Stored
from saves.storage.rows import as_json, summarise

T = TypeVar("T")

MOST_WAITING = 5
"""The tables that one player may have opened and that have not started."""
MOST_TABLES = 50
"""The unfinished ones at which one player may sit."""
_RESULTS_SHOWN_FOR = 7 * 24 * 60 * 60


class Lobby:
    """What it will not do raises `Refused`, and a wrong set-up `SetupError`."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._store = library.store
        self._player = library.owner

    @property
    def player(self) -> str:
        return self._player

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

    def open(
        self,
        game: str,
        kinds: Sequence[str],
        options: Iterable[str] = (),
        keep_for: Iterable[str] = (),
    ) -> Table:
        """A new table. This player has the first seat for people, and those named the next."""
        seats = [Seat("", look_up("seat", kind, (HUMAN, *LEVELS))) for kind in kinds]
        people = [number for number, seat in enumerate(seats) if seat.is_person]
        friends = dict(player_called(name, but=self._player) for name in keep_for)
        if len(people) < 2:
            raise Refused("A shared table needs seats for at least two people.")
        if len(friends) >= len(people):
            raise Refused(f"Seats are kept for {listing(friends.values())}: add a friend's seat.")
        kept = [KeptSeat(n, *each) for n, each in zip(people[1:], friends.items(), strict=False)]
        columns = self._columns(game, seats, options)
        return self._write(lambda db: self._add(db, columns, kept, is_private=False))

    def rematch(self, game: SharedGame) -> Table:
        """The one table that follows a game. The first to ask opens it, with every seat kept."""
        match, sitters = game.match, game.sitters
        seats = [Seat("", HUMAN if n in sitters else s.kind) for n, s in enumerate(match.seats)]
        kept = [KeptSeat(n, sitter.player, match.seats[n].name) for n, sitter in sitters.items()]
        columns = self._columns(match.state.game, seats, match.state.options)

        def write(db: sqlite3.Connection) -> Table:
            query = "SELECT rematch FROM table_settings WHERE game_id = ?"
            (known,) = db.execute(query, (game.id,)).fetchone() or (None,)
            table = find_table(db, known or 0, self._player)
            if table and not table.row.finished:
                if table.started and table.own is None:
                    raise Refused("The rematch has started without you.")
                return self._join(db, table)
            table = self._add(db, columns, kept, self._find(db, game.id).is_private)
            query = """INSERT INTO table_settings (game_id, rematch) VALUES (?, ?)
                ON CONFLICT (game_id) DO UPDATE SET rematch = excluded.rematch"""
            db.execute(query, (game.id, table.id))
            game.talk.note(db, f"offers a rematch, at table {table.id}.")
            return table

        return self._write(write)

    def join(self, table_id: int) -> Table:
        """Take a free seat. Taking the last one starts the game."""
        return self._write(lambda db: self._join(db, self._find(db, table_id)))

    def free_kept_seats(self, table_id: int) -> Table:
        def write(db: sqlite3.Connection) -> Table:
            if not self._find(db, table_id).is_in_own_charge:
                raise Refused("Only the table's creator may free its kept seats.")
            db.execute("DELETE FROM kept_seats WHERE game_id = ?", (table_id,))
            return self._find(db, table_id)

        return self._write(write)

    def set_private(self, table_id: int, is_private: bool) -> Table:
        def write(db: sqlite3.Connection) -> Table:
            set_private(db, self._find(db, table_id), is_private)
            return self._find(db, table_id)

        return self._write(write)

    def start(self, table_id: int) -> Table:
        """Wait no longer: bots take the free seats."""

        def write(db: sqlite3.Connection) -> Table:
            table = self._find(db, table_id)
            if not table.is_in_own_charge:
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

    def watch(self, table_id: int) -> WatchedGame:
        try:
            table = self._store.read(lambda db: find_table(db, table_id, self._player))
            if table is None or not table.started or table.row.finished:
                raise Refused("No game is being played at that table.")
            if table.is_private:
                raise Refused("That table is private.")
            return WatchedGame(self._store, self._player, [], self._store.load(table_id))
        except Unavailable as error:
            raise SaveError(f"The table cannot be opened: {error}.") from error

    def talk(self, table: Table | None = None) -> Talk:
        """That of one of this player's tables, or else the lobby's."""
        if table is None or table.own is None:
            return Talk(self._store, self._player, self.name)
        return TableTalk(self._store, self._player, table.row.seats[table.own.seat].name, table.id)

    def talk_about(self, saved: SavedGame) -> Talk | None:
        """That of a shared game, also through the player's own copy of it."""
        if isinstance(saved, SharedGame):
            return saved.talk
        query = """SELECT games.* FROM sitters JOIN games ON id = game_id
            WHERE player = ? AND seed = ? AND game = ? AND finished"""
        tables = self._list(query, self._player, str(saved.match.seed), saved.match.state.game)
        return self.talk(tables[0]) if tables else None

    def withdraw(self) -> int:
        """Leave every table, or else hand the seat to a bot. Returns how many there were."""
        own = [table for table in self.tables() if table.own and not table.row.finished]
        for table in own:
            with suppress(SaveError):
                if not table.started:
                    self.leave(table.id)
                    continue
                game = self.load(table.id)
                if game.seat in game.match.people:
                    game.hand_over(game.seat)
                game.ask_to_abandon()  # Or the others never could.
        query = "DELETE FROM kept_seats WHERE player = ?"
        if any(table.own_kept_seat is not None for table in self.tables()):
            self._write(lambda db: db.execute(query, (self._player,)).close())
        return len(own)

    def _list(self, query: str, *values: object) -> list[Table]:
        def read(db: sqlite3.Connection) -> list[Table]:
            found = []
            for row in db.execute(query, values):
                with suppress(Damaged):
                    found.append(read_table(db, row, self._player))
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

    def _find(self, db: sqlite3.Connection, table_id: int) -> Table:
        table = find_table(db, table_id, self._player)
        if table is None or (table.started and table.own is None):
            raise Refused("That table is no longer open.")
        return table

    def _columns(self, game: str, seats: list[Seat], options: Iterable[str]) -> dict[str, object]:
        check_room_for_a_game(self._library)
        name = find_game(game).name
        # Dealt only to check the set-up and to fill the row; the real deal is made at the start.
        state = new_game(name, len(seats), 0, options, self._library.components(name))
        columns = summarise(Match.begin(state, seats, 0))
        return columns | {"to_act": None, "last_line": "", "steps": 0, "moves": 0}

    def _add(
        self,
        db: sqlite3.Connection,
        columns: dict[str, object],
        kept: Sequence[KeptSeat],
        is_private: bool,
    ) -> Table:
        query = """SELECT count(*) FROM sitters JOIN games ON id = game_id
            WHERE player = ? AND opened AND NOT started"""
        if db.execute(query, (self._player,)).fetchone()[0] >= MOST_WAITING:
            raise Refused(f"You have {MOST_WAITING} tables waiting already: leave one first.")
        now = time.time()
        row = columns | {"owner": NOBODY, "shared": 1, "started": 0, "revision": 0}
        row |= {"recency": 0, "created_at": now, "played_at": now, "releases": as_json([VERSION])}
        table_id = codec.put_row(db, "games", row)
        codec.put_row(db, "table_settings", {"game_id": table_id, "private": is_private})
        for seat in kept:
            codec.put_row(db, "kept_seats", {"game_id": table_id, **structs.asdict(seat)})
        return self._sit(db, self._find(db, table_id), opened=True)

    def _join(self, db: sqlite3.Connection, table: Table) -> Table:
        if table.own is None:
            table = self._sit(db, table, opened=False)
        return table if table.started or table.free_seats else self._deal(db, table)

    def _sit(self, db: sqlite3.Connection, table: Table, opened: bool) -> Table:
        query = """SELECT count(*) FROM sitters JOIN games ON id = game_id
            WHERE player = ? AND NOT finished"""
        if db.execute(query, (self._player,)).fetchone()[0] >= MOST_TABLES:
            raise Refused(f"You sit at {MOST_TABLES} unfinished tables already: finish one first.")
        if (seat := table.seat_to_take) is None:
            raise Refused(f"Its free seats are kept for {listing(k.name for k in table.kept)}.")
        query = "INSERT INTO sitters (game_id, seat, player, opened) VALUES (?, ?, ?, ?)"
        db.execute(query, (table.id, seat, self._player, opened))
        db.execute("DELETE FROM kept_seats WHERE game_id = ? AND seat = ?", (table.id, seat))
        _name_seat(db, table, seat, unlike(self.name, (other.name for other in table.row.seats)))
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
        db.execute("DELETE FROM kept_seats WHERE game_id = ?", (row.id,))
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
