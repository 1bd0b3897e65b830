"""Where a person's points come from, beside those of the `hard` bot."""

from functools import cache
from importlib.resources import files
from statistics import fmean
from typing import NamedTuple

import msgspec
from msgspec import Struct

from saves.library import Library
from saves.records import Record

GAMES_READ = 10
"""The latest of a record. Each one's last position has to be decoded."""
HARD_POINTS = "hard_points.toml"
"""In a game's folder. `tests.tools.make_hard_points` writes it."""


class Means(Struct, frozen=True):
    scores: int
    """How many they are the means of."""
    means: dict[str, float]
    """By source."""


class Source(NamedTuple):
    name: str
    own: float
    hard: float | None
    """None for a source that only an expansion has."""


class Comparison(Struct, frozen=True):
    sources: list[Source]
    games: int
    hard_scores: int
    is_solo: bool

    @property
    def widest_gap(self) -> Source | None:
        """Where the bot is furthest ahead, if that is by a point or more."""
        behind = [s for s in self.sources if s.hard is not None and s.hard - s.own >= 1]
        return max(behind, key=lambda s: (s.hard or 0) - s.own, default=None)


@cache
def hard_points(game: str, is_solo: bool) -> Means:
    file = files(f"tui.games.{game}") / HARD_POINTS
    found = msgspec.toml.decode(file.read_bytes(), type=dict[str, Means]) if file.is_file() else {}
    return found.get("solo" if is_solo else "table", Means(0, {}))


def compare(library: Library, record: Record) -> Comparison | None:
    """None if none of its games has a score that can be read."""
    ends = ((library.last_position(r.row.id), r.seat) for r in record.recent[-GAMES_READ:])
    scores = [end.scores_by_source()[seat] for end, seat in ends if end]
    if not scores:
        return None
    hard = hard_points(record.game, not record.opponents)
    sources = [
        Source(name, fmean(score.get(name, 0) for score in scores), hard.means.get(name))
        for name in scores[-1]
    ]
    scoring = [source for source in sources if source.own or source.hard]
    return Comparison(scoring, len(scores), hard.scores, not record.opponents)
