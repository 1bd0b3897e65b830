"""Daily deals that have been played, and pars that need no bot."""

from datetime import date
from functools import cache

from msgspec import structs

from core.engine.match import Match, Seat
from saves.daily import attempts, days, games, pars
from saves.daily.attempts import Attempt
from saves.daily.scores import Score
from tests.saves.playing import any_move

TODAY = date(2026, 10, 20)
"""As the tests' clock has it. Its game is Burgundy."""
PAR = Score(won=True, points=41, round=5, rival_points=30)


def ago(number):
    return TODAY - number * days.ONE_DAY


@cache
def _moves_of(day):
    deal = days.deal_for(day)
    match = Match.begin(deal.first_position(), [Seat("You")], deal.seed)
    while not match.finished:
        match.play([any_move(match)])
    return [step.moves for step in match.steps[1:] if not step.forced]


def finish(saved):
    """By the same random moves every time, from wherever `step` has led."""
    while not saved.match.finished:
        step(saved)
    return saved


def step(saved):
    made = sum(not each.forced for each in saved.match.steps[1:])
    saved.play(_moves_of(days.day_of(saved.match))[made])
    return saved


def give_up(library):
    """The quickest way to a result of today's."""
    saved = games.play(library, days.today())
    saved.resign(0)
    return saved


def enter(library, day, points, par_points=None, **marks):
    """A result with no game behind it. In a scenario, the points are the round of the win."""
    deal = days.deal_for(day)
    rival = 30 if deal.game in ("burgundy", "troyes") else None
    score = Score(won=points >= (rival or 0), points=points, round=points, rival_points=rival)
    attempt = Attempt(day=day, begun_on=day, game=(0, 0), score=score)
    library.store.write(
        lambda db: attempts._put(db, library.owner, structs.replace(attempt, **marks))
    )
    if par_points:
        pars.keep_par(day, structs.replace(score, won=True, points=par_points, round=par_points))
