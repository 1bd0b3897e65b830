"""What the tests of help, hints, coach, score, analysis and records share."""

import asyncio
import io
import re
import sys
from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

from msgspec import structs

from core import new_game
from core.bots.levels import Bot
from core.engine.match import Seat
from tests.tui.driver import library, match_at, match_until
from tests.tui.shots import Shot
from tui.app import Fiefdom
from tui.cli import main
from tui.session.bot_process import BotProcess
from tui.session.coach import start_guided

EASY = Bot("easy", 0)


@contextmanager
def rules_of_thumb():
    """The untrained bot advises and reviews, in this process: quick, and the same tomorrow."""

    async def run(self, job, *arguments):
        return job(*arguments)

    with ExitStack() as stack:
        stack.enter_context(patch.object(BotProcess, "run", run))
        for bot in ("hints.ADVISER", "review.SCREENER", "review.JUDGE"):
            stack.enter_context(patch(f"core.bots.{bot}", EASY))
        yield


async def settle(driver):
    """Wait for the bots, a hint or a review."""
    await driver.bots()
    while any(not worker.is_finished for worker in driver.app.workers):
        await asyncio.sleep(0.001)
    await driver.rest()
    assert not driver.app.crash


async def press(driver, keys):
    for key in keys.split():
        await driver.press(key)
        await settle(driver)


class Settled(Shot):
    """After each key it waits for the hint or the review."""

    async def arrange(self, driver):
        with rules_of_thumb():
            await Shot.arrange(self._replace(keys=""), driver)
            await press(driver, self.keys)


def words(driver):
    """The screen as one line, without the sides of its frames."""
    return " ".join(re.sub("[│║]", " ", driver.text).split())


@cache
def _played(game, players, last_round, people, level, seed):
    def reached(state):
        return state.round > last_round

    return match_until(game, players, reached, seed, people=people, level=level)


def played(game="burgundy", players=2, rounds=99, people=(0,), level="random", seed=1):
    """To its end, or to a person's first decision after so many rounds."""
    return _played(game, players, rounds, people, level, seed).copy()


@cache
def careless(game="burgundy", players=3):
    """The person plays sensibly, but now and then takes the last move on the list."""
    match = match_at(new_game(game, players, 2), [0])
    while not match.finished:
        if match.to_act != 0:
            match.play(EASY.play_turn(match.state))
        elif match.move_count % 7 == 0:
            match.play([match.state.legal_moves()[-1]])
        else:
            match.play(EASY.plans(match.state)[0].step)
    return match


def reckless(game, rounds):
    """The person's whole turns are random, until they give up after so many rounds."""
    match = match_at(new_game(game, 2, 1), [0])
    while match.state.round <= rounds:
        match.play((EASY if match.to_act else Bot("random", 0)).play_turn(match.state))
    match.resign(0)
    return match


def given_up(game="burgundy", rounds=1, **table):
    """A finished game that is quick to analyse."""
    match = played(game, rounds=rounds, **table)
    match.resign(match.to_act)
    return match


def scoring(points, name="You", players=2, **marks):
    """A finished game of Burgundy in which the person has that score."""
    match = structs.replace(played(players=players), **marks)
    match.seats = (Seat(name), *match.seats[1:])
    match.state = match.state.clone()
    match.state.players[0].points += points - match.state.scores()[0]
    return match


def guided(game="burgundy", **settings):
    """The app at the start of that guided game."""
    own = library(**settings)
    return Fiefdom(own, start_guided(own, game), colour_system="truecolor")


def as_shared(saved):
    saved._stored = structs.replace(saved._stored, shared=True)
    return saved


def command(capsys, line, typed=""):
    """Its status, its output and its errors."""
    with patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()))):
        return main(line.split()), *capsys.readouterr()
