"""The ways to split some cards into melds, for a player who has selected them."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import count

from rummy_engine.cards import JOKER, Cards
from rummy_engine.melds import Meld
from rummy_engine.rules import Rules
from rummy_engine.solver.new_melds import joined, new_melds
from rummy_engine.solver.options import COUNT, GUARD, UNIT, tally

_CARD = 10_000  # one more card melded outweighs any points
_Move = tuple[int, int, int, Meld | None]  # the natural cards and jokers that are left, the gain, and the meld


def splits(cards: Cards, rules: Rules) -> Iterator[list[Meld]]:
    """The different splits that meld the most cards, from the most points down; none if the cards hold no meld."""
    naturals = [card for card in cards if card != JOKER]
    order = sorted(set(naturals), key=UNIT.__getitem__)
    guards = GUARD * tally(order)
    branches: dict[int, list[_Move]] = {UNIT[card]: [] for card in order}
    for option in new_melds(cards, cards.count(JOKER), rules):
        gain = _CARD * (len(option.naturals) + option.jokers) + option.worth
        branches[min(map(UNIT.__getitem__, option.naturals))].append((option.takes, option.jokers, gain, option.meld))

    def moves(left: int, jokers: int) -> Iterator[_Move]:
        """The first card that is left goes into a meld, or stays out."""
        first = next(unit for unit in branches if left & COUNT * unit)
        for takes, wild, gain, meld in branches[first]:
            if wild <= jokers and (left - takes) & guards == guards:
                yield left - takes, jokers - wild, gain, meld
        yield left & ~(COUNT * first), jokers, 0, None

    @cache
    def most(left: int, jokers: int) -> int:
        return 0 if left == guards else max(gain + most(rest, spare) for rest, spare, gain, _ in moves(left, jokers))

    start = guards + tally(naturals), cards.count(JOKER)
    least = most(*start) // _CARD * _CARD
    seen: set[tuple[Cards, ...]] = set()
    # Best first. The newest goes first among equals, so that one split is finished before the next is begun.
    newest = count(0, -1)
    waiting: list[tuple[int, int, tuple[int, int], int, tuple[Meld, ...]]] = [(0, 0, start, 0, ())] if least else []
    while waiting:
        _, _, state, gained, melds = heappop(waiting)
        if state[0] == guards:
            whole = joined(melds, rules)
            if (key := tuple(sorted(meld.cards + meld.stands_for for meld in whole))) not in seen:
                seen.add(key)
                yield whole
            continue
        for rest, spare, gain, meld in moves(*state):
            if (total := gained + gain + most(rest, spare)) >= least:
                heappush(
                    waiting, (-total, next(newest), (rest, spare), gained + gain, (*melds, meld) if meld else melds)
                )
