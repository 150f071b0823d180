"""A Rommé player that takes microseconds, where a bot would cost more than the server being measured.

It opens, melds, lays off and goes out, so that tables fill as they do in real play. It never melds or swaps a joker.
"""

from msgspec import Struct, msgpack

RANKS = "23456789TJQKA"
POINTS = {rank: min(place + 2, 10) for place, rank in enumerate(RANKS)} | {"A": 11}
RUNS = {rank + suit: [higher + suit for higher in RANKS[place:]] for place, rank in enumerate(RANKS) for suit in "CDHS"}
SETS = {card: [card[0] + suit for suit in "CDHS"] for card in RUNS}
PARTNERS = {
    card: frozenset(other for other in RUNS if other in SETS[card] + RUNS[card][:2] or card in RUNS[other][:2]) - {card}
    for card in RUNS
} | {"JK": frozenset(RUNS)}


class Turn(Struct):
    phase: str
    hand: list[str]
    needed: int
    legal: list[dict]


decode_turn = msgpack.Decoder(Turn).decode


def choose(view):
    """The next action for this encoded view."""
    turn = decode_turn(view)
    if turn.phase == "draw":
        return {"type": "draw", "from": "stock"}
    melds = plain_melds(turn.hand)
    if melds and sum(POINTS[card[0]] for meld in melds for card in meld) >= turn.needed:
        return {"type": "meld", "melds": melds}
    for action in turn.legal:
        if action["type"] == "lay_off":
            return action
    held = set(turn.hand)
    return {"type": "discard", "card": min(turn.hand, key=lambda card: len(PARTNERS[card] & held))}


def plain_melds(hand):
    left = set(hand) - {"JK"}
    melds = []
    for card in sorted(left, key=lambda card: -len(RUNS[card])):
        if card not in left:
            continue
        run = []
        for higher in RUNS[card]:
            if higher not in left:
                break
            run.append(higher)
        meld = run if len(run) >= 3 else [twin for twin in SETS[card] if twin in left]
        if len(meld) >= 3:
            melds.append(meld)
            left.difference_update(meld)
    return melds
