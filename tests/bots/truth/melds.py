"""Melds and points by the rule book, written out plainly and apart from the engine and the bots."""

from itertools import combinations

JOKER = "JK"
NATURALS = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
LADDERS = {"low": "A23456789TJQK", "low_or_high": "A23456789TJQKA", "around": "A23456789TJQKA23456789TJQ"}


def ranks_of_run(cards, rules):
    """The ranks that these cards are as a run in this order, or None."""
    ladder, naturals = LADDERS[rules.ace], [card for card in cards if card != JOKER]
    if len({card[1] for card in naturals}) == 1 and len(cards) <= 13:
        for start in range(len(ladder) - len(cards) + 1):
            ranks = ladder[start : start + len(cards)]
            if all(card == JOKER or card[0] == rank for card, rank in zip(cards, ranks, strict=True)):
                return ranks
    return None


def is_set(cards):
    naturals = [card for card in cards if card != JOKER]
    return len(cards) <= 4 and len({card[0] for card in naturals}) == 1 and len(set(naturals)) == len(naturals)


def is_meld(cards, rules):
    """In this order, with at least two natural cards. How many jokers a house allows is not looked at."""
    return len(cards) >= 3 and len(naturals(cards)) >= 2 and bool(is_set(cards) or ranks_of_run(cards, rules))


def is_three(first, second, third, rules):
    """Whether three cards make a meld in some order."""
    naturals = [card for card in (first, second, third) if card != JOKER]
    if len(set(naturals)) < max(len(naturals), 2):
        return False
    if len({card[0] for card in naturals}) == 1:
        return True
    ladder = LADDERS[rules.ace]
    rows = (ladder[start : start + 3] for start in range(len(ladder) - 2))
    return len({card[1] for card in naturals}) == 1 and any(all(card[0] in row for card in naturals) for row in rows)


def naturals(cards):
    return [card for card in cards if card != JOKER]


def completes(card, cards, rules):
    """Whether the card makes a meld with two of these."""
    near = [other for other in cards if JOKER in (card, other) or other[0] == card[0] or other[1] == card[1]]
    return any(is_three(card, *pair, rules) for pair in combinations(near, 2))


def are_partners(card, other, rules):
    return is_three(card, other, JOKER, rules)


def loose(hand, rules):
    return [card for card in naturals(hand) if not completes(card, naturals(hand), rules)]


def extends(card, meld, rules):
    return is_meld((card, *meld), rules) or is_meld((*meld, card), rules)


def frees_joker(card, meld, rules):
    if JOKER not in meld:
        return False
    if is_set(meld):
        enough = rules.set_swap == "either_suit" or len(naturals(meld)) == 3
        return enough and is_set((*naturals(meld), card))
    return any(is_meld((*meld[:at], card, *meld[at + 1 :]), rules) for at in range(len(meld)) if meld[at] == JOKER)


def fits(card, melds, rules):
    """Whether a natural card can go on one of the melds."""
    return any(extends(card, meld.cards, rules) or frees_joker(card, meld.cards, rules) for meld in melds)


def opening_points(meld, rules):
    ranks = naturals(meld)[0][0] * len(meld) if is_set(meld) else ranks_of_run(meld, rules)
    points = sum(11 if rank == "A" else 10 if rank in "TJQK" else int(rank) for rank in ranks)
    return points - 10 if ranks[:2] == "A2" else points


def penalty(cards, rules):
    special = dict.fromkeys("TJQK", 10) | {"A": rules.ace_penalty}
    return sum(rules.joker_penalty if card == JOKER else special.get(card[0]) or int(card[0]) for card in cards)
