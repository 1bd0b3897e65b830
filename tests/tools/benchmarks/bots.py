"""The bots' strength, habits and speed, with 95% intervals. Times are CPU time for a whole turn."""

import argparse
import gc
import time
from collections import Counter, defaultdict
from functools import partial
from itertools import pairwise
from statistics import fmean, quantiles, stdev

from core.bots.arena import mean_reach, play_out, rate_interval
from core.bots.levels import LEVELS, Bot, style_of
from core.games import GAMES
from core.games.orleans.moves import TakeTile
from tests.tools.benchmarks.bot_habits import habits
from tests.tools.benchmarks.bot_trials import Hasty, Released, Trial
from tests.tools.benchmarks.train_bots import EVERYTHING, MILD

SEED, LADDER_SEED = 2027, 2028
"""Used for nothing but these figures: training and tuning deal from other seeds."""
HARD, PLAIN = Bot("hard", 0), Hasty("strong", 0, has_style=False)
LADDER = [Bot(level, 0) for level in LEVELS if level != "random"]
SETUPS = {**{game: (game, ()) for game in GAMES}, "village-all": ("village", EVERYTHING)}
RETRAINED = ("orleans", "troyes", "village", "village-all")


def trial(setup, *bots, options=(), seed=SEED):
    game, usual = SETUPS[setup]
    return Trial(game, tuple(bot.level for bot in bots), seed, options or usual, entrants=bots)


def mean(values):
    """The interval is widened for a small sample, nearly as Student's t would."""
    if (free := len(values) - 1) < 1:
        return "-"
    return f"{fmean(values):.1f} ± {mean_reach(values) * (1 + 1.21 / free + 1.9 / free**2):.1f}"


def wins(results):
    rate = fmean(result.win for result in results)
    low, high = rate_interval(rate, len(results))
    return f"{rate:.1%} ({low:.0%} to {high:.0%}), {rate * len(results):g} of {len(results)}"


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
        print(f"  wins {wins(results)}")
        print(f"  margin {mean(margins)}, with a spread of {stdev(margins):.1f}")
    seen = [habits(game, contest.seats(n)[watched[n]]) for n, game in enumerate(games)]
    for habit in seen[0]:
        print(f"  {habit} {mean([counts[habit] for counts in seen])}")
    seconds = [turn for game in games for turn in game.results[0].seconds]
    print(
        f"  {fmean(seconds):.3f} s a turn, 99% within {quantiles(seconds, n=100)[-1]:.2f} s,"
        f" longest {max(seconds):.2f} s"
    )


def gain_alone(new, old, number):
    """Both play the same deals."""
    ours, theirs = (
        [play_out(contest, time.process_time, n).results[0] for n in range(number)]
        for contest in (new, old)
    )
    gains = [_points(a) - _points(b) for a, b in zip(ours, theirs, strict=True)]
    print(f"  {mean([*map(_points, ours)])} against {mean([*map(_points, theirs)])}")
    print(f"  gain {mean(gains)}")


def _points(result):
    return result.score if result.margin is None else result.margin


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
    """A bot with a style against the same bot without one. At no cost it would win half."""
    results = defaultdict(list)
    for n in range(number):
        bot = contest.bots(n)[contest.seats(n)[0]]
        result = play_out(contest, time.process_time, n).results[0]
        results["all"].append(result)
        results[style_of(contest.game, bot.level, bot.seed).name].append(result)
    for name, own in results.items():
        print(f"  {name} wins {wins(own)}, margin {mean([result.margin for result in own])}")


def rows():
    """Each with its name, its measure and the usual number of games."""
    for game in GAMES:
        for worse, better in pairwise(LADDER):
            rung = trial(game, better, worse, seed=LADDER_SEED)
            yield f"{game}-{better.level}", partial(strength, rung), 100
        yield f"{game}-styles", partial(style_costs, trial(game, Hasty("strong", 0), PLAIN)), 600
    yield "village-all-hard", partial(strength, trial("village-all", HARD, Bot("normal", 0))), 100
    for setup in RETRAINED:
        new, old = Hasty("hard", 0), Released("hard", 0, has_style=False)
        pair = (PLAIN, Released("strong", 0, False))
        yield f"{setup}-weights", partial(strength, trial(setup, *pair)), 200
        yield f"{setup}-release", partial(strength, trial(setup, new, old)), 100
    for setup in ("troyes", "village"):
        pair = (trial(setup, PLAIN), trial(setup, Released("strong", 0, False)))
        yield f"{setup}-solo-weights", partial(gain_alone, *pair), 100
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
