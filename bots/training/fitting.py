"""Fits the network to played rounds by Q-learning with λ-returns."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.training.games import KEPT, Episode

Array = NDArray[np.float32]

_HIDDEN = (48, 16)
_POINTS = 50
_LAMBDA = 0.75
_BATCH = 512
_DECAY = 0.1


class Batch(NamedTuple):
    """Decisions in order. `left` counts those that follow in the same episode."""

    options: NDArray[np.float16]
    left: NDArray[np.int32]
    outcomes: Array


def batch_of(episodes: Sequence[Episode]) -> Batch:
    return Batch(
        np.array([(options * KEPT)[:KEPT] for each in episodes for options in each.decisions], np.float16),
        np.array([left for each in episodes for left in reversed(range(len(each.decisions)))], np.int32),
        np.array([each.outcome / _POINTS for each in episodes for _ in each.decisions], np.float32),
    )


def untrained(features: int, luck: np.random.Generator) -> list[Array]:
    """Each layer is one matrix, whose last row is the bias."""
    sizes = pairwise((features, *_HIDDEN, 1))
    return [luck.normal(0, 0.7 / inputs**0.5, (inputs + 1, units)).astype(np.float32) for inputs, units in sizes]


def exported(layers: list[Array]) -> list[list[tuple[tuple[float, ...], float]]]:
    """As `estimate.Network` reads them, with the result in points."""
    scaled = [*layers[:-1], layers[-1] * _POINTS]
    rounded = [layer.T.astype(float).round(4).tolist() for layer in scaled]
    return [[(tuple(unit[:-1]), unit[-1]) for unit in layer] for layer in rounded]


def fitted(layers: list[Array], batch: Batch, sweeps: int, luck: np.random.Generator) -> list[Array]:
    """Adam with weight decay, at a rate that falls to nothing. The targets are renewed before each sweep."""
    layers = [layer.copy() for layer in layers]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    chosen = batch.options[:, 0].astype(np.float32)
    step, steps = 0, sweeps * (len(chosen) // _BATCH)
    for _ in range(sweeps):
        targets = _targets(layers, batch)
        for rows in luck.permutation(len(chosen))[: len(chosen) // _BATCH * _BATCH].reshape(-1, _BATCH):
            step += 1
            rate = 0.004 * (1 - step / steps) * min(step / 50, 1)
            slopes = _slopes(layers, chosen[rows], targets[rows])
            for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                layer -= rate * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-6) + _DECAY * layer)
                # Weights of dead units would fade into subnormal numbers, which are slow.
                layer[np.abs(layer) < 1e-9] = mean[np.abs(mean) < 1e-15] = square[square < 1e-25] = 0
    return layers


def _forward(layers: list[Array], features: Array) -> list[Array]:
    signals = [features]
    for layer in layers:
        sums = signals[-1] @ layer[:-1] + layer[-1]
        signals.append(sums if layer is layers[-1] else np.maximum(sums, 0))
    return signals


def _slopes(layers: list[Array], features: Array, targets: Array) -> list[Array]:
    *inputs, result = _forward(layers, features)
    error = (result - targets[:, None]) / len(targets)
    slopes = []
    for layer, signal in zip(reversed(layers), reversed(inputs), strict=True):
        slopes.append(np.vstack((signal.T @ error, error.sum(0))))
        error = error @ layer[:-1].T * (signal > 0)
    return slopes[::-1]


def _targets(layers: list[Array], batch: Batch) -> Array:
    """What followed each decision, with the cost of later whims taken out."""
    parts = np.array_split(batch.options, len(batch.options) // 2000 + 1)
    flat = (part.reshape(-1, part.shape[2]).astype(np.float32) for part in parts)
    values = np.concatenate([_forward(layers, part)[-1] for part in flat]).reshape(-1, KEPT)
    best, chosen, targets = values.max(1), values[:, 0], batch.outcomes.copy()
    for left in range(1, batch.left.max() + 1):
        following = np.flatnonzero(batch.left == left) + 1
        targets[following - 1] = best[following] + _LAMBDA * (targets[following] - chosen[following])
    return targets
