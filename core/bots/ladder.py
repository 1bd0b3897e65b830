"""The bots' ratings, on Elo's scale, from the measured ladder in `ladder.toml`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import pairwise
from math import log

from core.bots.levels import LEVELS

SCALE = 400 / log(10)
"""A lead of so many points multiplies the odds of a win by e."""
EASY = 1000
"""That level is not trained, so it anchors the scale."""
_AIMED_AT = 1.4, 2
"""Wins and games that are added to each step, so that a clean sweep is not an endless lead."""


@cache
def bot_ratings(game: str) -> Mapping[str, int]:
    """By level, the lowest first."""
    text = files("core.bots").joinpath("ladder.toml").read_text(encoding="utf-8")
    return ratings_from(tomllib.loads(text).get(game, {}))


def ratings_from(results: Mapping[str, tuple[float, int]]) -> dict[str, int]:
    ratings = dict.fromkeys(LEVELS, 0.0)
    for below, level in pairwise(LEVELS):
        wins, games = results.get(level, (0, 0))
        wins, games = wins + _AIMED_AT[0], games + _AIMED_AT[1]
        ratings[level] = ratings[below] + SCALE * log(wins / (games - wins))
    return {level: round(EASY + rating - ratings["easy"]) for level, rating in ratings.items()}
