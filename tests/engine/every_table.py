"""A plain search through every table that some cards can make, to hold the rearranging solver to."""

from collections import Counter
from functools import cache
from itertools import combinations

from rummy_engine.core.cards import JOKER, SUITS, card_of, without
from rummy_engine.parts.melds import as_written


def every_meld(cards, rules):
    """Of any length, with the jokers in any place."""
    jokers, written = cards.count(JOKER), set()
    sets = [
        [card_of(rank, suit) for suit in suits]
        for rank in range(13)
        for n in (3, 4)
        for suits in combinations(SUITS, n)
    ]
    runs = [[card_of(rank + i, suit) for i in range(n)] for rank in range(13) for suit in SUITS for n in range(3, 14)]
    for faces in sets + runs:
        held = [face for face in faces if face in cards]
        for wild in range(jokers - (len(faces) - len(held)) + 1):
            for gone in combinations(held, wild):
                written.add(tuple(face if face in held and face not in gone else JOKER for face in faces))
    return [meld for each in sorted(written) if (meld := as_written(each, rules))]


def every_opening(cards, rules):
    """The cards of each, some of them more than once."""
    melds = every_meld(cards, rules)

    def grown(start, laid, points):
        if laid and points >= rules.opening:
            yield laid
            return
        for at, meld in enumerate(melds[start:], start):
            if laid + Counter(meld.cards) <= Counter(cards):
                yield from grown(at, laid + Counter(meld.cards), points + rules.points(meld))

    return grown(0, Counter(), 0)


def least_left(round):
    """The fewest cards that the seat on turn can be left with, and then the fewest points."""
    rules, table = round.rules, tuple(card for meld in round.melds for card in meld.cards)
    melds = {tuple(sorted(meld.cards)) for meld in every_meld(table + round.hand, rules)}

    @cache
    def can_lie(cards):
        first = next((card for card in cards if card != JOKER), None)
        fitting = (meld for meld in melds if first in meld and all(meld.count(c) <= cards.count(c) for c in meld))
        return not cards or any(can_lie(without(cards, meld)) for meld in fitting)

    openings = [Counter()] if round.opened[round.turn] else list(every_opening(round.hand, rules))
    kept = {each for n in range(len(round.hand)) for each in combinations(sorted(round.hand), n)}
    for left in sorted(kept, key=lambda left: (len(left), rules.penalties(left))):
        laid = without(round.hand, left)
        if any(opening <= Counter(laid) for opening in openings) and can_lie(tuple(sorted(table + laid))):
            return len(left), rules.penalties(left)
    return len(round.hand), rules.penalties(round.hand)
