"""A game at a shared table, as one of its players may change it.

Such a game belongs to nobody, so no library can list, load or export it. When it ends, each of
its players gets a copy of their own.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec import structs

from core.bots.levels import DEFAULT_LEVEL
from core.engine.match import HUMAN, CannotUndo, Match, Seat
from core.engine.moves import IllegalMove, Move
from saves.errors import Overtaken, SaveError, Unavailable
from saves.game import SavedGame
from saves.hosting.presence import is_connected
from saves.hosting.table import ABSENT_AFTER, Refused, Sitter, Table, find_table, set_private
from saves.hosting.talk import TableTalk
from saves.storage import codec
from saves.storage.codec import Stored
from saves.storage.rows import as_json
from saves.storage.store import Store

NOBODY = "*"
"""The owner of every shared table. No player can have this name."""

T = TypeVar("T")


class SharedGame(SavedGame):
    """Only its own seat and the bots' can be moved through it."""

    def __init__(self, store: Store, stored: Stored, sitters: Sequence[Sitter], own: Sitter):
        super().__init__(store, own.player, [], stored)
        self.sitters = {sitter.seat: sitter for sitter in sitters}
        self.seat = own.seat
        self.talk = TableTalk(store, own.player, self.match.seats[own.seat].name, self.id)
        self.draft = self._stored_draft()
        """The step that is played as soon as this seat comes up, whoever is connected then."""

    @property
    def revision(self) -> int:
        return self._stored.revision

    def play(self, moves: Sequence[Move | str]) -> None:
        if self.match.to_act != self.seat or not self.match.seats[self.seat].is_person:
            raise Refused("It is not your turn.")
        super().play(moves)

    def play_for_bot(self, moves: Sequence[Move | str]) -> None:
        if self.match.to_act is None or self.match.to_act in self.match.people:
            raise Refused("It is no bot's turn.")
        super().play(moves)

    def undo(self, seat: int) -> None:
        match = self.match
        last = match.last_choice(seat)
        if seat != self.seat or seat not in match.people:
            raise CannotUndo("You can undo only your own moves.")
        if match.finished:
            raise CannotUndo("The game has ended, so its moves stand.")
        if last is not None:
            shown_to = {viewer for step in match.steps[last:] for viewer in step.uncovered_for}
            if shown_to & self.sitters.keys():
                raise CannotUndo("That move stands: something hidden has come to light since.")
            if not match.undo_is_free(seat):
                raise CannotUndo("That move stands: another player has moved since.")
        super().undo(seat)

    def resign(self, seat: int) -> None:
        raise Refused("A shared table plays on: hand your seat to a bot.")

    def count_hint(self) -> None:
        raise Refused("Hints are off at a shared table.")

    def set_seat(self, number: int, seat: Seat) -> None:
        raise Refused("A shared table keeps its seats: hand one to a bot, or reclaim yours.")

    def why_not_hand_over(self, seat: int) -> str:
        """Empty if this player may hand that seat to a bot."""
        match = self.match
        name = match.seats[seat].name
        if match.finished or seat not in match.people:
            return f"There is nothing to hand over for {name}."
        if seat == self.seat:
            return ""
        table = self.table()
        if not (table and table.is_in_own_charge):
            return "Only the table's creator may hand another player's seat to a bot."
        stalling = match.to_act == seat and table.waited > ABSENT_AFTER
        return f"{name} is connected." if self.is_connected(seat) and not stalling else ""

    def hand_over(self, seat: int) -> None:
        if reason := self.why_not_hand_over(seat):
            raise Refused(reason)
        self._reseat(seat, DEFAULT_LEVEL)

    def reclaim(self) -> None:
        if self.match.finished:
            raise Refused("The game has ended.")
        self._reseat(self.seat, HUMAN)

    def table(self) -> Table | None:
        with suppress(SaveError):
            return self._store.read(lambda db: find_table(db, self.id, self._owner))
        return None

    def why_closed(self) -> str:
        with suppress(SaveError):
            if self._store.read(lambda db: codec.revision_of(db, self._stored), hasty=True) is None:
                return "All its players have agreed to abandon it."
        return ""

    def set_private(self, is_private: bool) -> None:
        self._at_table(lambda db, table: set_private(db, table, is_private))

    def ask_to_abandon(self, is_asking: bool = True) -> None:
        """Once all its players ask, the table is deleted, and counts in no records."""

        def write(db: sqlite3.Connection, table: Table) -> bool:
            if is_asking and all(s.abandons or s.seat == self.seat for s in table.sitters):
                codec.remove(db, self.id)
                return True
            query = "UPDATE sitters SET abandons = ? WHERE game_id = ? AND seat = ?"
            db.execute(query, (is_asking, self.id, self.seat))
            self.talk.note(db, "asks to abandon the table." if is_asking else "wants to play on.")
            return False

        if self._at_table(write):
            self._store.delete(self.id)  # From the backup too.

    def copy_id(self) -> int | None:
        """The id of this player's own copy, once the game has ended."""
        query = "SELECT id FROM games WHERE owner = ? AND seed = ? AND finished ORDER BY id"
        values = self._owner, str(self.match.seed)
        with suppress(SaveError):
            if row := self._store.read(lambda db: db.execute(query, values).fetchone()):
                return int(row[0])
        return None

    def is_connected(self, seat: int) -> bool:
        return seat in self.sitters and is_connected(self.sitters[seat].player)

    def set_draft(self, moves: Sequence[Move | str]) -> None:
        """Leave a step for when this seat comes up; no moves take it back.

        This raises no revision, so it cannot overtake the player who is moving.
        """
        draft = tuple(map(str, moves))

        def write(db: sqlite3.Connection) -> None:
            if codec.revision_of(db, self._stored) != self.revision:
                raise Overtaken("The table has moved on. Try again.")
            query = "UPDATE sitters SET draft = ? WHERE game_id = ? AND seat = ?"
            db.execute(query, (as_json(draft) if draft else None, self.id, self.seat))

        try:
            self._store.write(write)
        except Overtaken:
            self.refresh()
            raise
        except Unavailable as error:
            raise SaveError(f"Your plan was not saved: {error}.") from error
        self.draft = draft

    def refresh(self) -> bool:
        moved = super().refresh()
        if moved:
            self.draft = self._stored_draft()
        return moved

    def _reseat(self, number: int, kind: str) -> None:
        super().set_seat(number, Seat(self.match.seats[number].name, kind))

    def _at_table(self, work: Callable[[sqlite3.Connection, Table], T]) -> T:
        def write(db: sqlite3.Connection) -> T:
            table = find_table(db, self.id, self._owner)
            if table is None or table.row.finished:
                raise Refused("The game has ended.")
            return work(db, table)

        try:
            return self._store.write(write)
        except Unavailable as error:
            raise SaveError(f"That could not be saved: {error}.") from error

    def _stored_draft(self) -> tuple[str, ...]:
        with suppress(SaveError):
            return self._store.read(lambda db: _draft(db, self.id, self.seat)) or ()
        return ()

    def _change(self, change: Callable[[Match], None]) -> None:
        try:
            super()._change(change)
        except Overtaken:
            raise Overtaken("Someone else was quicker, and the table has moved on.") from None
        finally:
            self.draft = self._stored_draft()

    def _write(self, db: sqlite3.Connection, match: Match) -> Stored:
        # If another process has written first, the whole transaction is dropped.
        before, match = self._stored.match, match.copy()
        self._play_drafts(db, before, match)
        stored = super()._write(db, match)
        if match.finished and not before.finished:
            self._give_out_copies(db, match)
        return stored

    def _play_drafts(self, db: sqlite3.Connection, before: Match, match: Match) -> None:
        """A draft is for its seat's very next step, and lapses with any other."""
        clear = "UPDATE sitters SET draft = NULL WHERE game_id = ? AND seat = ?"
        known = len(before.steps)
        if len(match.steps) < known:
            db.execute(clear, (self.id, self.seat))
        while True:
            db.executemany(clear, [(self.id, step.seat) for step in match.steps[known:]])
            known, seat = len(match.steps), match.to_act
            if seat is None or seat not in match.people or not (draft := _draft(db, self.id, seat)):
                return
            db.execute(clear, (self.id, seat))
            with suppress(IllegalMove):
                match.play(draft)

    def _give_out_copies(self, db: sqlite3.Connection, match: Match) -> None:
        for seat, sitter in self.sitters.items():
            # What a bot has finished is practice for that player, and a bot's game for the others.
            seats = [Seat(s.name) if n == seat else s for n, s in enumerate(match.seats)]
            copy = structs.replace(match, seats=tuple(seats), practice=seat not in match.people)
            stored = codec.insert(db, sitter.player, copy, self.releases)
            query = "UPDATE games SET won = ? WHERE id = ? AND won IS NOT NULL"
            db.execute(query, (seat in match.state.winners(), stored.id))


def _draft(db: sqlite3.Connection, table_id: int, seat: int) -> tuple[str, ...]:
    query = "SELECT draft FROM sitters WHERE game_id = ? AND seat = ?"
    row = db.execute(query, (table_id, seat)).fetchone()
    try:
        return msgspec.json.decode(row[0], type=tuple[str, ...]) if row and row[0] else ()
    except (msgspec.MsgspecError, TypeError):
        return ()
