"""Fits the networks of `normal` and `hard` by self-play, and writes them over the shipped ones."""

import argparse
import gc
from pathlib import Path

from msgspec import structs

import core.bots
from core.bots.network import Network
from core.bots.training import Recipe, Table, Trainer

EVERYTHING = ("inn", "port", "marriage", "goals", "promos")
VILLAGE = (
    *[Table(2, EVERYTHING), Table(2), Table(2, EVERYTHING), Table(3, EVERYTHING)],
    *[Table(2, EVERYTHING), Table(3), Table(2, EVERYTHING), Table(2, ("inn-b", "inn", "goals"))],
    *[Table(2, EVERYTHING), Table(2), Table(2, EVERYTHING), Table(4, ("port", "marriage"))],
)
RECIPES = {
    "village/table": Recipe(1_400, VILLAGE, 80, lesson=2_000, revised=40, rate=1e-3, trace=0.7),
}
FROM_THE_TABLE = ("burgundy/hard", "orleans/hard", "troyes/hard", "troyes/solo", "village/solo")
"""These go on from their game's `table` network."""


def weights(name):
    return Path(core.bots.__file__).parent / f"{name}.npz"


def train(name, recipe, seed, resume):
    """The weights are written after every lesson, so a run can be broken off and resumed."""
    game, kind = name.split("/")
    start = None
    if resume or name in FROM_THE_TABLE:
        with weights(name if resume else f"{game}/table").open("rb") as file:
            start = Network.load(file)
    trainer = Trainer(game, recipe, seed + (kind == "hard"), start)
    for score in trainer.train():
        print(f"{name}: {trainer.games} of {recipe.games} games, scoring {score:.1f}", flush=True)
        with weights(name).open("wb") as file:
            trainer.network.save(file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"all unless given: {', '.join(RECIPES)}")
    parser.add_argument("--games", type=int, help="in place of each network's usual number")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", action="store_true", help="start from the shipped weights")
    args = parser.parse_args()
    if unknown := set(args.names) - set(RECIPES):
        parser.error(f"no such network: {', '.join(unknown)}")
    gc.set_threshold(100_000)  # Self-play makes no cycles, and looking for them is slow.
    for name in args.names or RECIPES:
        recipe = structs.replace(RECIPES[name], games=args.games or RECIPES[name].games)
        train(name, recipe, args.seed, args.resume)
