"""How cards that are pushed together come to lie, and why they make no meld if they do not."""

from typing import Literal

from rummy_engine.core.cards import ACE, JOKER, RANK, SUITS, Card, Cards, card_of
from rummy_engine.core.meld import End, Meld
from rummy_engine.core.rules import Rules
from rummy_engine.parts.melds import LONGEST_RUN, SHORTEST, as_written, longest_run, readings

Fault = Literal["mixed", "twice", "gap", "short", "long", "jokers"]


def placed(lying: Cards, added: Cards, rules: Rules, end: End | None = None) -> Cards:
    """Both in the order of a meld, or as near to one as they come. A joker with a choice goes to that `end`."""
    cards = (*added, *lying) if end == "low" else (*lying, *added)
    if as_written(cards, rules):
        return cards
    if runs := readings(cards, rules):
        # Jokers keep their meaning where they can.
        return max(runs if end == "low" else runs[::-1], key=lambda run: _holds(run, lying)).cards
    return _lined_up(cards, rules) if _of_one_suit(cards) else cards


def fault_of(cards: Cards, rules: Rules) -> Fault:
    """What chiefly keeps these cards from being a meld."""
    naturals = [card for card in cards if card != JOKER]
    of_one_rank = len({RANK[card] for card in naturals}) <= 1
    if not (of_one_rank or _of_one_suit(cards)):
        return "mixed"
    if len(set(naturals)) < len(naturals):
        return "twice"
    if not of_one_rank and len(_span(naturals, rules)) > len(cards):
        return "gap"
    if len(cards) < SHORTEST:
        return "short"
    return "long" if len(cards) > (len(SUITS) if of_one_rank and len(naturals) > 1 else LONGEST_RUN) else "jokers"


def _holds(run: Meld, part: Cards) -> bool:
    return any(run.cards[start : start + len(part)] == part for start in range(len(run.cards)))


def _of_one_suit(cards: Cards) -> bool:
    return len({card[1] for card in cards if card != JOKER}) == 1


def _span(naturals: list[Card], rules: Rules) -> Cards:
    """The shortest run that has all these cards of one suit."""
    spans = []
    for first in range(ACE, LONGEST_RUN + 1):
        length = max((RANK[card] - first) % LONGEST_RUN for card in naturals) + 1
        if length <= longest_run(first, rules):
            spans.append((length, first))
    length, first = min(spans)
    return tuple(card_of(first + place, naturals[0][1]) for place in range(length))


def _lined_up(cards: Cards, rules: Rules) -> Cards:
    """Low to high, with jokers in the gaps."""
    naturals = [card for card in cards if card != JOKER]
    jokers = len(cards) - len(naturals)
    line: list[Card] = []
    for card in _span(naturals, rules):
        if card in naturals:
            line += [card] * naturals.count(card)
        elif jokers:
            line.append(JOKER)
            jokers -= 1
    return (*line, *(JOKER,) * jokers)
