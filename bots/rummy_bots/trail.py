"""Follows the cards through a round's public events, in a game that shows only the top discard."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy_bots.masks import BIT
from rummy_engine import JOKER, Card, Event, View
from rummy_engine.events import Dealt
from rummy_engine.parts.claims import ClaimWon
from rummy_engine.parts.events import Discarded, Drew, LaidOff, Melded, Rebuilt, Returned, Swapped, Took, Undid


class Trail(NamedTuple):
    pile: list[Card]
    held: list[list[Card]]
    """For each seat, the cards that it was seen to take and still holds."""
    spurned: list[int]
    """For each seat, the cards that it threw away or left lying."""
    waiting: list[int]
    """For each seat, its turns since it last laid a card."""
    takes: list[int]
    """For each seat, its turns in a row that began with the discard pile."""


def followed(view: View, events: Sequence[Event]) -> Trail:
    """Events that begin late, or are missing, only make it know less."""
    pile: list[Card] = []
    held: list[list[Card]] = [[] for _ in view.seats]
    spurned, waiting, takes = ([0] * len(view.seats) for _ in range(3))
    for event in events:
        if type(event) is Discarded:
            pile.append(event.card)
            _forget(held[event.seat], event.card)
            spurned[event.seat] |= BIT[event.card]
            waiting[event.seat] += 1
        elif type(event) is Drew:
            spurned[event.seat] |= BIT[pile[-1]] if pile else 0
            takes[event.seat] = 0
        elif type(event) is Took:
            del pile[-1:]
            held[event.seat].append(event.card)
            takes[event.seat] += 1
        elif type(event) is ClaimWon:
            del pile[-1:]
            held[event.seat].append(event.card)
        elif type(event) is Melded:
            _forget(held[event.seat], *(card for meld in event.melds for card in meld))
            waiting[event.seat] = 0
        elif type(event) is LaidOff or type(event) is Swapped:
            _forget(held[event.seat], event.card)
            waiting[event.seat] = 0
        elif type(event) is Returned:
            held[event.seat].append(event.card)
        elif type(event) is Undid:
            held[event.seat] += [card for card in event.gained if card != JOKER]
            _forget(held[event.seat], *event.lost)
            if not event.gained:
                pile += event.lost
                takes[event.seat] -= 1
        elif type(event) is Rebuilt:
            del pile[:-1]
        elif type(event) is Dealt:
            pile = [event.top] if event.top else []
    if not pile and view.discard.top:
        pile = [view.discard.top]
    held[view.you] = list(view.hand)
    return Trail(pile, held, spurned, waiting, takes)


def _forget(known: list[Card], *cards: Card) -> None:
    for card in cards:
        if card in known:
            known.remove(card)
