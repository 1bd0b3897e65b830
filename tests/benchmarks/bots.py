"""The bots' strength and speed, with 95% intervals. Times are CPU time for a whole turn."""

import argparse
from statistics import fmean, quantiles

from core.bots.arena import Contest, mean_reach, rate_interval, winning_scores
from tui.cli.commands.simulate import play_games

SEED = 2024
"""Used for nothing but these figures: training and tuning deal from other seeds."""
EXPANSIONS = ("inn", "port", "marriage", "goals", "promos")


def contest(game, *levels, options=()):
    return Contest(game, levels, SEED, options)


CONTESTS = {
    **{
        f"{game}-{better}": (contest(game, better, worse), 100)
        for game in ("burgundy", "orleans", "troyes", "village")
        for better, worse in (("normal", "easy"), ("hard", "normal"))
    },
    "village-expansions": (contest("village", "normal", "easy", options=EXPANSIONS), 100),
    "orleans-four": (contest("orleans", *["hard"] * 4), 30),
    "burgundy-solo": (contest("burgundy", "hard"), 100),
    "troyes-solo": (contest("troyes", "hard"), 30),
    "village-solo": (contest("village", "hard"), 30),
    "village-solo-expansions": (contest("village", "hard", options=EXPANSIONS), 30),
}


def mean(values):
    return f"{fmean(values):.1f} ± {mean_reach(values):.1f}" if len(values) > 1 else "-"


def report(name, contest, games):
    first = [results[0] for results in games]
    rate = fmean(result.win for result in first)
    low, high = rate_interval(rate, len(games))
    print(f"{name}: {', '.join(contest.levels)}, {len(games)} games")
    print(f"  first bot wins {rate:.1%} ({low:.0%} to {high:.0%})")
    print(f"  its score {mean([result.score for result in first])}")
    print(f"  its margin {mean([r.margin for r in first if r.margin is not None])}")
    print(f"  winning score {mean(winning_scores(games))}")
    for level in dict.fromkeys(contest.levels):
        seconds = [
            turn
            for results in games
            for result, its_level in zip(results, contest.levels, strict=True)
            for turn in result.seconds * (its_level == level)
        ]
        print(
            f"  {level}: {fmean(seconds):.3f} s a turn, 99% within"
            f" {quantiles(seconds, n=100)[-1]:.2f} s, longest {max(seconds):.2f} s",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"all unless given: {', '.join(CONTESTS)}")
    parser.add_argument("--games", type=int, help="in place of each contest's usual number")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    if unknown := set(args.names) - set(CONTESTS):
        parser.error(f"no such contest: {', '.join(unknown)}")
    for name in args.names or CONTESTS:
        chosen, games = CONTESTS[name]
        report(name, chosen, play_games(chosen, args.games or games, args.jobs))
