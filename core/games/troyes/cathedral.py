"""The cathedral: six columns of three levels."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from core.games.troyes.events import Built, seat_of
from core.games.troyes.holdings import gain_influence, gain_points
from core.games.troyes.news import TornDown
from core.games.troyes.pieces import COLUMNS, LEVELS, Dice, Goods, Source

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes

_LEVELS = set(range(LEVELS))


def cubes_of(game: Troyes, owner: int) -> int:
    return sum(column.count(owner) for column in game.cathedral)


def missing_levels(game: Troyes, owner: int) -> set[int]:
    """The levels without a cube of this owner."""
    built = {level for column in game.cathedral for level, o in enumerate(column) if o == owner}
    return _LEVELS - built


def empty_levels(game: Troyes, owner: int) -> int:
    return len(missing_levels(game, owner))


def has_room(game: Troyes, dice: Dice) -> bool:
    """Equal dice stack up in their column."""
    values = [die.value for die in dice]
    return all(len(game.cathedral[v - 1]) + values.count(v) <= LEVELS for v in values)


def lowest_free(game: Troyes) -> list[int]:
    """The columns that have a space on the lowest level which is not full."""
    level = min(map(len, game.cathedral))
    return [c for c in range(COLUMNS) if len(game.cathedral[c]) == level < LEVELS]


def build(game: Troyes, owner: int, columns: Iterable[int], points: int | None = None) -> None:
    """A cube in each column. `points` takes the place of the VP that the columns give."""
    rewards, places = game.components.cathedral, []
    for column in columns:
        places.append((column, len(game.cathedral[column])))
        game.cathedral[column] += (owner,)
    if points is None:
        points = sum([rewards.vp[column] for column, _ in places])
    influence = sum([rewards.influence[column] for column, _ in places])
    reward = Goods(
        influence=gain_influence(game, owner, influence),
        points=gain_points(game, owner, points, Source.CATHEDRAL),
    )
    game.events.append(Built(seat_of(owner), owner, tuple(places), reward))


def highest_column(game: Troyes) -> int:
    return max(range(COLUMNS), key=lambda column: (len(game.cathedral[column]), column))


def remove_cube(game: Troyes, column: int) -> None:
    cubes = game.cathedral[column]
    game.cathedral[column] = cubes[:-1]
    game.events.append(TornDown(None, cubes[-1], column, len(cubes) - 1))
