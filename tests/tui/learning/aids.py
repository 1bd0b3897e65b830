"""What the tests of hints, coach, replay and review share."""

import asyncio
import io
import sys
from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

from msgspec import structs

from core.bots.levels import Bot
from tests.tui.driver import match_until
from tui.cli import main
from tui.session.bot_process import BotProcess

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
    assert not driver.app.crash


async def press(driver, keys):
    for key in keys.split():
        await driver.press(key)
        await settle(driver)


def words(driver, column=0):
    """The screen from that column on, as one line."""
    return " ".join(" ".join(line[column:] for line in driver.text.splitlines()).split())


@cache
def _played(game, players, last_round, people, level, seed):
    def reached(state):
        return state.round > last_round

    return match_until(game, players, reached, seed, people=people, level=level)


def played(game="burgundy", players=2, rounds=99, people=(0,), level="random", seed=1):
    """To its end, or to a person's first decision after so many rounds."""
    return _played(game, players, rounds, people, level, seed).copy()


def as_shared(saved):
    saved._stored = structs.replace(saved._stored, shared=True)
    return saved


def command(capsys, line, typed=""):
    """Its status, its output and its errors."""
    with patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()))):
        return main(line.split()), *capsys.readouterr()
