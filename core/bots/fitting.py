"""Gradient descent on a `Network`."""

import numpy as np

from core.bots.network import GATES, Array, Network, gates

_POINTS = 10.0
"""The results are fitted in tens of points, so that all weights are of a size."""
_LEAST_SPREAD = 0.5
"""Keeps a rare feature from being blown up when the features are scaled."""
_AVERAGING = 0.004


class Fitter:
    """AdamW on scaled features. What it hands out is a running average of its weights."""

    def __init__(self, sample: Array, seed: int, units: int, start: Network | None = None) -> None:
        """Units and features beyond those of `start` have no say until they have learnt."""
        self.mean = sample.mean(axis=0)
        self.spread = np.maximum(sample.std(axis=0), _LEAST_SPREAD)
        width = sample.shape[1]
        first = np.random.default_rng(seed).normal(0, 0.5 / width**0.5, (width, units + GATES))
        first[:, -GATES:] = 0
        bias, second = np.zeros(units + GATES), np.zeros((units, GATES))
        if start:
            start = start.widened(width)
            known = [*range(len(start.second)), *range(units, units + GATES)]
            first[:, known] = start.first * self.spread[:, None] / _POINTS
            bias[known] = (start.bias + self.mean @ start.first) / _POINTS
            second[: len(start.second)] = start.second
        self.weights = [array.astype(np.float32) for array in (first, bias, second)]
        self.start = [array * bool(start) for array in self.weights]
        self.average = [array.copy() for array in self.weights]
        self.momentum = [np.zeros_like(array) for array in self.weights]
        self.energy = [np.zeros_like(array) for array in self.weights]
        self.steps = 0

    def network(self) -> Network:
        """With the scaling folded in, so that it takes features as they are and gives points."""
        first, bias, second = self.average
        first = first * _POINTS / self.spread[:, None]
        return Network(first, bias * _POINTS - self.mean @ first, second.copy())

    def step(
        self, rows: Array, targets: Array, rate: float, decay: float = 0, loyalty: float = 0
    ) -> None:
        """The weights decay towards that share, `loyalty`, of those that it started with."""
        self.steps += 1
        for number, slope in enumerate(self._slopes(rows, targets)):
            weights, momentum = self.weights[number], self.momentum[number]
            energy, average = self.energy[number], self.average[number]
            momentum += 0.1 * (slope - momentum)
            energy += max(0.002, 1 / self.steps) * (slope * slope - energy)
            excess = weights - loyalty * self.start[number]
            weights -= rate * (momentum / (np.sqrt(energy) + 1e-5) + decay * excess)
            average += max(_AVERAGING, 1 / self.steps**0.75) * (weights - average)

    def _slopes(self, rows: Array, targets: Array) -> list[Array]:
        first, bias, second = self.weights
        scaled, mix = (rows - self.mean) / self.spread, gates(rows)
        sums = scaled @ first + bias
        units = np.maximum(sums[:, :-GATES], 0)
        gained = ((units @ second + sums[:, -GATES:]) * mix).sum(axis=1)
        errors = (gained - (targets - rows[:, 0]) / _POINTS) / len(rows)
        at_results = errors[:, None] * mix
        at_sums = np.hstack([(at_results @ second.T) * (units > 0), at_results])
        return [scaled.T @ at_sums, at_sums.sum(axis=0), units.T @ at_results]
