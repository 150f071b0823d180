"""Fits a small network to chains of positions, by temporal differences: TD(λ), with Adam."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bots.training.practice import Chain
from rummy_bots.network import Layer

Array = NDArray[np.float32]

_LAMBDA = 0.6
_BATCH = 256
_DECAY = 0.05


class Samples:
    """Chains as arrays, with a row for each position."""

    def __init__(self, chains: Sequence[Chain], estimates: int) -> None:
        nothing = (0.0,) * estimates
        choices = [choice for chain in chains for choice in chain.choices]
        self.features = np.array([choice.features for choice in choices], np.float32)
        self.banked = np.array([choice.banked or nothing for choice in choices], np.float32)
        self.to_go = np.concatenate([np.arange(len(chain.choices))[::-1] for chain in chains])
        self.outcomes = np.array([chain.outcome or nothing for chain in chains], np.float32)
        self.finished = np.array([chain.outcome is not None for chain in chains])

    def targets(self, estimated: Array) -> tuple[Array, Array]:
        """The features of each position that was played on from, and its λ-return."""
        values = estimated + self.banked
        returns, last = values.copy(), np.flatnonzero(self.to_go == 0)
        returns[last[self.finished]] = self.outcomes[self.finished]
        for steps in range(1, self.to_go.max() + 1):
            rows = np.flatnonzero(self.to_go == steps)
            returns[rows] = (1 - _LAMBDA) * values[rows + 1] + _LAMBDA * returns[rows + 1]
        played = np.ones(len(values), bool)
        played[last[~self.finished]] = False
        return self.features[played], (returns - self.banked)[played]


class Model:
    """It sees features and estimates scaled to about one, and `layers` folds that scaling in."""

    def __init__(self, first: Samples, hidden: Sequence[int], scale: Sequence[float], seed: int) -> None:
        self._luck = np.random.default_rng(seed)
        self._mean, self._spread = first.features.mean(0), first.features.std(0) + np.float32(0.02)
        self._scale = np.array(scale, np.float32)
        sizes = list(pairwise((len(self._mean), *hidden, len(scale))))
        self._weights = [self._luck.normal(0, size[0] ** -0.5, size).astype(np.float32) for size in sizes]
        self._weights[-1] *= 0.1
        self._biases = [np.zeros(size[1], np.float32) for size in sizes]
        self._moments = [(np.zeros_like(each), np.ones_like(each) / 100) for each in (*self._weights, *self._biases)]

    def fit(self, samples: Sequence[Samples], rate: float) -> None:
        """One pass over all the samples, with a rate that falls to nothing."""
        pairs = [each.targets(self._activations(each.features)[-1] * self._scale) for each in samples]
        features, targets = (np.concatenate(part) for part in zip(*pairs, strict=True))
        batches = np.array_split(self._luck.permutation(len(features)), len(features) // _BATCH + 1)
        for done, rows in enumerate(batches):
            self._step(features[rows], targets[rows] / self._scale, rate * (1 - done / len(batches)))

    def settle(self, samples: Sequence[Samples], rate: float, passes: int) -> None:
        """Ends on the mean of the weights after each of so many passes, to even out the luck of the last batches."""
        parameters, after = (*self._weights, *self._biases), []
        for _ in range(passes):
            self.fit(samples, rate)
            after.append([values.copy() for values in parameters])
        for values, *copies in zip(parameters, *after, strict=True):
            values[...] = np.mean(copies, 0)

    def layers(self) -> list[Layer]:
        weights, biases = [each.astype(float) for each in self._weights], [each.astype(float) for each in self._biases]
        weights[0] /= self._spread[:, None]
        biases[0] -= self._mean @ weights[0]
        weights[-1] *= self._scale
        biases[-1] *= self._scale
        return [
            list(zip(map(tuple, matrix.T.round(5).tolist()), vector.round(5).tolist(), strict=True))
            for matrix, vector in zip(weights, biases, strict=True)
        ]

    def _activations(self, features: Array) -> list[Array]:
        found = [(features - self._mean) / self._spread]
        for weights, biases in zip(self._weights[:-1], self._biases, strict=False):
            found.append(np.maximum(found[-1] @ weights + biases, 0))
        return [*found, found[-1] @ self._weights[-1] + self._biases[-1]]

    def _step(self, features: Array, targets: Array, rate: float) -> None:
        *inputs, estimated = self._activations(features)
        error = (estimated - targets) / len(targets)
        for_weights: list[Array] = []
        for_biases: list[Array] = []
        for weights, given in zip(self._weights[::-1], inputs[::-1], strict=True):
            for_weights.insert(0, given.T @ error)
            for_biases.insert(0, error.sum(0))
            error = error @ weights.T * (given > 0)
        parameters, gradients = (*self._weights, *self._biases), (*for_weights, *for_biases)
        for values, gradient, (mean, square) in zip(parameters, gradients, self._moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            values -= rate * (mean / (np.sqrt(square) + 1e-6) + _DECAY * values)
