"""Cards: their names, as written by programs and as typed by people."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NewType

Card = NewType("Card", str)
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JOKER = Card("JK")
ACE = 1

DECK: Cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
RANK: dict[Card, int] = {card: RANKS.index(card[0]) + 1 for card in DECK}
"""Each natural card's rank, from the ace's 1 to the king's 13."""

_BY_PLACE = {(RANK[card], card[1]): card for card in DECK}
_BY_NAME: dict[str, Card] = {card: card for card in (*DECK, JOKER)} | {"JOKER": JOKER, "🃏": JOKER}
_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
# U+FE0F is what a phone's keyboard puts after a suit symbol.
_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0f")


def card_of(rank: int, suit: str) -> Card:
    """The card of this suit and rank. Ranks go round, so 14 is the ace again."""
    return _BY_PLACE[(rank - 1) % 13 + 1, suit]


def parse_card(text: str) -> Card:
    """Reads `TH`, `th`, `10h`, `10♥` or `♥10`; anything else is a ValueError."""
    if card := _BY_NAME.get(text):
        return card
    typed = text.strip().upper()
    name = typed.translate(_LETTERS).replace("10", "T")
    if typed[:1] != name[:1] and name[:1] in SUITS:
        name = name[1:] + name[:1]
    if card := _BY_NAME.get(name):
        return card
    raise ValueError(f"{text[:20]!r} is not a card: write a rank and a suit, such as 10H, QS or 7♦, or JK for a joker")


def parse_cards(text: str) -> Cards:
    """Reads cards that are separated by spaces, commas or semicolons."""
    return tuple(parse_card(word) for word in re.split(r"[\s,;]+", text) if word)


def pretty(card: Card) -> str:
    """A card as people read it: `10♥`. What is no card is quoted, so that a refusal can name it."""
    if card in RANK:
        return card[0].replace("T", "10") + _SYMBOLS[card[1]]
    return "Joker" if card == JOKER else repr(card[:20])


def shown(cards: Iterable[Card]) -> str:
    return " ".join(map(pretty, cards)) or "nothing"


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    """`cards` less one copy for each of `gone`; a ValueError if one is missing."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def surplus(cards: Cards, others: Cards) -> Cards:
    """The cards beyond `others`, sorted so that their order tells nothing about a hand."""
    return tuple(sorted((Counter(cards) - Counter(others)).elements()))
