"""Writes where the `hard` bot's points come from, which Records show beside the player's."""

import argparse
import gc
import time
from importlib.resources import files
from pathlib import Path
from statistics import fmean

import tomlkit

from core import GAMES
from core.bots.arena import Contest, play_out

SEED = 19
FILE = "hard_points.toml"
COMMENT = "Written by `python -m tests.tools.make_hard_points`: the means of so many final scores."


def measure(game, players, games):
    contest = Contest(game, ("hard",) * players, SEED)
    ends = [play_out(contest, time.process_time, number).end for number in range(games)]
    scores = [score for end in ends for score in end.scores_by_source()]
    means = {source: round(fmean(score[source] for score in scores), 1) for source in scores[0]}
    return {"scores": len(scores), "means": means}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help="all unless given")
    parser.add_argument("--games", type=int, default=4, help="at a table of two, and solo")
    args = parser.parse_args()
    gc.set_threshold(100_000)  # Search makes no cycles, and looking for them is slow.
    for name in args.names or GAMES:
        document = tomlkit.document().add(tomlkit.comment(COMMENT))
        document["table"] = measure(name, 2, args.games)
        if not GAMES[name].scenarios:
            document["solo"] = measure(name, 1, args.games)
        Path(files(f"tui.games.{name}") / FILE).write_text(document.as_string(), encoding="utf-8")
        print(name, flush=True)
