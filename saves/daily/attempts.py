"""Each player's first attempt at each day's deal.

Every game that has a day's seed is noted here as it is saved, in the same transaction, however it
was begun. The note stays when the game is deleted.
"""

import sqlite3
import zlib
from contextlib import suppress
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

import msgspec
from msgspec import Struct, structs

from core.engine.match import Match
from core.version import VERSION
from saves.daily import days
from saves.daily.scores import Score
from saves.errors import SaveError
from saves.storage.database import HASTY_MS
from saves.storage.store import Store

CLOCK_DOUBTED = 7 * days.ONE_DAY
"""An attempt that was begun up to this much later than today shows that the clock was set back.
One from further ahead shows only that the clock was wrong then."""


class Flaw(StrEnum):
    """Why an attempt does not count."""

    HINT = auto()
    TAKE_BACK = auto()
    LATE = auto()
    SEEN = auto()
    """Another game showed the deal first, or meanwhile."""
    CLOCK = auto()
    DELETED = auto()
    AGAIN = auto()
    """Of a later game of the same deal, which is not stored."""


class Attempt(Struct, frozen=True, kw_only=True):
    day: date
    release: str = VERSION
    begun_on: date | None = None
    """None, like `game`, while only some other game has shown the deal."""
    game: tuple[int, float] | None = None
    """The id of its saved game, and when that was created."""
    flaw: Flaw | None = None
    score: Score | None = None

    @property
    def counts(self) -> bool:
        return self.score is not None and self.flaw is None

    @property
    def is_at_stake(self) -> bool:
        """Whether it is under way, and will count as things stand."""
        return self.score is None and self.flaw is None


Attempts = dict[date, Attempt]


class Sighting(NamedTuple):
    """A saved game that has a day's seed."""

    day: date
    game: tuple[int, float]
    match: Match
    begun_on: date | None
    """If it is the day's very deal, and this process has dealt it."""


def begun_now(match: Match) -> date | None:
    """Today, for a day's deal in which nothing has been done yet."""
    day = days.day_of(match)
    is_untouched = not (match.hints or match.take_backs or match.finished or _has_moved(match))
    return days.today() if day and is_untouched and days.is_deal_of(day, match) else None


def after(known: Attempts, seen: Sighting) -> Attempt:
    """The day's attempt, once that game is taken into account."""
    match = seen.match
    attempt = known.get(seen.day) or Attempt(day=seen.day, flaw=_first_flaw(known, seen))
    if attempt.game is None and seen.begun_on and seen.begun_on >= seen.day:
        attempt = structs.replace(attempt, game=seen.game, begun_on=seen.begun_on)
    if attempt.game != seen.game:
        is_spoilt = attempt.is_at_stake and _has_moved(match)
        return structs.replace(attempt, flaw=Flaw.SEEN) if is_spoilt else attempt
    if attempt.score:
        return attempt
    help_taken = Flaw.HINT if match.hints else Flaw.TAKE_BACK if match.take_backs else None
    score = Score.of(match) if match.finished else None
    return structs.replace(attempt, flaw=attempt.flaw or help_taken, score=score)


def _first_flaw(known: Attempts, seen: Sighting) -> Flaw | None:
    if seen.begun_on is None or seen.begun_on < seen.day:
        return Flaw.SEEN
    if seen.begun_on > seen.day:
        return Flaw.LATE
    if clock_was_set_back(known, seen.day):
        return Flaw.CLOCK
    return Flaw.SEEN if seen.match.practice else None


def clock_was_set_back(known: Attempts, today: date) -> bool:
    begun = (attempt.begun_on for attempt in known.values() if attempt.begun_on)
    return any(today < day and day - today <= CLOCK_DOUBTED for day in begun)


def _has_moved(match: Match) -> bool:
    return any(step.moves and not step.forced for step in match.steps)


