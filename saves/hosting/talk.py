"""What players say at a table or in the lobby."""

import sqlite3
import time
from contextlib import suppress

from msgspec import Struct

from saves.errors import SaveError, Unavailable
from saves.hosting.table import Refused
from saves.names import printable
from saves.storage.store import Store

LONGEST_MESSAGE = 300
MOST_IN_A_MINUTE = 20
MOST_KEPT = 1000


class Message(Struct, frozen=True):
    number: int
    is_own: bool
    name: str
    """Empty for a note of what a player did."""
    text: str
    said_at: float


class Talk:
    """The lobby's, as one player takes part in it."""

    place = "in the lobby"
    _TABLE, _WHERE = "lobby_talk", "1"
    _ADD = "INSERT INTO lobby_talk VALUES (:number, :player, :name, :text, :now)"
    _READ_TO = "SELECT read_to FROM lobby_readers WHERE player = :player"
    _MARK = """INSERT INTO lobby_readers VALUES (:player, :number)
        ON CONFLICT (player) DO UPDATE SET read_to = max(read_to, :number)"""

    def __init__(self, store: Store, player: str, name: str) -> None:
        self._store = store
        self._name = name
        self._key: dict[str, object] = {"player": player}

    def say(self, typed: str) -> None:
        """Raises `SaveError` with a sentence."""
        if len(typed) > LONGEST_MESSAGE:
            raise Refused(f"A message has at most {LONGEST_MESSAGE} characters.")
        if text := " ".join(printable(typed).split()):
            try:
                self._store.write(lambda db: self._add(db, self._name, text))
            except Unavailable as error:
                raise SaveError(f"That was not sent: {error}.") from error

    def note(self, db: sqlite3.Connection, deed: str) -> None:
        """Tell the others what this player is doing in that transaction."""
        self._add(db, "", f"{self._name} {deed}")

    def messages(self, after: int = 0) -> list[Message]:
        return self._select("number > :number", after)

    def unread(self) -> list[Message]:
        return self._select(f"player != :player AND number > coalesce(({self._READ_TO}), 0)")

    def mark_read(self, message: Message) -> None:
        values = self._key | {"number": message.number}
        with suppress(SaveError):
            self._store.write(lambda db: db.execute(self._MARK, values).close(), hasty=True)

    def _select(self, condition: str, number: int = 0) -> list[Message]:
        query = f"""SELECT number, player = :player, name, text, said_at FROM {self._TABLE}
            WHERE {self._WHERE} AND {condition} ORDER BY number"""
        values = self._key | {"number": number}
        with suppress(SaveError):
            rows = self._store.read(lambda db: db.execute(query, values).fetchall(), hasty=True)
            return [Message(n, bool(own), *rest) for n, own, *rest in rows or ()]
        return []

    def _add(self, db: sqlite3.Connection, name: str, text: str) -> None:
        values = self._key | {"name": name, "text": text, "now": time.time()}
        rows = f"FROM {self._TABLE} WHERE {self._WHERE}"
        query = f"""SELECT coalesce(max(number), 0),
            total(player = :player AND said_at BETWEEN :now - 60 AND :now) {rows}"""
        last, recent = db.execute(query, values).fetchone()
        if recent >= MOST_IN_A_MINUTE:
            raise Refused(f"You may send {MOST_IN_A_MINUTE} messages a minute. Wait a little.")
        db.execute(self._ADD, values | {"number": last + 1})
        db.execute(f"DELETE {rows} AND number <= :old", values | {"old": last + 1 - MOST_KEPT})


class TableTalk(Talk):
    """Only those who sit at the table hear it, or have a word in it."""

    _SEAT = "FROM sitters WHERE game_id = :id AND player = :player"
    _TABLE, _WHERE = "talk", f"game_id = :id AND EXISTS (SELECT 1 {_SEAT})"
    _ADD = "INSERT INTO talk VALUES (:id, :number, :player, :name, :text, :now)"
    _READ_TO = f"SELECT read_to {_SEAT}"
    _MARK = """UPDATE sitters SET read_to = max(read_to, :number)
        WHERE game_id = :id AND player = :player"""

    def __init__(self, store: Store, player: str, name: str, table_id: int) -> None:
        super().__init__(store, player, name)
        self.place = f"at table {table_id}"
        self._key["id"] = table_id

    def _add(self, db: sqlite3.Connection, name: str, text: str) -> None:
        if not db.execute(f"SELECT 1 {self._SEAT}", self._key).fetchone():
            raise Refused("That table is closed.")
        super()._add(db, name, text)
