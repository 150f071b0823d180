"""What a seat remembers of the round: which cards can still come, and the clues to what each other seat collects."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rummy_bots.games.contract.reach import beside, ranks_of, two_from
from rummy_bots.network import Features
from rummy_bots.trail import followed
from rummy_engine import JOKER, Card, Event, View
from rummy_engine.core.meld import cards_of
from rummy_engine.games.contract import frames
from rummy_engine.games.contract.frames import BIT, RANK_OF
from rummy_engine.games.contract.rules import cards_needed
from rummy_engine.parts.events import Discarded, Drew, Melded, Took

_LATELY = 3  # turns
_BEFORE_ANY_DISCARD = 12  # points


class Rival(NamedTuple):
    """A seat that has yet to open."""

    facts: Features
    signs: tuple[int, ...]  # sets of cards: being in one makes a card more likely to be wanted, or less
    last_discard: int  # its points


class Memory:
    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self.view, rules = view, view.rules
        contract: str = view.public.contract
        self.sets, self.runs, self.needed = contract.count("S"), contract.count("R"), cards_needed(contract)
        trail = followed(view, events)
        self.taken = trail.held
        self.thrown: list[list[Card]] = [[] for _ in view.seats]
        self.just_opened: set[int] = set()
        for event in events:
            if type(event) is Discarded:
                self.thrown[event.seat].append(event.card)
            elif type(event) is Melded:
                self.just_opened.add(event.seat)
            elif type(event) is Drew or type(event) is Took:
                self.just_opened.discard(event.seat)
        seen = [*trail.pile, *(card for hand in trail.held for card in hand), *cards_of(view.melds)]
        self._gone, self._buried, self._decks = frames.held(seen), _mask(trail.pile[:-1]), rules.decks
        self.unseen = max(len(rules.pack) - len(seen), 0) + 1
        self.jokers = max(rules.jokers * rules.decks - seen.count(JOKER), 0)
        others = (seat for seat, each in enumerate(view.seats) if seat != view.you and not each.opened)
        self.rivals = {seat: self._rival(seat) for seat in others}

    def live(self, cards: int) -> int:
        """How many of these may yet be drawn."""
        return cards.bit_count() * self._decks - frames.count(self._gone, cards)

    def claims_left(self, seat: int) -> int:
        """Those that are of any use."""
        table = self.view.public
        return table.claims_left[seat] if table.claims_left and not table.whole_hand and not self.opened(seat) else 0

    def opened(self, seat: int) -> bool:
        return self.view.seats[seat].opened

    def points_thrown(self, seat: int, ago: int = 1) -> int:
        """Of its last discard, or an earlier one. Whoever throws a cheap card has no dear one to spare."""
        thrown = self.thrown[seat]
        return min(self.view.rules.penalty(thrown[-ago]), 15) if len(thrown) >= ago else _BEFORE_ANY_DISCARD

    def clues(self, card: Card) -> dict[int, Features]:
        """For each seat that has yet to open, what tells whether this natural card is of use to it."""
        bit, points, sets, runs = BIT[card], min(self.view.rules.penalty(card), 15), self.sets > 0, self.runs > 0
        own = (
            points,
            card[0] == "A",
            sets * self.live(RANK_OF[card]),
            runs * self.live(bit),
            runs * self.live(beside(bit)),
            runs * self.live(two_from(bit)),
        )
        return {
            seat: (*[bit & sign != 0 for sign in rival.signs], points > rival.last_discard, *own, *rival.facts)
            for seat, rival in self.rivals.items()
        }

    def _rival(self, seat: int) -> Rival:
        view, seats = self.view, len(self.thrown)
        offering = [each for each in range(seats) if each != seat] if self.claims_left(seat) else [(seat - 1) % seats]
        taken = _mask(self.taken[seat])
        shown = (
            taken,
            _mask(self.thrown[seat]),
            _mask(self.thrown[seat][-_LATELY:]),
            _mask(card for each in offering for card in self.thrown[each]) & self._buried,
            _mask(card for each in offering for card in self.thrown[each][-_LATELY:]) & self._buried,
        )
        in_sets, in_runs = (shown if melds else (0,) * len(shown) for melds in (self.sets, self.runs))
        signs = (*map(ranks_of, in_sets), *in_runs, *map(beside, in_runs), *map(two_from, in_runs[:3]))
        facts = (
            self.sets,
            self.runs,
            self.sets > 0,
            self.runs > 0,
            view.public.whole_hand,
            min(len(self.thrown[seat]), 10),
            view.seats[seat].cards - self.needed,
            len(self.taken[seat]),
            self.points_thrown(seat),
            self.points_thrown(seat, 2),
        )
        return Rival(facts, signs, self.points_thrown(seat))


def _mask(cards: Iterable[Card]) -> int:
    return sum({BIT[card] for card in cards if card != JOKER})
