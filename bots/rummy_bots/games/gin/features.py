"""Ten cards and what is known of the round, as the numbers from which the expert's network judges them."""

from collections.abc import Sequence
from itertools import accumulate, combinations

from rummy_bots.games.gin.inference import ALL, Memory, chances, completing, ranks_of, ranks_with_two
from rummy_bots.network import Features
from rummy_engine import View
from rummy_engine.games.gin.deadwood import CARD, bits, unmelded, value

_VALUE = {card: value(card) for card in CARD}
_SET_PAIRS = {card: list(combinations(bits(ranks_of(card) ^ card), 2)) for card in CARD}
_RUN_PAIRS = {
    card: [
        (a, b)
        for a, b in ((card >> 2, card >> 1), (card >> 1, card << 1), (card << 1, card << 2))
        if a & ALL and b & ALL
    ]
    for card in CARD
}


class Situation:
    """All that does not depend on which ten cards the seat keeps."""

    def __init__(self, view: View, memory: Memory, clue_weights: Sequence[float], limit: int) -> None:
        self._unseen, self._limit = memory.unseen, limit
        self._held = held = chances(memory, clue_weights)
        in_stock = len(held) - sum(held.values()) or 1
        self._drawn = {card: (1 - chance) / in_stock for card, chance in held.items()}
        by_value = [0.0] * 11
        for card, chance in self._drawn.items():
            by_value[_VALUE[card]] += chance
        self._at_most = list(accumulate(by_value))
        recent = [10, 10, 10, *memory.thrown][-3:]
        self._context = (
            view.stock,
            min(view.stock, 8),
            len(memory.thrown),
            memory.held.bit_count(),
            min(memory.held.bit_count(), 1),
            recent[-1],
            max(recent[-2:]),
            min(recent),
            sum(recent),
            sum(chance * _VALUE[card] for card, chance in held.items()),
        )

    def danger(self, card: int) -> tuple[float, float]:
        """About the chances that this card makes a set, and a run, in the other hand."""
        held = self._held.get
        in_set = sum([held(a, 0) * held(b, 0) for a, b in _SET_PAIRS[card]])
        in_run = sum([held(a, 0) * held(b, 0) for a, b in _RUN_PAIRS[card]])
        return min(in_set, 1), min(in_run, 1)

    def features(self, hand: int, discard: int) -> Features:
        """Of keeping this hand. With no `discard`, the seat is about to draw from the stock."""
        loose = unmelded(hand)
        cards = sorted(bits(loose), key=_VALUE.__getitem__, reverse=True)
        values = [*map(_VALUE.__getitem__, cards), 0, 0, 0]
        lone = loose & ~self._paired(loose)
        dangers = [sum(self.danger(card)) for card in cards]
        in_set, in_run = self.danger(discard) if discard else (0, 0)
        unseen = self._unseen
        return (
            value(loose),
            min(value(loose), 15),
            value(loose) <= self._limit,
            len(cards),
            len(cards) == 1,
            len(cards) == 2,
            *values[:3],
            lone.bit_count(),
            value(lone),
            max(map(_VALUE.__getitem__, bits(lone)), default=0),
            (ranks_of(loose) & unseen).bit_count(),
            ((loose << 1 | loose >> 1) & unseen).bit_count(),
            ((loose << 2 & unseen << 1 | loose >> 2 & unseen >> 1) & unseen).bit_count(),
            sum(dangers),
            sum([danger * points for danger, points in zip(dangers, values, strict=False)]),
            sum(dangers[:1]),
            sum([self._held.get(card, 0) * _VALUE[card] for card in bits(completing(hand ^ loose))]),
            *self._next_draw(hand, value(loose), len(cards), values[0]),
            in_set,
            in_run,
            (in_set + in_run) * value(discard),
            *self._context,
            not discard,
        )

    def _paired(self, loose: int) -> int:
        """The cards that lack just one unseen card for a meld."""
        unseen = self._unseen
        starts = loose & (loose >> 1 & unseen >> 2 | unseen >> 1 & loose >> 2) | unseen & loose >> 1 & loose >> 2
        return starts | starts << 1 | starts << 2 | ranks_with_two(loose) & ranks_of(unseen)

    def _next_draw(self, hand: int, deadwood: int, loose: int, dearest: int) -> Features:
        """What one card may do: one that melds, or else one that is cheaper than the dearest."""
        melds = saved = cleared = gin = nearly = knock = withheld = dear = 0.0
        for card in bits(completing(hand) & self._unseen):
            rest = unmelded(hand | card)
            left = value(rest) - max(map(_VALUE.__getitem__, bits(rest)), default=0)
            fewer = loose + 1 - max(rest.bit_count(), 1)
            if left < deadwood and fewer > 0:
                chance = self._drawn[card]
                melds += chance
                saved += chance * (deadwood - left)
                cleared += chance * fewer
                gin += chance * (left == 0)
                nearly += chance * (rest.bit_count() == 2)
                knock += chance * (left <= self._limit)
                withheld += self._held[card]
                dear += chance * _VALUE[card]
        room = self._limit - deadwood + dearest
        swaps_in = self._at_most[min(room, 10)] if room > 0 else 0
        return melds, saved, cleared, gin, nearly, knock, withheld, dear, sum(self._at_most[:dearest]), swaps_in
