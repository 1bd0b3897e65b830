"""The bots' strength, habits and speed, with 95% intervals. Times are CPU time for a whole turn."""

import argparse
import gc
from functools import partial
from itertools import pairwise

from core.bots.levels import LEVELS, Bot
from core.games import GAMES
from tests.tools.benchmarks.bot_measures import gain_alone, openings, strength, style_costs
from tests.tools.benchmarks.bot_trials import Hasty, Released, Trial
from tests.tools.benchmarks.train_bots import EVERYTHING, MILD

SEED = 2031
"""Used for nothing but these figures: training and tuning deal from other seeds."""
LADDER_SEEDS = {"burgundy": 2032, "orleans": 2032, "troyes": 2032, "village": 2033}
"""A game gets a new one once its levels have been spaced by these results."""
HARD, PLAIN, STYLED = Bot("hard", 0), Hasty("strong", 0, has_style=False), Hasty("strong", 0)
OLD_HARD = Released("hard", 0, has_style=False)
QUICK, OLD_QUICK = Hasty("hard", 0, is_quick=True), Released("hard", 0, is_quick=True)
LADDER = [Bot(level, 0) for level in LEVELS]
SETUPS = {**{game: (game, ()) for game in GAMES}, "village-all": ("village", EVERYTHING)}
RETRAINED = ("orleans", "troyes", "village", "village-all")


def trial(setup, *bots, options=(), seed=SEED):
    game, usual = SETUPS[setup]
    return Trial(game, tuple(bot.level for bot in bots), seed, options or usual, entrants=bots)


def rows():
    """Each with its name, its measure and the usual number of games."""
    for game in GAMES:
        for worse, better in pairwise(LADDER):
            games = {"easy": 20, "hard": 40}.get(better.level, 100)
            rung = trial(game, better, worse, seed=LADDER_SEEDS[game])
            yield f"{game}-{better.level}", partial(strength, rung), games
        yield f"{game}-styles", partial(style_costs, trial(game, STYLED, PLAIN)), 450
    yield "orleans-styles-three", partial(style_costs, trial("orleans", STYLED, PLAIN, PLAIN)), 270
    for setup in RETRAINED:
        yield f"{setup}-weights", partial(strength, trial(setup, QUICK, OLD_QUICK)), 300
        yield f"{setup}-release", partial(strength, trial(setup, Hasty("hard", 0), OLD_HARD)), 60
    for setup in ("troyes", "village", "village-all"):
        pair = trial(setup, QUICK), trial(setup, OLD_QUICK)
        yield f"{setup}-solo-weights", partial(gain_alone, *pair), 200
    yield "village-all-hard", partial(strength, trial("village-all", HARD, Bot("normal", 0))), 24
    with_and_without = trial("village-all", HARD), trial("village", HARD)
    yield "village-solo", partial(gain_alone, *with_and_without), 24
    yield "orleans-four", partial(strength, trial("orleans", *[HARD] * 4, options=MILD)), 20
    yield "orleans-openings", partial(openings, trial("orleans", *[HARD] * 3)), 20
    for game in ("burgundy", "troyes"):
        yield f"{game}-solo", partial(strength, trial(game, HARD)), 30
    yield "village-solo-easy", partial(strength, trial("village", Bot("easy", 0))), 30


if __name__ == "__main__":
    ROWS = {name: (measure, games) for name, measure, games in rows()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"all unless given: {', '.join(ROWS)}")
    parser.add_argument("--games", type=int, help="in place of each row's usual number")
    args = parser.parse_args()
    if unknown := set(args.names) - set(ROWS):
        parser.error(f"no such row: {', '.join(unknown)}")
    gc.set_threshold(100_000)  # Search makes no cycles, and looking for them is slow.
    for name in args.names or ROWS:
        measure, games = ROWS[name]
        print(f"{name}, {args.games or games} games", flush=True)
        measure(args.games or games)
