"""How promising a hand is for the contract, with all its cards and without each."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import log, prod

from rummy_engine import JOKER, Card
from rummy_engine.core.cards import Cards
from rummy_engine.games.contract import frames
from rummy_engine.games.contract.frames import BIT

_HOPELESS = 1e-100


class Outlook:
    """Each frame near the hand counts the product of the chances to fill its holes, and jokers fill the hardest.

    The promise is the logarithm of their sum, so one missing card more or less always weighs about the same.
    """

    def __init__(self, cards: Cards, contract: str, size: int | None, chance: Callable[[int], float]) -> None:
        jokers, self._chance = cards.count(JOKER), cache(chance)
        self._by_use: dict[tuple[int, int], float] = defaultdict(float)
        for frame in frames.nearest(cards, contract, 1, size):
            weight = prod(sorted(map(self._chance, frame.missing))[jokers:])
            in_runs = in_sets = 0
            for shape in frame.shapes:
                if shape.suit:
                    in_runs |= shape.cards
                elif not shape.cards & frame.left[0]:
                    in_sets |= shape.cards
            self._by_use[in_runs & ~frame.left[0], in_sets] += weight

    def promise(self, without: Card | None = None) -> float:
        """`without` is a natural card of the hand."""
        if without is None:
            return log(sum(self._by_use.values()) + _HOPELESS)
        bit = BIT[without]
        # It would leave a hole, which its twin can fill in a run, and any of its rank in a set.
        in_run, in_set = self._chance(bit), self._chance(frames.RANK_OF[without])
        weights = (
            w * (in_run if bit & runs else in_set if bit & sets else 1) for (runs, sets), w in self._by_use.items()
        )
        return log(sum(weights) + _HOPELESS)
