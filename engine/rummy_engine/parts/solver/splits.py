"""The ways to split some cards into melds, for a player who has selected them."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import count

from msgspec.structs import replace

from rummy_engine.core.cards import JOKER, Cards
from rummy_engine.core.meld import Meld
from rummy_engine.core.round import Round
from rummy_engine.core.rules import Rules
from rummy_engine.parts.solver.new_melds import joined, new_melds
from rummy_engine.parts.solver.options import COUNT, GUARD, UNIT, distinct, tally
from rummy_engine.parts.solver.search import ALWAYS_EXACT, CARD, Effort, Goal, Plan, cheapest, cost_of

_Move = tuple[int, int, int, Meld | None]  # the natural cards and jokers that are left, the gain, and the meld
_MOST_MOVES = 1_000_000
_JOINING = 10  # trying to join two melds takes about as long as so many moves
_VISITS = 1500


class _TooManyWays(Exception):
    pass


def splits(cards: Cards, rules: Rules) -> Iterator[list[Meld]]:
    """The different splits that meld the most cards, from the most points down; none if the cards hold no meld.

    Where dozens of cards have too much to do with each other for that, there is one split, the best that was found.
    """
    found = False
    try:
        for split in _every_split(cards, rules):
            found = True
            yield split
    except _TooManyWays:
        if not found:
            yield _one_split(cards, rules)


def richest_split(cards: Cards, rules: Rules) -> list[Meld]:
    """The split with the most points, however few cards it melds; none where `splits` would have to guess."""
    try:
        return next(_every_split(cards, rules, per_card=1, per_point=CARD), [])
    except _TooManyWays:
        return []


def _one_split(cards: Cards, rules: Rules) -> list[Meld]:
    alone = Round(replace(rules, final_discard=False), b"", 0, (cards,), (), (), (), (True,), (True,), 0)
    options = distinct(new_melds(cards, cards.count(JOKER), rules))
    plan = cheapest(alone, options, Goal(Effort(_VISITS), 0), Plan(cost_of(cards, rules)))
    return joined((option.meld for option in plan.options if option.meld), rules)


def _every_split(cards: Cards, rules: Rules, per_card: int = CARD, per_point: int = 1) -> Iterator[list[Meld]]:
    naturals = [card for card in cards if card != JOKER]
    order = sorted(set(naturals), key=UNIT.__getitem__)
    guards = GUARD * tally(order)
    branches: dict[int, list[_Move]] = {UNIT[card]: [] for card in order}
    for option in new_melds(cards, cards.count(JOKER), rules):
        gain = per_card * (len(option.naturals) + option.jokers) + per_point * option.worth
        branches[min(map(UNIT.__getitem__, option.naturals))].append((option.takes, option.jokers, gain, option.meld))

    tried = 0

    def moves(left: int, jokers: int) -> Iterator[_Move]:
        """The first card that is left goes into a meld, or stays out."""
        nonlocal tried
        first = next(unit for unit in branches if left & COUNT * unit)
        tried += len(branches) + len(branches[first])
        if tried > _MOST_MOVES and len(cards) > ALWAYS_EXACT:
            raise _TooManyWays
        for takes, wild, gain, meld in branches[first]:
            if wild <= jokers and (left - takes) & guards == guards:
                yield left - takes, jokers - wild, gain, meld
        yield left & ~(COUNT * first), jokers, 0, None

    @cache
    def most(left: int, jokers: int) -> int:
        return 0 if left == guards else max(gain + most(rest, spare) for rest, spare, gain, _ in moves(left, jokers))

    start = guards + tally(naturals), cards.count(JOKER)
    least = most(*start) // CARD * CARD
    seen: set[tuple[Cards, ...]] = set()
    # Best first. The newest goes first among equals, so that one split is finished before the next is begun.
    newest = count(0, -1)
    waiting: list[tuple[int, int, tuple[int, int], int, tuple[Meld, ...]]] = [(0, 0, start, 0, ())] if least else []
    while waiting:
        _, _, state, gained, melds = heappop(waiting)
        if state[0] == guards:
            whole = joined(melds, rules)
            tried += _JOINING * len(melds) ** 2
            if (key := tuple(sorted(meld.cards + meld.stands_for for meld in whole))) not in seen:
                seen.add(key)
                yield whole
            continue
        for rest, spare, gain, meld in moves(*state):
            if (total := gained + gain + most(rest, spare)) >= least:
                heappush(
                    waiting, (-total, next(newest), (rest, spare), gained + gain, (*melds, meld) if meld else melds)
                )
