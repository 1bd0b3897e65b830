"""The small network that tells, from a seat's features, how many points it will end with."""

import os
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from struct import Struct as Packer
from typing import IO, Self

from msgspec import Struct

# Read when numpy loads. Threads slow down sums this small, and take memory and others' cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

GATES = 3


class Network(Struct):
    """One layer of rectified units, beside a straight path from the features to the result.

    Most things are worth less as the end nears, so there are `GATES` results, which are mixed
    by how much of the game is left. Their sum is what the seat has yet to gain.
    """

    first: Array
    """From the features to the units and, in its last `GATES` columns, to the results."""
    bias: Array
    second: Array
    """From the units to the results."""

    def predict(self, rows: Array) -> Array:
        sums = rows @ self.first + self.bias
        results = np.maximum(sums[:, :-GATES], 0) @ self.second + sums[:, -GATES:]
        points: Array = rows[:, 0] + (results * gates(rows)).sum(axis=1)
        return points

    def points(self, rows: Sequence[Sequence[float]]) -> list[float]:
        return self.predict(as_array(rows)).tolist() if rows else []

    def with_taste(self, taste: NDArray[np.floating]) -> "Network":
        """One that sees so many more points in each feature, fewer as the game goes on."""
        first = self.first.copy()
        first[:, 1 - GATES] += taste
        return Network(first, self.bias, self.second)

    def damped(self, share: float) -> "Network":
        """One that adds only this share of what this one would add to the first feature."""
        first, bias = self.first.copy(), self.bias.copy()
        first[:, -GATES:] *= share
        bias[-GATES:] *= share
        return Network(first, bias, self.second * share)

    def levelled(self, rows: Array, targets: Array) -> "Network":
        """One that meets the targets on average, at each stage of the game."""
        bias = self.bias.copy()
        bias[-GATES:] += np.linalg.lstsq(gates(rows), targets - self.predict(rows), rcond=None)[0]
        return Network(self.first, bias, self.second)

    def widened(self, width: int) -> "Network":
        """One that takes so many features, and ignores those that this one does not know."""
        first = np.pad(self.first, ((0, width - len(self.first)), (0, 0)))
        return Network(first, self.bias, self.second)

    def blended(self, other: "Network", share: float) -> "Network":
        """One whose weights are that share of the way to the other's, which lacks the later units.

        This only makes sense if one was fitted from the other.
        """
        units = len(other.second)
        known = [*range(units), *range(-GATES, 0)]
        first, bias, second = self.first.copy(), self.bias.copy(), self.second * (1 - share)
        first[:, known] += share * (other.first - first[:, known])
        bias[known] += share * (other.bias - bias[known])
        second[:units] += share * other.second
        return Network(first, bias, second)

    def save(self, file: IO[bytes]) -> None:
        np.savez(file, first=self.first, bias=self.bias, second=self.second)

    @classmethod
    def load(cls, file: IO[bytes]) -> Self:
        with np.load(file, allow_pickle=False) as arrays:
            return cls(arrays["first"], arrays["bias"], arrays["second"])


_SLOPES = np.array([0, 1, 5], np.float32)
_FLOORS = np.array([1, 0, 0], np.float32)


def gates(rows: Array) -> Array:
    """One that stays open, one that closes all game long, and one that closes in its last fifth."""
    return np.minimum(rows[:, 1:2] * _SLOPES + _FLOORS, 1)


def as_array(rows: Sequence[Sequence[float]]) -> Array:
    # Three times as quick as `np.array`, which inspects every number.
    pack = _packer(len(rows[0])).pack
    return np.frombuffer(b"".join([pack(*row) for row in rows]), np.float32).reshape(len(rows), -1)


@cache
def _packer(width: int) -> Packer:
    return Packer(f"{width}f")


@cache
def shipped_network(game: str, name: str) -> Network:
    with files(f"core.bots.{game}").joinpath(f"{name}.npz").open("rb") as file:
        return Network.load(file)
