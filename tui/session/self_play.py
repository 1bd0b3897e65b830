"""What self-play has shown of a game: which scores are weak, fair and strong, and how bots differ.

The figures are in the game's `self_play.toml`, which `tests.tools.benchmarks.strategy` writes.
"""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from importlib.resources import files
from math import comb

import msgspec
from msgspec import Struct, field

from core.engine.components import Components
from core.engine.state import State

FILE = "self_play.toml"


class ScoreBands(Struct, frozen=True, array_like=True):
    """Final scores among `easy`, `normal` and `strong` bots, in one set-up."""

    weak: int
    """One score in six is no higher."""
    fair: int
    """The median."""
    strong: int
    """One score in six is at least this."""

    def __str__(self) -> str:
        return f"{self.weak} is weak, {self.fair} fair and {self.strong} strong"

    def name_for(self, score: int) -> str:
        if score >= self.strong:
            return "strong"
        if score >= self.fair:
            return "fair"
        return "modest" if score > self.weak else "weak"

    def raised(self, points: int) -> ScoreBands:
        return ScoreBands(self.weak + points, self.fair + points, self.strong + points)


class Habit(Struct, frozen=True, array_like=True):
    """How much of something each of two bots does in a game, at the same table."""

    strong: float
    easy: float


class OptionEffects(Struct, frozen=True):
    """The points that options add to each band."""

    alone: dict[str, int] = field(default_factory=dict)
    together: int = 0
    """With all of those at once."""

    def of(self, options: Collection[str]) -> int:
        """A mix is not measured. Each pair in it takes a share of what the sum of all is off by."""
        chosen = [points for name, points in self.alone.items() if name in options]
        if len(chosen) < 2:
            return sum(chosen)
        share = comb(len(chosen), 2) / comb(len(self.alone), 2)
        return round(sum(chosen) + share * (self.together - sum(self.alone.values())))


class Findings(Struct, frozen=True, forbid_unknown_fields=True):
    bands: dict[int, ScoreBands] = field(default_factory=dict)
    """By the number of players."""
    options: OptionEffects = field(default_factory=OptionEffects)
    """With several players."""
    solo_options: OptionEffects = field(default_factory=OptionEffects)
    habits: dict[str, Habit] = field(default_factory=dict)
    """Only those in which the bots differ clearly."""


@cache
def findings_for(game: str) -> Findings:
    file = files(f"tui.games.{game}").joinpath(FILE)
    return msgspec.toml.decode(file.read_bytes(), type=Findings) if file.is_file() else Findings()


def has_shipped_values(components: Components) -> bool:
    return components.by_key == type(components).load().by_key


def score_bands(game: State) -> ScoreBands | None:
    findings = findings_for(game.game)
    bands = findings.bands.get(game.seat_count)
    if bands is None or not has_shipped_values(game.components):
        return None
    effects = findings.options if game.seat_count > 1 else findings.solo_options
    return bands.raised(effects.of(game.options))
