"""The daily deals as one player has had them."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from core.deals import Deal
from core.engine.log import YOU
from core.games import GAMES
from core.version import VERSION
from saves.daily import attempts, days, games
from saves.daily.attempts import Attempt, Flaw
from saves.daily.days import ONE_DAY
from saves.daily.scores import Score
from saves.errors import Unavailable
from saves.game import SavedGame
from saves.library import Library
from tui.session.daily import par

_DAYS_OF_A_HABIT = 7

Others = list[tuple[str, Attempt]]
"""Each with the player's name."""


class Day(NamedTuple):
    date: date
    deal: Deal
    attempt: Attempt | None
    par: Score | None
    streak: int
    """The days running whose attempts count, up to this one."""

    @property
    def is_scenario(self) -> bool:
        return GAMES[self.deal.game].scenario_in(self.deal.options) is not None

    @property
    def score(self) -> Score | None:
        return self.attempt.score if self.attempt else None

    @property
    def is_under_way(self) -> bool:
        attempt = self.attempt
        return bool(attempt and attempt.game and not self.score and attempt.flaw != Flaw.DELETED)


class Diary:
    """As things stood when it was made."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.today = days.today()
        self._attempts = games.own_attempts(library)

    def day(self, day: date) -> Day:
        attempt = self._attempts.get(day)
        known = par.known(day, attempt.release if attempt else VERSION)
        return Day(day, days.deal_for(day), attempt, known, self._days_running(day))

    @property
    def streak(self) -> int:
        """It is not broken by today, by a game that midnight has overtaken, or by the clock."""
        ahead = range(attempts.CLOCK_DOUBTED.days, -2, -1)
        ends = [self.today + number * ONE_DAY for number in ahead]
        yesterday = self._attempts.get(self.today - ONE_DAY)
        if yesterday and yesterday.is_at_stake:
            ends.append(self.today - 2 * ONE_DAY)
        return next(filter(None, map(self._days_running, ends)), 0)

    @property
    def is_a_habit(self) -> bool:
        """Only then is par worked out before it is asked for."""
        return any(abs((self.today - day).days) <= _DAYS_OF_A_HABIT for day in self._attempts)

    @property
    def clock_was_set_back(self) -> bool:
        return attempts.clock_was_set_back(self._attempts, self.today)

    def would_count(self, day: date) -> bool:
        """Whether a game of that day that is begun now is a first attempt."""
        return day == self.today and day not in self._attempts and not self.clock_was_set_back

    def play(self, day: date) -> SavedGame:
        saved = games.play(self._library, day)
        par.work_out(day)
        return saved

    def game(self, day: Day) -> SavedGame | None:
        return games.game_of(self._library, day.attempt)

    def others(self, day: Day, players: Mapping[str, str]) -> Others | None:
        """Those of a host's players who played it on its day, best first. None until you have."""
        if day.attempt is None or day.is_under_way:
            return None
        library, found = self._library, []
        for owner, name in {**players, library.owner: YOU}.items():
            try:
                attempt = attempts.read(library.store, owner, day.date).get(day.date)
            except Unavailable:
                attempt = day.attempt if owner == library.owner else None
            if attempt and attempt.begun_on == day.date and attempt.flaw != Flaw.DELETED:
                found.append((name, attempt))

        def rank(attempt: Attempt) -> tuple[object, ...]:
            return attempt.counts, attempt.score.merit(day.is_scenario) if attempt.score else ()

        return sorted(found, key=lambda pair: rank(pair[1]), reverse=True)

    def _days_running(self, last: date) -> int:
        number = 0
        while (attempt := self._attempts.get(last - number * ONE_DAY)) and attempt.counts:
            number += 1
        return number


def day_of(library: Library, saved: SavedGame) -> Day | None:
    """With this game in the place of the first attempt. None unless it is a day's deal."""
    date_ = days.day_of(saved.match)
    if date_ is None or date_ > days.today() or not days.is_deal_of(date_, saved.match):
        return None
    day = Diary(library).day(date_)
    if games.is_attempt(saved, day.attempt):
        return day
    score = Score.of(saved.match) if saved.match.finished else None
    return day._replace(attempt=Attempt(day=date_, flaw=Flaw.AGAIN, score=score))
