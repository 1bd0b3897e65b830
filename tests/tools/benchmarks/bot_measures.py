"""What the bots' benchmark measures in a series of games. Each figure has its 95% interval."""

import time
from collections import Counter, defaultdict
from statistics import fmean, quantiles, stdev

from core.bots.arena import mean_reach, play_out, rate_interval
from core.bots.levels import style_of
from core.bots.strategy import strategy_for
from core.games.orleans.moves import TakeTile
from tests.tools.benchmarks.bot_habits import habits


def mean(values):
    """The interval is widened for a small sample, nearly as Student's t would."""
    if (free := len(values) - 1) < 1:
        return "-"
    return f"{fmean(values):.1f} ± {mean_reach(values) * (1 + 1.21 / free + 1.9 / free**2):.1f}"


def rate(shares):
    low, high = rate_interval(fmean(shares), len(shares))
    return f"{fmean(shares):.1%} ({low:.0%} to {high:.0%}), {sum(shares):g} of {len(shares)}"


def strength(contest, number):
    """Of the first bot. Among equals, the habits and the score are the winner's."""
    games = [play_out(contest, time.process_time, n) for n in range(number)]
    among_equals = contest.is_among_equals
    watched = [
        max(range(len(game.results)), key=lambda n: game.results[n].win) if among_equals else 0
        for game in games
    ]
    results = [game.results[entrant] for game, entrant in zip(games, watched, strict=True)]
    print(f"  {'winning ' if among_equals else ''}score {mean([r.score for r in results])}")
    if margins := [r.margin for r in results if r.margin is not None and not among_equals]:
        print(f"  wins {rate([result.win for result in results])}")
        print(f"  margin {mean(margins)}, with a spread of {stdev(margins):.1f}")
    seen = [habits(game, contest.seats(n)[watched[n]]) for n, game in enumerate(games)]
    for habit, first in seen[0].items():
        summed_up = rate if isinstance(first, bool) else mean
        print(f"  {habit} {summed_up([counts[habit] for counts in seen])}")
    seconds = [turn for game in games for turn in game.results[0].seconds]
    print(
        f"  {fmean(seconds):.3f} s a turn, 99% within {quantiles(seconds, n=100)[-1]:.2f} s,"
        f" longest {max(seconds):.2f} s",
        flush=True,
    )
    return results


def gain_alone(first, second, number):
    """How many more points a lone seat makes in the first series than in the second."""
    ours = strength(first, number)
    print("against")
    theirs = strength(second, number)
    print(f"gain {mean([_points(a) - _points(b) for a, b in zip(ours, theirs, strict=True)])}")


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
    """A bot with a style among the same bots without one. At no cost it would win as they do."""
    results, indulged = defaultdict(list), defaultdict(list)
    for n in range(number):
        seat, rival = contest.seats(n)[:2]
        bot, played = contest.bots(n)[seat], play_out(contest, time.process_time, n)
        style = style_of(contest.game, bot.level, bot.seed).name
        liking = strategy_for(played.end).learning.likings[style]
        favourites = Counter(mover for mover, move in played.moves if liking(move) > 0)
        for name in ("all", style):
            results[name].append(played.results[0])
            indulged[name].append(favourites[seat] - favourites[rival])
    for name, own in results.items():
        print(
            f"  {name} wins {rate([result.win for result in own])},"
            f" margin {mean([result.margin for result in own])},"
            f" more favourite moves {mean(indulged[name])}"
        )
