"""The bots' strength, habits and speed, with 95% intervals. Times are CPU time for a whole turn."""

import argparse
import gc
import time
from collections import Counter
from functools import partial
from itertools import count, islice, pairwise
from statistics import fmean, quantiles, stdev

from core.bots.arena import mean_reach, play_out, rate_interval
from core.bots.levels import LEVELS, Bot, style_of, styles
from core.games import GAMES
from core.games.orleans.moves import TakeTile
from tests.tools.benchmarks.bot_habits import habits
from tests.tools.benchmarks.bot_trials import Hasty, Released, Trial
from tests.tools.benchmarks.train_bots import EVERYTHING, MILD

SEED = 2026
"""Used for nothing but these figures: training and tuning deal from other seeds."""
HARD = Bot("hard", 0)
LADDER = [Bot(level, 0) for level in LEVELS if level != "random"]
SETUPS = {**{game: (game, ()) for game in GAMES}, "village-all": ("village", EVERYTHING)}
RETRAINED = ("orleans", "troyes", "village", "village-all")


def trial(setup, *bots, options=()):
    game, usual = SETUPS[setup]
    return Trial(game, tuple(bot.level for bot in bots), SEED, options or usual, entrants=bots)


def mean(values):
    return f"{fmean(values):.1f} ± {mean_reach(values):.1f}" if len(values) > 1 else "-"


def strength(contest, number):
    """Of the first bot. Among equals, the habits and the score are the winner's."""
    games = [play_out(contest, time.process_time, n) for n in range(number)]
    among_equals = len(set(contest.entrants)) == 1 < len(contest.entrants)
    watched = [
        max(range(len(game.results)), key=lambda n: game.results[n].win) if among_equals else 0
        for game in games
    ]
    results = [game.results[entrant] for game, entrant in zip(games, watched, strict=True)]
    print(f"  {'winning ' if among_equals else ''}score {mean([r.score for r in results])}")
    if margins := [r.margin for r in results if r.margin is not None and not among_equals]:
        rate = fmean(result.win for result in results)
        low, high = rate_interval(rate, number)
        print(f"  wins {rate:.1%} ({low:.0%} to {high:.0%})")
        print(f"  margin {mean(margins)}, with a spread of {stdev(margins):.1f}")
    seen = [habits(game, contest.seats(n)[watched[n]]) for n, game in enumerate(games)]
    for habit in seen[0]:
        print(f"  {habit} {mean([counts[habit] for counts in seen])}")
    seconds = [turn for game in games for turn in game.results[0].seconds]
    print(
        f"  {fmean(seconds):.3f} s a turn, 99% within {quantiles(seconds, n=100)[-1]:.2f} s,"
        f" longest {max(seconds):.2f} s"
    )


def openings(contest, number):
    """The first place tile that is taken in each game of Orléans."""
    tiles = Counter()
    for n in range(number):
        state, bots, move = contest.deal(n), contest.bots(n), None
        while state.to_act is not None and not isinstance(move, TakeTile):
            state.play(move := bots[state.to_act].choose(state))
        tiles[str(move.tile) if isinstance(move, TakeTile) else "none"] += 1
    print("  " + ", ".join(f"{tile} {times}" for tile, times in tiles.most_common()))


def style_costs(contest, number):
    """The points that a style gives up in a game, as its own search values the plans.

    Games alone would have to run into thousands to show a few points of win rate.
    """
    for style in styles(contest.game):
        seeds = (seed for seed in count() if style_of(contest.game, "strong", seed) == style)
        costs = []
        for n, seed in enumerate(islice(seeds, number)):
            state, bot, cost = contest.deal(n), Hasty("strong", seed), 0
            while state.to_act is not None:
                moves = bot.play_turn(state)
                if len(state.legal_moves()) > 1:
                    best, played = bot.appraise(state, moves)
                    cost += best.value - played.value
                for move in moves:
                    state.play(move)
            costs.append(cost / state.seat_count)
        print(f"  {style.name} {mean(costs)}")


def rows():
    """Each with its name, its measure and the usual number of games."""
    for game in GAMES:
        for worse, better in pairwise(LADDER):
            yield f"{game}-{better.level}", partial(strength, trial(game, better, worse)), 100
        yield f"{game}-styles", partial(style_costs, trial(game, HARD, HARD)), 10
    yield "village-all-hard", partial(strength, trial("village-all", HARD, Bot("normal", 0))), 100
    for setup in RETRAINED:
        new, old = Hasty("hard", 0), Released("hard", 0, has_style=False)
        pair = (Hasty("strong", 0, False), Released("strong", 0, False))
        yield f"{setup}-weights", partial(strength, trial(setup, *pair)), 200
        yield f"{setup}-release", partial(strength, trial(setup, new, old)), 100
    yield "orleans-four", partial(strength, trial("orleans", *[HARD] * 4, options=MILD)), 30
    yield "orleans-openings", partial(openings, trial("orleans", *[HARD] * 3)), 20
    for setup in ("burgundy", "troyes", "village", "village-all"):
        yield f"{setup}-solo", partial(strength, trial(setup, HARD)), 30
    yield "village-solo-easy", partial(strength, trial("village", LADDER[0])), 30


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
