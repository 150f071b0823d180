"""The network that turns the features of a position into the points that it is worth."""

from functools import cache
from importlib.resources import files

import msgspec

from rummy_bots.network import Layer, Network


@cache
def learned(*, extended: bool) -> Network:
    """A network that bots/training/romme/ wrote: the basic one, or the one that also reads the extras."""
    weights = files(__package__) / ("weights-extended.json" if extended else "weights.json")
    return Network(msgspec.json.decode(weights.read_bytes(), type=list[Layer]))
