"""What is so about a hand. Unlike the expert's features these are exact, since the coach states them."""

from rummy_bots.games.romme.expert.options import Judge
from rummy_bots.games.romme.shapes import ends_of, shapes_of
from rummy_bots.masks import BIT, NATURAL, WILD, bag_of, mask_of
from rummy_engine import JOKER, Card
from rummy_engine.core.cards import RANK, Cards, card_of
from rummy_engine.core.meld import cards_of
from rummy_engine.core.round import Round
from rummy_engine.core.rules import Rules
from rummy_engine.games.romme.rules import RommeRules
from rummy_engine.parts.melds import LONGEST_RUN, SHORTEST, as_written


def hidden(judge: Judge, cards: int) -> int:
    """How many copies of the cards in this mask are in the stock or in other hands."""
    view = judge.view
    shown = bag_of(view.hand + cards_of(view.melds))
    return bag_of(view.rules.pack).among(cards) - shown.among(cards) - judge.memory.buried.among(cards)


def meld_with(card: Card, hand: Cards, rules: Rules) -> Cards:
    """The longest meld that a natural card makes with natural cards of the hand; empty if there is none."""
    held = {card, *hand} - {JOKER}
    runs = (
        tuple(card_of(RANK[card] - place + step, card[1]) for step in range(length))
        for length in range(SHORTEST, LONGEST_RUN + 1)
        for place in range(length)
    )
    same_rank = tuple(sorted(other for other in held if RANK[other] == RANK[card]))
    melds = [cards for cards in (same_rank, *runs) if held.issuperset(cards) and as_written(cards, rules)]
    return max(melds, key=len, default=())


def loose(hand: Cards, rules: Rules) -> Cards:
    """The natural cards that are in no meld of the hand's natural cards."""
    melded = WILD | completing(hand, rules)
    return tuple(card for card in hand if not BIT[card] & melded)


def completing(cards: Cards, rules: Rules) -> int:
    """The cards that make a meld with two natural ones of these."""
    naturals = mask_of(cards) & NATURAL
    shapes = shapes_of(rules)
    return shapes.outs(naturals) | (WILD if shapes.partners(naturals) & naturals else 0)


def partners(card: Card, hand: Cards, rules: Rules) -> Cards:
    """The cards of the hand that are two thirds of a meld together with this one."""
    near = shapes_of(rules).partners(BIT[card] & NATURAL)
    return tuple(other for other in hand if BIT[other] & near)


def outs(card: Card, hand: Cards, rules: Rules) -> int:
    """The cards that make a meld with this one and one of its partners."""
    others = mask_of(partners(card, hand, rules))
    return shapes_of(rules).between(BIT[card], others) | WILD if others else 0


def fitting(round: Round) -> int:
    """The natural cards that a meld on the table takes, as a lay-off or for its joker."""
    return ends_of(round.melds, round.rules).cards


def flat_penalty(round: Round, seat: int) -> int | None:
    """What the seat would pay in place of its hand if the round ended now, if that is how it would pay."""
    assert isinstance(round.rules, RommeRules)
    return None if round.opened[seat] else round.rules.unopened_penalty
