"""Positions of Räuber-Rommé with many melds on the table."""

from msgspec.structs import replace

from rummy_engine.core.cards import JOKER, SUITS, card_of, without
from rummy_engine.parts.melds import as_written
from rummy_engine.position import Position, set_up
from rummy_engine.switches import write_rules


def full_table(rng, rules, table, hand, opened=True):
    """Seat 0 with so many random cards, before random melds of at least so many."""
    pack, melds = rules.pack, []
    while sum(map(len, melds)) < table:
        for _ in range(2000):
            rank, suit, length = rng.randrange(13), rng.choice(SUITS), rng.choice((3, 3, 4, 5))
            run = [card_of(rank + i, suit) for i in range(length)]
            faces = rng.choice((run, [card_of(rank, each) for each in rng.sample(SUITS, min(length, 4))]))
            cards = tuple(face if face in pack and rng.random() > 0.03 else JOKER for face in faces)
            if cards.count(JOKER) <= pack.count(JOKER) and as_written(cards, rules):
                melds.append(list(cards))
                pack = without(pack, cards)
                break
        else:
            pack, melds = rules.pack, []
    hands = [rng.sample(pack, min(hand, len(pack))), []]
    return set_up(Position(hands, write_rules(rules), melds, [0] if opened else [])).round


def as_raeuber(round):
    """One of `chance.crowded_round`, whose rules are Räuber-Rommé's."""
    melds = [list(meld.cards) for meld in round.melds]
    staged = set_up(Position([list(round.hand), []], write_rules(round.rules), melds)).round
    return replace(staged, opened=round.opened)
