"""What an attentive player knows from a round's public events."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy_bots.masks import NATURAL, Bag, bag_of
from rummy_bots.trail import followed
from rummy_engine import Card, Event, View
from rummy_engine.core.meld import cards_of


class Memory(NamedTuple):
    """The last four are the `Trail`'s."""

    live: Bag
    """The cards that may still come from the stock."""
    buried: Bag
    """The discard pile."""
    held: list[list[Card]]
    spurned: list[int]
    waiting: list[int]
    takes: list[int]


def remember(view: View, events: Sequence[Event]) -> Memory:
    pile, held, spurned, waiting, takes = followed(view, events)
    seen = bag_of((*pile, *(card for hand in held for card in hand), *cards_of(view.melds)))
    once, twice = (seen.twice, seen.once) if view.rules.decks == 2 else (seen.once, NATURAL)
    live = Bag(NATURAL ^ once, NATURAL ^ twice, max(view.rules.jokers - seen.jokers, 0))
    return Memory(live, bag_of(pile), held, spurned, waiting, takes)
