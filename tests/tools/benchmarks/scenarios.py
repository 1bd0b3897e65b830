"""How often the bots win the solo scenarios:  python -m tests.tools.benchmarks.scenarios

It plays every scenario at every level, or those that are named, on the same deals for each bot.
"""

import argparse
import time
from statistics import fmean

from core import GAMES
from core.bots.arena import Contest, rate_interval


def measure(contest, games):
    """The round of each win, and the seconds that each round took."""
    wins, seconds = [], []
    for number in range(games):
        state, (bot,) = contest.deal(number), contest.bots(number).values()
        by_round = {}
        while state.to_act is not None:
            start, round_ = time.process_time(), state.round
            for move in bot.play_turn(state):
                state.play(move)
            by_round[round_] = by_round.get(round_, 0) + time.process_time() - start
        seconds += by_round.values()
        if state.winners():
            wins.append(state.round)
    return wins, seconds


def main():
    scenarios = {name: game for game, info in GAMES.items() for name in info.scenarios}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", default=list(scenarios))
    parser.add_argument("--bots", default="hard", help="levels, separated by commas")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("| Scenario | Bot | Wins | 95% range | Mean round of a win | Seconds a round |")
    print("|---|---|---|---|---|---|")
    for name in args.scenarios:
        for level in args.bots.split(","):
            contest = Contest(scenarios[name], (level,), args.seed, (name,))
            wins, seconds = measure(contest, args.games)
            low, high = rate_interval(len(wins) / args.games, args.games)
            when = f"{fmean(wins):.1f}" if wins else "-"
            print(
                f"| `{name}` | `{level}` | {len(wins)} of {args.games} | {low:.0%} to {high:.0%} "
                f"| {when} | {fmean(seconds):.2f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
