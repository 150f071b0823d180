"""A small neural network that turns the features of a position into the points that it is worth."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import dist, hypot

import msgspec

Features = tuple[float, ...]
Layer = Sequence[tuple[Features, float]]
"""Each unit's weights and bias."""


class Network:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = [[(weights, hypot(*weights) ** 2 / 2 + bias) for weights, bias in layer] for layer in layers]

    def __call__(self, features: Features) -> float:
        # w·x = (|w|² + |x|² − |w − x|²) / 2, and `dist` is the one loop over two vectors that Python runs in C.
        for layer in self._layers:
            own = hypot(*features) ** 2 / 2
            sums = [constant + own - (apart := dist(weights, features)) * apart / 2 for weights, constant in layer]
            features = tuple([each if each > 0 else 0.0 for each in sums])
        return sums[0]


@cache
def learned(*, extended: bool) -> Network:
    """A network that bots/training/ wrote: the basic one, or the one that also reads the extras."""
    weights = files(__package__) / ("weights-extended.json" if extended else "weights.json")
    return Network(msgspec.json.decode(weights.read_bytes(), type=list[Layer]))
