"""The shortest ways across the map."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise, permutations
from typing import NamedTuple

from core.games.orleans.components import Map
from core.games.orleans.pieces import Town

_NO_WAY = 20
"""What a town counts as that a corrected map has cut off."""


class Tour(NamedTuple):
    moves: int
    by_water: int
    legs: tuple[tuple[Town, tuple[int, ...]], ...]
    """Each stop, with the links that lead there from the one before."""


class Atlas:
    def __init__(self, board: Map) -> None:
        self._board = board
        self._paths = {town: self._paths_from(town) for town in Town}
        self.tours = cache(self._tours)

    def _paths_from(self, start: Town) -> dict[Town, tuple[int, ...]]:
        paths: dict[Town, tuple[int, ...]] = {start: ()}
        reached = [start]
        for town in reached:
            for by_water in (False, True):
                for neighbour, link in self._board.exits[town, by_water].items():
                    if neighbour not in paths:
                        paths[neighbour] = (*paths[town], link)
                        reached.append(neighbour)
        return paths

    def tour(self, start: Town, stops: Iterable[Town]) -> Tour:
        paths = [(b, self._paths[a].get(b)) for a, b in pairwise([start, *stops])]
        moves = sum(_NO_WAY if links is None else len(links) for _, links in paths)
        legs = tuple((town, links or ()) for town, links in paths)
        by_water = sum(self._board.is_waterway(link) for _, links in legs for link in links)
        return Tour(moves, by_water, legs)

    def _tours(self, start: Town, towns: tuple[Town, ...], stops: int, ordered: bool) -> list[Tour]:
        """The shortest few that call at so many of these towns."""
        orders = [towns[:stops]] if ordered else permutations(towns, stops)
        return sorted(self.tour(start, order) for order in orders)[:3]


@lru_cache(maxsize=4)
def atlas_of(board: Map) -> Atlas:
    return Atlas(board)
