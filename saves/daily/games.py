"""One player's attempts at the daily deals, and the games in which they are played."""

from contextlib import suppress
from datetime import date

from core.deals import Deal
from core.engine.match import Match, Seat
from saves.daily import attempts, days
from saves.daily.attempts import Attempt, Attempts
from saves.errors import NoSuchGame, Unavailable
from saves.game import SavedGame
from saves.library import Library

_PRACTICE_UNDER_WAY = """SELECT id FROM games INDEXED BY games_unfinished
    WHERE owner = ? AND started AND NOT finished AND practice AND seed = ? ORDER BY recency DESC"""


def own_attempts(library: Library) -> Attempts:
    """Those that a failing disk has not taken yet are among them."""
    known: Attempts = {}
    with suppress(Unavailable):
        known = attempts.read(library.store, library.owner)
    for seen in filter(None, (game.sighting() for game in reversed(library.unsaved))):
        known[seen.day] = attempts.after(known, seen)
    return known


def game_of(library: Library, attempt: Attempt | None) -> SavedGame | None:
    """None once it has been deleted."""
    if attempt and attempt.game:
        with suppress(NoSuchGame):
            saved = library.load(attempt.game[0])
            return saved if is_attempt(saved, attempt) else None
    return None


def is_attempt(saved: SavedGame, attempt: Attempt | None) -> bool:
    seen = saved.sighting()
    return bool(seen and attempt and seen.game == attempt.game)


def attempt_under_way(library: Library, deal: Deal) -> SavedGame | None:
    """The one that a new game of this deal would spoil."""
    at_stake = (attempt for attempt in own_attempts(library).values() if attempt.is_at_stake)
    return game_of(library, next((a for a in at_stake if days.deal_for(a.day) == deal), None))


def play(library: Library, day: date) -> SavedGame:
    """The day's game that is under way, or else a new one. All but today's first are practice."""
    days.check_day(day)
    known, deal = own_attempts(library), days.deal_for(day)
    first = game_of(library, known.get(day))
    if first and not first.match.finished:
        return first
    is_practice = day in known or day != days.today() or attempts.clock_was_set_back(known, day)
    if is_practice and (practice := _practice_under_way(library, day)):
        return practice
    seats = [Seat(library.settings.name)]
    told = len(library.notices)
    saved = library.add(Match.begin(deal.first_position(), seats, deal.seed, is_practice))
    first = None if is_practice else game_of(library, own_attempts(library).get(day))
    if first and first.id != saved.id:  # Another terminal was a moment quicker.
        library.delete(saved.id)
        del library.notices[told:]
        return first
    return saved


def _practice_under_way(library: Library, day: date) -> SavedGame | None:
    ids = [game.id for game in library.unsaved]
    values = library.owner, str(days.deal_for(day).seed)
    with suppress(Unavailable):
        found = library.store.read(lambda db: db.execute(_PRACTICE_UNDER_WAY, values).fetchall())
        ids += [game_id for (game_id,) in found or ()]
    games = map(library.load, ids)
    return next((g for g in games if not g.match.finished and days.is_deal_of(day, g.match)), None)
