"""A match that saves itself."""

import sqlite3
import time
from collections.abc import Callable, Sequence

from core.engine.log import YOU
from core.engine.match import Match, Seat
from core.engine.moves import Move
from saves.daily import attempts, days
from saves.daily.attempts import Attempt, Sighting
from saves.errors import Overtaken, SaveError, TooNew, Unavailable
from saves.names import clean_name, unlike
from saves.storage import codec
from saves.storage.codec import Stored
from saves.storage.rows import GameRow, read_row, summarise
from saves.storage.store import Store


class SavedGame:
    """Every change is committed before its method returns, and puts a new object in `match`.

    If the disk fails, the game goes on in memory under a `warning`, and is saved as soon as it
    can be. If another terminal wrote first, the game catches up and raises `Overtaken`.
    """

    def __init__(
        self, store: Store, owner: str, unsaved: list["SavedGame"], stored: Stored
    ) -> None:
        self._store = store
        self._owner = owner
        self._unsaved = unsaved
        self.trouble = ""
        """Why the game is not saved, as a clause: "the disk is full"."""
        self._rescued: tuple[Match, str] | None = None
        self._begun_on = attempts.begun_now(stored.match) if stored.id < 0 else None
        self._adopt(stored)

    @property
    def id(self) -> int:
        """Below zero until the game has been saved once."""
        return self._stored.id

    @property
    def warning(self) -> str:
        """Empty while everything is saved."""
        return self.trouble and f"Not saved: {self.trouble}. Play on; saving resumes when it can."

    def play(self, moves: Sequence[Move | str]) -> None:
        self._change(lambda match: match.play(moves))

    def undo(self, seat: int) -> None:
        self._change(lambda match: match.undo(seat))

    def resign(self, seat: int) -> None:
        self._change(lambda match: match.resign(seat))

    def count_hint(self) -> None:
        def count(match: Match) -> None:
            match.hints += 1

        self._change(count)

    def set_seat(self, number: int, seat: Seat) -> None:
        """Rename a seat, or hand it to a bot or back to a person."""

        def reseat(match: Match) -> None:
            seats = list(match.seats)
            seats[number] = seat
            match.seats = clean_seats(seats)

        self._change(reseat)

    def refresh(self) -> bool:
        """Catch up with another terminal, or try a failed save again. True if anything changed."""
        if self.warning:
            warning = self.warning
            self.save()
            return self.warning != warning
        try:
            revision = self._store.read(lambda db: codec.revision_of(db, self._stored), hasty=True)
            if revision is None or revision <= self._stored.revision:
                return False
            self._adopt(self._store.load(self.id))
        except SaveError:
            return False
        return True

    def save(self) -> None:
        """Write the game as it stands. Only a new game, or one under a warning, needs this."""
        self._commit(self.match)

    def rescue(self) -> str | None:
        """Export it to wherever there is room, once for each position. Returns the path."""
        from saves.crash import write_somewhere
        from saves.exchange import export_game

        match = self.match
        if self._rescued is None or self._rescued[0] is not match:
            path = write_somewhere(match.state.game, ".json", export_game(match, self.releases))
            self._rescued = (match, path) if path else None
        return self._rescued[1] if self._rescued else None

    def row(self) -> GameRow:
        marks = {"id": self.id, "shared": self._stored.shared, "played_at": time.time()}
        return read_row(summarise(self.match) | marks)

    def sighting(self) -> Sighting | None:
        """If it has the seed of a daily deal."""
        return self._sighting(self._stored, self.match)

    @property
    def is_daily_attempt(self) -> bool:
        """Whether it is the attempt at a daily deal that counts, as things stand."""
        seen = self.sighting()
        return seen is not None and attempts.is_at_stake(self._store, self._owner, seen)

    def _sighting(self, stored: Stored, match: Match) -> Sighting | None:
        day = days.day_of(match)
        return Sighting(day, (stored.id, stored.created_at), match, self._begun_on) if day else None

    def _adopt(self, stored: Stored) -> None:
        self._stored = stored
        self.match, self.releases = codec.resumed(stored.match, stored.releases)

    def _change(self, change: Callable[[Match], None]) -> None:
        match = self.match.copy()
        change(match)
        self._commit(match)

    def _commit(self, match: Match) -> None:
        def write(db: sqlite3.Connection) -> tuple[Stored, Attempt | None]:
            stored = self._write(db, match)
            seen = self._sighting(stored, match)
            return stored, seen and attempts.note(db, self._owner, seen)

        before = self._stored
        try:
            stored, attempt = self._store.write(write, bool(self.warning))
        except Overtaken:
            self._adopt(self._store.load(self.id))
            raise
        except (Unavailable, TooNew) as error:
            if before.shared:
                raise SaveError(f"The move was not made: {error}.") from error
            self.match = match
            self._note_trouble(str(error))
            return
        self._adopt(stored)
        self._note_trouble("")
        is_new = stored.created_at != before.created_at
        if is_new and before.id > 0:
            self._store.notify(
                f"Game {before.id} was changed or deleted elsewhere, so this one is "
                f"now saved as game {stored.id}."
            )
        new_round = match.state.round != before.match.state.round
        if is_new or new_round or match.finished:
            self._store.back_up(stored.id)
        if attempt:
            attempts.back_up(self._store, self._owner, attempt)
        elif is_new and (seen := self.sighting()):
            attempts.warn_of_another(self._store, self._owner, seen)

    def _write(self, db: sqlite3.Connection, match: Match) -> Stored:
        before = self._stored
        revision = codec.revision_of(db, before)
        if revision is not None and revision <= before.revision:
            # An earlier revision has come back from the backup, and lacks some steps.
            return codec.update(db, before, match, self.releases, revision < before.revision)
        # Catching up would throw away all that was played while saving failed.
        if before.shared or (revision is not None and not self.warning):
            raise Overtaken("This game has moved on in another terminal.")
        return codec.insert(db, self._owner, match, self.releases)

    def _note_trouble(self, trouble: str) -> None:
        self.trouble = trouble
        others = [game for game in self._unsaved if game is not self]
        self._unsaved[:] = [self, *others] if trouble else others


def clean_seats(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """No two have the same name, and no bot is called what the screens call the player."""
    cleaned: list[Seat] = []
    has_person = any(seat.is_person for seat in seats)
    for number, seat in enumerate(seats, 1):
        taken = [other.name for other in cleaned]
        if has_person and not seat.is_person:
            taken.append(YOU)
        cleaned.append(Seat(unlike(clean_name(seat.name, f"Player {number}"), taken), seat.kind))
    return tuple(cleaned)
