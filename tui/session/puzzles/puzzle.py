"""A puzzle as it is kept, and the shipped sets.

It holds a position and not the moves that led there, like a saved game, so neither new bots nor a
corrected rule change it.
"""

import gzip
import zlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import msgspec
from msgspec import Struct, structs

from core.bots.strategy import Moves
from core.engine.log import Step
from core.engine.state import State
from core.games import load_state

GRADES = {"casual": "easy", "normal": "medium", "strong": "hard", "hard": "hard"}
"""By the lowest level from which every bot finds the move."""
_STEPS_TOLD = 6


class Puzzle(Struct, frozen=True, kw_only=True):
    position: dict[str, Any]
    """Redealt for the seat to act, so it holds none of its game's secrets."""
    story: tuple[Step, ...]
    """The last few steps, as that seat could read them."""
    answer: tuple[str, ...]
    """The best plan for the turn. What the menu plays of it at once solves the puzzle."""
    missed_by: tuple[str, ...]
    """What was played in its place: by the player, or by the best bot that misses it."""
    lead: float
    """In points, over the next best."""
    id: str
    grade: str = ""
    """Empty for one of the player's own mistakes."""

    def state(self, components: object) -> State:
        """Raises `ValueError` if today's rules do not know the position."""
        return load_state({**self.position, "components": components})


class PuzzleSet(Struct, frozen=True):
    components: dict[str, Any]
    puzzles: list[Puzzle]
    """In the order in which they are set."""


def set_file(game: str) -> Traversable:
    return files(f"tui.games.{game}") / "puzzles.json.gz"


@cache
def shipped(game: str) -> PuzzleSet:
    if not set_file(game).is_file():
        return PuzzleSet({}, [])
    return msgspec.json.decode(gzip.decompress(set_file(game).read_bytes()), type=PuzzleSet)


def id_of(state: State) -> str:
    """It follows from the position, so progress outlasts a set that is made again."""
    return f"{zlib.crc32(msgspec.json.encode(state.position())):08x}"


def story_for(seat: int, steps: Sequence[Step]) -> tuple[Step, ...]:
    """Without the moves, since another seat's may be a secret."""
    read = (
        structs.replace(step, moves=(), lines=tuple(x for x in step.lines if x.visible_to(seat)))
        for step in steps[1:]
    )
    return tuple([step for step in read if step.lines][-_STEPS_TOLD:])


def moves_in(state: State, notations: Sequence[str]) -> Moves:
    """As far as the first that uncovers something. Raises `IllegalMove` if a rule has changed."""
    position, moves = state.clone(), []
    for notation in notations:
        moves.append(position.find_move(notation))
        if any(event.uncovers_for(state.to_act or 0) for event in position.play(moves[-1])):
            break
    return tuple(moves)