def note(db: sqlite3.Connection, owner: str, seen: Sighting) -> Attempt | None:
    """Within the transaction that saves the game. Gives the attempt if it has changed."""
    known, damaged = _select(db, owner, seen.day)
    if damaged:
        return None  # `read` mends it, and the game's next step is noted then.
    attempt = after(known or _select(db, owner)[0], seen)
    if attempt == known.get(seen.day):
        return None
    _put(db, owner, attempt)
    return attempt


def is_at_stake(store: Store, owner: str, seen: Sighting) -> bool:
    """Also of a game that a failing disk has not taken yet."""
    known: Attempts = {}
    with suppress(SaveError):
        known = read(store, owner)
    attempt = after(known, seen)
    return attempt.is_at_stake and attempt.game == seen.game


def warn_of_another(store: Store, owner: str, seen: Sighting) -> None:
    """For a new game that would spoil an attempt which is under way."""
    with suppress(SaveError):
        attempt = read(store, owner, seen.day).get(seen.day)
        if attempt and attempt.is_at_stake and attempt.game and attempt.game != seen.game:
            store.notify(
                f"This is the daily deal of {seen.day}, which you have begun as game "
                f"{attempt.game[0]}. If you move here first, that attempt will not count."
            )


def back_up(store: Store, owner: str, attempt: Attempt) -> None:
    with suppress(SaveError), store.backup.transaction(True, True, HASTY_MS) as db:
        _put(db, owner, attempt)


def read(store: Store, owner: str, day: date | None = None) -> Attempts:
    """All of a player's, or that day's. Raises `Unavailable`."""
    known, damaged = store.read(lambda db: _select(db, owner, day)) or ({}, [])
    if damaged:
        known = _mend(store, owner, damaged) | known
    for attempt in [attempt for attempt in known.values() if attempt.is_at_stake]:
        if _is_deleted(store, attempt):
            known[attempt.day] = structs.replace(attempt, flaw=Flaw.DELETED)
    return {each: attempt for each, attempt in known.items() if day in (None, each)}


def _is_deleted(store: Store, attempt: Attempt) -> bool:
    query = "SELECT 1 FROM games WHERE id = ? AND created_at = ?"
    return not store.read(lambda db: db.execute(query, attempt.game or (0, 0)).fetchone())


def _mend(store: Store, owner: str, damaged: list[object]) -> Attempts:
    """Drop the damaged rows, and take whatever is then missing from the backup."""
    spare: Attempts = {}
    with suppress(SaveError), store.backup.transaction() as db:
        spare = _select(db, owner)[0]

    def mend(db: sqlite3.Connection) -> None:
        for day in damaged:
            db.execute("DELETE FROM daily_attempts WHERE owner = ? AND day = ?", (owner, day))
        for day in spare.keys() - _select(db, owner)[0].keys():
            _put(db, owner, spare[day])

    with suppress(SaveError):
        store.write(mend)
    store.notify("The record of a daily deal was damaged. What the backup had of it has come back.")
    return spare


def _select(
    db: sqlite3.Connection, owner: str, only: date | None = None
) -> tuple[Attempts, list[object]]:
    """The sound ones, and the keys of the others."""
    query = "SELECT day, attempt, checksum FROM daily_attempts WHERE owner = ?"
    values = (owner, str(only)) if only else (owner,)
    known, damaged = {}, []
    for day, data, checksum in db.execute(query + (" AND day = ?" if only else ""), values):
        if isinstance(data, bytes) and checksum == _checksum(owner, day, data):
            attempt = msgspec.json.decode(data, type=Attempt)
            known[attempt.day] = attempt
        else:
            damaged.append(day)
    return known, damaged


def _put(db: sqlite3.Connection, owner: str, attempt: Attempt) -> None:
    day, data = str(attempt.day), msgspec.json.encode(attempt)
    row = owner, day, data, _checksum(owner, day, data)
    db.execute("REPLACE INTO daily_attempts VALUES (?, ?, ?, ?)", row)


def _checksum(owner: str, day: object, data: bytes) -> int:
    return zlib.crc32(f"{owner} {day} ".encode() + data)
