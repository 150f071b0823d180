"""A small neural network that turns the features of a position into what it is worth."""

from collections.abc import Sequence
from importlib.resources import files
from math import dist, hypot
from typing import Any

import msgspec

Features = tuple[float, ...]
Layer = Sequence[tuple[Features, float]]
"""Each unit's weights and bias."""


class Network:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = [[(tuple(unit), hypot(*unit) ** 2 / 2 + bias) for unit, bias in layer] for layer in layers]

    def __call__(self, features: Features) -> float:
        return self.outputs(features)[0]

    def outputs(self, features: Features) -> list[float]:
        # w·x = (|w|² + |x|² − |w − x|²) / 2, and `dist` is the one loop over two vectors that Python runs in C.
        for layer in self._layers:
            own = hypot(*features) ** 2 / 2
            sums = [constant + own - (apart := dist(weights, features)) * apart / 2 for weights, constant in layer]
            features = tuple([each if each > 0 else 0.0 for each in sums])
        return sums


def trained(package: str, name: str = "weights.json") -> Any:
    """What `bots/training` wrote into this package."""
    return msgspec.json.decode((files(package) / name).read_bytes())
