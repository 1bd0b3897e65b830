"""Fits the bots' networks by self-play, and writes them over the shipped ones."""

import argparse
import gc
import io
import subprocess
from functools import cache
from pathlib import Path

from msgspec import structs

import core.bots
from core.bots.network import Network
from core.bots.training import Recipe, Table, Trainer

RELEASE = "333398b"
"""The commit whose weights the training goes on from, and the benchmark plays against."""

EVERYTHING = ("inn", "port", "marriage", "goals", "promos")
MILD, BANS = ("mild-bathhouse",), ("ban-tiles",)

BURGUNDY = (Table(2), Table(3), Table(2), Table(4))
ORLEANS = (
    *[Table(2), Table(4, MILD), Table(2), Table(3), Table(2, MILD)],
    *[Table(2), Table(4, MILD), Table(2, BANS), Table(3, BANS + MILD)],
)
TROYES = (Table(2), Table(2), Table(3), Table(2), Table(2), Table(2), Table(3), Table(2), Table(4))
VILLAGE = (Table(2), Table(3), Table(2, EVERYTHING), Table(4), Table(2), Table(3, EVERYTHING))
EXPANDED = (*[Table(2, EVERYTHING)] * 7, Table(3, EVERYTHING))
ALONE = (Table(1),)

RECIPES = {
    "burgundy/table": Recipe(9_000, BURGUNDY, 96, lesson=9_000, rate=1.2e-3),
    "burgundy/solo": Recipe(8_000, ALONE),
    "orleans/table": Recipe(640, ORLEANS, 80, first_lessons=7, rate=1e-3, trace=0.7, contenders=2),
    "troyes/table": Recipe(3_500, TROYES, 80, lesson=3_000, revised=24, rate=1e-3),
    "troyes/solo": Recipe(2_500, ALONE, lesson=1_500),
    "village/table": Recipe(2_400, VILLAGE, 64, lesson=3_000, rate=1e-3, contenders=5),
    "village/solo": Recipe(1_500, ALONE, 64, lesson=1_500, rate=1e-3),
    "village/expanded": Recipe(240, EXPANDED, 80, lesson=2_500, rate=1e-3, contenders=5),
}


def weights(name):
    return Path(core.bots.__file__).parent / f"{name}.npz"


@cache
def released(name):
    """The network that `hard` had in the release, read from the repository's history."""
    if name == "village/expanded":
        return released("village/table").damped(0.7)
    game, kind = name.split("/")
    file = "hard" if kind == "table" and game != "village" else kind
    command = ["git", "show", f"{RELEASE}:core/bots/{game}/{file}.npz"]
    return Network.load(io.BytesIO(subprocess.check_output(command, cwd=weights(name).parent)))


def shipped(name):
    with weights(name).open("rb") as file:
        return Network.load(file)


STARTS = {"release": released, "shipped": shipped, "nothing": lambda name: None}


def train(name, recipe, seed, start):
    """The weights are written after every lesson, so a run can be broken off and resumed."""
    trainer = Trainer(name.split("/")[0], recipe, seed, start)
    for score in trainer.train():
        print(f"{name}: {trainer.games} of {recipe.games} games, scoring {score:.1f}", flush=True)
        with weights(name).open("wb") as file:
            trainer.network.save(file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"all unless given: {', '.join(RECIPES)}")
    parser.add_argument("--games", type=int, help="in place of each network's usual number")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", choices=STARTS, default="release", help="weights to go on from")
    args = parser.parse_args()
    if unknown := set(args.names) - set(RECIPES):
        parser.error(f"no such network: {', '.join(unknown)}")
    gc.set_threshold(100_000)  # Self-play makes no cycles, and looking for them is slow.
    for name in args.names or RECIPES:
        recipe = structs.replace(RECIPES[name], games=args.games or RECIPES[name].games)
        train(name, recipe, args.seed, STARTS[args.start](name))
