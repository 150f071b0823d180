"""A hand, the pile and what is known of the others, as the numbers from which the expert's network judges them."""

from collections.abc import Sequence

from rummy_bots.masks import BIT, NATURAL, above, below, mask_of, other_suits
from rummy_bots.network import Features
from rummy_engine import JOKER, Card, Event, View
from rummy_engine.core.cards import DECK, Cards, surplus
from rummy_engine.core.meld import Meld, cards_of
from rummy_engine.games.rum500.rules import RUM500
from rummy_engine.parts.events import Discarded, LaidOff, Melded, Took, Undid
from rummy_engine.parts.melds import fits

_ACES = mask_of(card for card in DECK if card[0] == "A")
# A card's value is the sum of those of these powers of two whose set it is in.
_ONES, _TWOS, _FOURS, _EIGHTS = (mask_of(card for card in DECK if RUM500.penalty(card) & bit) for bit in (1, 2, 4, 8))


def value(cards: int) -> int:
    low = (cards & _ONES).bit_count() + 2 * (cards & _TWOS).bit_count()
    return low + 4 * (cards & _FOURS).bit_count() + 8 * (cards & _EIGHTS).bit_count()


def completing(cards: int) -> int:
    """The cards that make a meld with two of these natural cards. An ace is never the middle of a run."""
    up, down = above(cards), below(cards)
    a, b, c = other_suits(cards)
    return up & down & ~_ACES | above(up & cards & ~_ACES) | below(down & cards & ~_ACES) | a & (b | c) | b & c


def near(cards: int) -> int:
    """The cards that make a meld with one of these and a joker."""
    up, down = above(cards), below(cards)
    a, b, c = other_suits(cards)
    return up | down | above(up & ~_ACES) | below(down & ~_ACES) | a | b | c


def known_hands(view: View, events: Sequence[Event]) -> list[Cards]:
    """For each other seat, the cards that it took from the pile and still has."""
    hands: list[Cards] = [() for _ in view.seats]
    for event in events:
        if isinstance(event, Took):
            hands[event.seat] += event.cards or (event.card,)
        elif isinstance(event, Discarded | LaidOff) and event.card in hands[event.seat]:
            hands[event.seat] = surplus(hands[event.seat], (event.card,))
        elif isinstance(event, Melded) and hands[event.seat]:
            hands[event.seat] = surplus(hands[event.seat], sum(event.melds, ()))
        elif isinstance(event, Undid):
            hands[event.seat] = surplus(hands[event.seat], event.lost) + event.gained
    hands[view.you] = ()
    return hands


class Situation:
    """All that does not depend on what the seat does in this turn."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._rules = view.rules
        hands = known_hands(view, events)
        seats = len(hands)
        order = [(view.you + step) % seats for step in range(1, seats)]
        self._known = [mask_of(hands[seat]) & NATURAL for seat in order]
        seen = [*view.hand, *(view.discard.cards or ()), *sum(hands, ()), *cards_of(view.melds)]
        gone = seen if view.rules.decks == 1 else surplus(tuple(seen), DECK)
        self._unseen = NATURAL & ~mask_of(gone)
        unseen = max(len(view.rules.pack) - len(seen), 1)
        sizes = [view.seats[seat].cards for seat in order]
        self._per_card = view.rules.decks**0.5 / unseen
        self._in_a_hand = min(max(sum(sizes) - sum(map(len, hands)), 0) / unseen, 1)
        self._context = (
            min(*sizes, 8),
            min(*sizes, 3),
            min(sizes) == 1,
            min(sizes[0], 12),
            sum(sizes) / len(sizes),
            sum(map(value, self._known)) / len(sizes),
            min(view.stock, 32),
            min(view.stock, seats) / seats,
            1 / seats,
            max(view.rules.pack.count(JOKER) - seen.count(JOKER), 0) / unseen,
            self._in_a_hand,
        )

    def fitting(self, melds: Sequence[Meld]) -> int:
        """The natural cards that can be laid off."""
        return mask_of(card for meld in melds for card in fits(meld, self._rules).lay_offs) & NATURAL

    def features(self, hand: Cards, pile: Cards, fitting: int, discard: Card | None, *, over: bool = False) -> Features:
        """Of holding this hand after the discard, which tops the pile; with none, before a draw from the stock."""
        if over:
            pile, discard = (), None
        own, jokers, unseen = mask_of(hand) & NATURAL, hand.count(JOKER), self._unseen
        wanted, partners = completing(own), near(own)
        lone = own & ~partners & ~fitting
        return (
            min(len(hand), 20),
            min(len(hand), 4),
            len(hand) == 1,
            self._rules.penalties(hand),
            jokers,
            bool(jokers and own & partners),
            (wanted & unseen).bit_count() * self._per_card,
            value(wanted & unseen) * self._per_card,
            (fitting & unseen).bit_count() * self._per_card,
            (partners & unseen).bit_count() * self._per_card,
            value(own & near(fitting) & (above(fitting & unseen) | below(fitting & unseen))),
            value(own & (wanted | fitting)),
            (own & ~(wanted | fitting)).bit_count(),
            value(own & partners & near(wanted & unseen)),
            lone.bit_count(),
            value(lone),
            *self._pile(pile, own, jokers, fitting),
            *self._discard(BIT[discard] & NATURAL if discard else 0, mask_of(pile[1:]) & NATURAL, fitting),
            *self._context,
            discard is None and not over,
            over,
        )

    def _pile(self, pile: Cards, own: int, jokers: int, fitting: int) -> Features:
        """What the pile holds for this seat, for the others, and for anyone."""
        cards = mask_of(pile) & NATURAL
        anyones = cards & (fitting | completing(cards))
        mine = cards & (completing(own | cards) | (near(own | cards) if jokers else 0)) & ~anyones
        theirs = 0
        for known in self._known:
            theirs |= cards & completing(known | cards)
        reach = max((depth for depth, card in enumerate(pile, 1) if BIT[card] & mine), default=0)
        return (
            min(len(pile), 20),
            pile.count(JOKER),
            value(anyones),
            value(mine),
            bool(mine),
            min(reach, 15),
            value(own & near(mine)),
            value(theirs & ~anyones),
            value(completing(cards) & self._unseen) * self._in_a_hand,
            (completing(own | cards) & self._unseen).bit_count() * self._per_card,
        )

    def _discard(self, card: int, under: int, fitting: int) -> Features:
        """How the others could use it."""
        partners = near(card)
        return (
            value(card),
            bool(card & (fitting | completing(under))),
            bool(card & completing(under | self._known[0])),
            any(card & completing(under | known) for known in self._known[1:]),
            (partners & self._unseen).bit_count() * self._in_a_hand,
            (partners & under).bit_count(),
        )
