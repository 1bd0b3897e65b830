"""Keys pressed and seconds waited over whole quick-start games, in the real app.

The default bot decides for the player. Its moves are entered by digits and letters, and by arrows
where a row has no key. The wait is all the time in which a bot is to act, at the default pace and
with no pause skipped.
"""

import os
import statistics
import sys
import tempfile
import time

from core import GAMES
from core.bots import make_bot
from core.bots.levels import DEFAULT_LEVEL
from tests.tui.driver import library, play
from tui.app import Fiefdom
from tui.session.route import route_to
from tui.session.seating import quick_setup, seats_for

SEEDS = range(3)
SOLO_SEEDS = range(10)


def keys_for(navigator, place):
    if key := navigator.keys()[place]:
        return [key]
    down = (place - navigator.cursor) % len(navigator.menu.rows)
    up = len(navigator.menu.rows) - down
    return [*min(["down"] * down, ["up"] * up, key=len), "enter"]


def one_game(game, seed):
    own = library(pace="brisk")
    setup = quick_setup(game, own.settings)
    saved = own.start(game, seats_for(setup.seats), seed, setup.options)
    bot = make_bot(DEFAULT_LEVEL, seed)

    async def story(driver):
        pressed, waited = 1, 0.0  # the key on Home
        while True:
            start = time.monotonic()
            await driver.bots()
            waited += time.monotonic() - start
            if driver.match.finished:
                return pressed, waited, driver.match.state.round
            state, navigator = driver.match.state, driver.navigator
            plan = bot.play_turn(state)
            while not (found := route_to(navigator.menu, state, plan)):
                assert navigator.depth > 1, plan
                await driver.press("escape")
                pressed += 1
            for place in found[0]:
                for key in keys_for(navigator, place):
                    await driver.press(key)
                    pressed += 1
            if driver.match.state is state:  # it asks whether you are sure
                await driver.press(*keys_for(navigator, 0))
                pressed += 1

    return play(Fiefdom(own, saved), story)


def report(games=tuple(GAMES)):
    for game in games:
        with tempfile.TemporaryDirectory() as home:
            os.environ["FIEFDOM_HOME"] = home
            seeds = SOLO_SEEDS if GAMES[game].solo_opponent else SEEDS
            pressed, waited, rounds = zip(*(one_game(game, seed) for seed in seeds), strict=True)
        print(
            f"{game:<10} {statistics.median(pressed):4.0f} keys (most {max(pressed)}),"
            f" {statistics.median(waited):4.1f} s waited, {statistics.median(rounds):.0f} rounds;"
            f" median of {len(seeds)} games"
        )


if __name__ == "__main__":
    report(sys.argv[1:] or tuple(GAMES))
