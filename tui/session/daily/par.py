"""Par is what the hard bot makes of a day's deal.

It is worked out in a bots' process of its own that yields to all others, so no key, hint or bot
move ever waits for it.
"""

from contextlib import suppress
from datetime import date
from threading import Thread

from core.deals import Deal
from core.engine.match import Match, Seat
from core.engine.rng import mix
from core.version import VERSION
from saves.daily import days, pars
from saves.daily.scores import Score

LEVEL = "hard"


def play_par(deal: Deal) -> Score:
    """Move for move what `fiefdom play` shows with that seed and `--seats hard`."""
    from tui.session.worker import bot_turn

    match = Match.begin(deal.first_position(), [Seat("Par", LEVEL)], deal.seed)
    while not match.finished:
        match.play(bot_turn(match.state, LEVEL, mix(deal.seed, 0)))
    return Score.of(match)


class _Work(Thread):
    """Its process ends with this one, as its pipe closes."""

    def __init__(self, day: date) -> None:
        super().__init__(daemon=True)
        self._day = day
        self.par: Score | None = None

    def run(self) -> None:
        from tui.session.bot_process import BotProcess

        # A bot that fails costs the par, and not the game that is being played meanwhile.
        with suppress(Exception), pars.one_at_a_time():
            deal = days.deal_for(self._day)
            if pars.read_par(self._day) is None:
                self.par = BotProcess(yields=True).run_and_stop(play_par, deal)
            if self.par:
                pars.keep_par(self._day, self.par)


_begun: dict[date, _Work] = {}


def known(day: date, release: str = VERSION) -> Score | None:
    """That of the release in which the day was played, if it was worked out then."""
    kept = pars.read_par(day, release) or pars.read_par(day)
    return kept or (_begun[day].par if day in _begun else None)


def work_out(day: date) -> None:
    """Begin in the background, unless it is known or has been begun."""
    if day not in _begun and known(day) is None:
        _begun[day] = _Work(day)
        _begun[day].start()


def is_coming(day: date) -> bool:
    return day in _begun and _begun[day].is_alive()


def wait_for(day: date, seconds: float) -> None:
    if is_coming(day):
        _begun[day].join(seconds)
