"""Fits the bots' networks by self-play, and writes them over the shipped ones."""

import argparse
import gc
import io
import subprocess
from functools import cache, partial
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
VILLAGE = (Table(2), Table(2), Table(3), Table(2), Table(2), Table(2), Table(3), Table(2), Table(4))
EXPANDED = (
    *[Table(2, EVERYTHING)] * 4,
    Table(2, ("inn", "marriage")),
    *[Table(2, EVERYTHING)] * 3,
    Table(3, EVERYTHING),
    Table(2, ("port", "goals")),
)
ALONE = (Table(1),)
EXPANDED_ALONE = (*[Table(1, EVERYTHING)] * 7, Table(1, ("inn",)), Table(1, ("port", "marriage")))

_village = partial(
    Recipe,
    units=80,
    lesson=3_000,
    first_lessons=5,
    kept=70,
    ample=3_000_000,
    first_passes=30,
    passes=6,
    rate=1e-3,
    trace=0.6,
    contenders=5,
    loyalty=0.5,
    averaged=12,
    inheritance=0.3,
)
# Without a toll, a lone family learns to spend no time, and lets only Conny's members die.
_village_alone = partial(_village, first_lessons=4, passes=4, inheritance=0.15, toll=0.9)
_troyes = partial(
    Recipe,
    units=80,
    lesson=3_000,
    first_lessons=12,
    revised=24,
    ample=5_000_000,
    first_passes=6,
    passes=2,
    rate=1e-3,
    trace=0.4,
    loyalty=0.85,
    averaged=16,
    inheritance=0.2,
)

RECIPES = {
    "burgundy/table": Recipe(9_000, BURGUNDY, 96, lesson=9_000, rate=1.2e-3),
    "burgundy/solo": Recipe(8_000, ALONE),
    "orleans/table": Recipe(
        2_200,
        ORLEANS,
        80,
        kept=120,
        ample=3_000_000,
        passes=4,
        rate=1e-3,
        lesson=5_000,
        first_lessons=7,
        first_passes=20,
        trace=0.7,
        contenders=2,
        loyalty=0.75,
        averaged=24,
        inheritance=0.1,
    ),
    "troyes/table": _troyes(3_600, TROYES),
    "troyes/solo": _troyes(1_600, ALONE, units=64, lesson=1_500, first_lessons=6),
    "village/table": _village(1_400, VILLAGE),
    "village/expanded": _village(1_200, EXPANDED),
    "village/solo": _village_alone(1_200, ALONE),
    "village/solo-expanded": _village_alone(1_800, EXPANDED_ALONE, averaged=10, inheritance=0.1),
}
FORERUNNERS = {
    "village/expanded": "village/table",
    "village/solo": "village/table",
    "village/solo-expanded": "village/expanded",
}
"""These go on from another of today's networks, and so come after it."""


def weights(name):
    return Path(core.bots.__file__).parent / f"{name}.npz"


@cache
def released(name):
    """The network that `hard` had in the release, read from the repository's history."""
    if name == "village/expanded":
        return released("village/table").damped(0.7)
    if name == "village/solo-expanded":
        return released("village/expanded")
    game, kind = name.split("/")
    file = "hard" if kind == "table" and game != "village" else kind
    command = ["git", "show", f"{RELEASE}:core/bots/{game}/{file}.npz"]
    return Network.load(io.BytesIO(subprocess.check_output(command, cwd=weights(name).parent)))


def shipped(name):
    with weights(name).open("rb") as file:
        return Network.load(file)


def usual(name):
    return shipped(FORERUNNERS[name]) if name in FORERUNNERS else released(name)


STARTS = {"usual": usual, "shipped": shipped, "nothing": lambda name: None}


def train(name, recipe, seed, start):
    """The weights are written after every lesson, so a run can be broken off and resumed."""
    trainer = Trainer(name.split("/")[0], recipe, seed, start)
    for score in trainer.train():
        print(f"{name}: {trainer.games} of {recipe.games} games, scoring {score:.1f}", flush=True)
        with weights(name).open("wb") as file:
            trainer.result().save(file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"all unless given: {', '.join(RECIPES)}")
    parser.add_argument("--games", type=int, help="in place of each network's usual number")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", choices=STARTS, default="usual", help="weights to go on from")
    args = parser.parse_args()
    if unknown := set(args.names) - set(RECIPES):
        parser.error(f"no such network: {', '.join(unknown)}")
    gc.set_threshold(100_000)  # Self-play makes no cycles, and looking for them is slow.
    for name in args.names or RECIPES:
        recipe = structs.replace(RECIPES[name], games=args.games or RECIPES[name].games)
        train(name, recipe, args.seed, STARTS[args.start](name))
