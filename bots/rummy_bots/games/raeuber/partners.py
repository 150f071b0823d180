"""What a card has to do with others: the pairs of cards with which it would make a meld of three."""

from collections.abc import Container
from functools import lru_cache

from rummy_engine import JOKER, Card
from rummy_engine.core.cards import Cards
from rummy_engine.core.rules import Rules
from rummy_engine.games.raeuber.solver.cores import BIT, cores_by_card
from rummy_engine.parts.melds import SHORTEST


@lru_cache(maxsize=1024)
def partners(card: Card, rules: Rules) -> tuple[Cards, ...]:
    cores = () if card == JOKER else cores_by_card(rules)[BIT[card]]
    threes = (core.cards for core in cores if not core.jokers and len(core.cards) == SHORTEST)
    return tuple(tuple(other for other in cards if other != card) for cards in threes)


def makes_meld(card: Card, others: Container[Card], rules: Rules) -> bool:
    return any(one in others and two in others for one, two in partners(card, rules))


def outs(card: Card, others: Container[Card], rules: Rules) -> set[Card]:
    """The cards that would make a meld of this one and one of the others."""
    return {needed for pair in partners(card, rules) for held, needed in (pair, pair[::-1]) if held in others}
