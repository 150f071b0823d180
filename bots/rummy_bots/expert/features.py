"""A position as the numbers that the estimate reads, each scaled to about 0 to 1. Changing one means training anew."""

from functools import cache

from rummy_bots.arrangements import arrangements
from rummy_bots.expert.estimate import Features
from rummy_bots.expert.prospects import WORTH, Prospects, prospects
from rummy_bots.masks import BIT, NATURAL, WILD, Bag, above, bag_of, below, mask_of, other_suits
from rummy_bots.memory import Memory
from rummy_bots.shapes import ends_of, shapes_of
from rummy_engine import JOKER, Card, View
from rummy_engine.cards import DECK
from rummy_engine.endings import may_rebuild
from rummy_engine.round import Round
from rummy_engine.rules import Rules

_HIGH, _MIDDLING = WORTH[8], WORTH[5]


def surroundings(view: View, round: Round, memory: Memory) -> Features:
    """What no choice in this turn changes: the rules, the time, and how far the others are."""
    rules, seats = view.rules, len(view.seats)
    rivals = [(view.you + step) % seats for step in range(1, seats)]
    cards = [view.seats[seat].cards for seat in rivals]
    ending = max(1 - view.stock / seats / 6, 0)
    return (
        rules.doubling == "one_turn",
        rules.doubling == "no_discard",
        rules.opening / 40,
        rules.lay_off_unopened,
        rules.final_discard,
        rules.decks - 1,
        rules.jokers / 6,
        rules.take_discard == "free",
        1 / len(rivals),
        min(view.turns / seats / 15, 2),
        ending if may_rebuild(round) else 0,
        0 if may_rebuild(round) else ending,
        sum(view.seats[seat].opened for seat in rivals) / len(rivals),
        sum(cards) / len(rivals) / 10,
        min(cards) / 10,
        1 / cards[0],
        cards.count(1),
        cards.count(2),
        cards.count(3),
        sum(3 < count < 7 for count in cards),
        sum(len(memory.held[seat]) for seat in rivals if not view.seats[seat].opened) / 4,
        min(min(memory.waiting[seat], 8) if count < 5 else 8 for seat, count in zip(rivals, cards, strict=True)) / 8,
        memory.live.jokers / 4,
    )


class Outlook:
    """The hand and the table after some cards have been laid, to be judged with one discard after another."""

    def __init__(self, view: View, round: Round, memory: Memory) -> None:
        self._rules, self._memory, self._shapes = view.rules, memory, shapes_of(view.rules)
        self.cards = len(round.hand)
        self._bag = bag_of(round.hand)
        self._penalty = view.rules.penalties(round.hand)
        self._unseen = max(memory.live.among(NATURAL | WILD), 1)
        self._table = table = ends_of(round.melds, view.rules)
        self._takes = table.cards
        self.ways = arrangements(self._bag, self._shapes)
        self._opening = 0 if round.opened[view.you] else view.rules.opening

        self._next = following = (view.you + 1) % len(view.seats)
        able = [seat.opened or view.rules.lay_off_unopened for seat in view.seats]
        self._next_lays_off, self._next_cards = able[following], view.seats[following].cards
        self._next_wants = self._shapes.outs(mask_of(memory.held[following]) & NATURAL)
        self._next_collects = self._shapes.partners(mask_of(memory.held[following]) & NATURAL)
        near = sum(1 / seat.cards**2 for place, seat in enumerate(view.seats) if place != view.you and able[place])
        lay_offs = 5 * memory.live.among(self._takes) / self._unseen
        laid = round.laid[view.you] or round.opened[view.you] or round.melds != view.melds
        self.doubles = view.rules.doubling == "one_turn" and not laid
        self._shared = (
            round.opened[view.you],
            self.doubles,
            lay_offs,
            lay_offs * near,
            10 * memory.live.among(table.swaps) / self._unseen,
            sum(len(meld.cards) for meld in round.melds) / 30,
            sum(len(meld.cards) for meld in round.melds[len(view.melds) :]) / 6,
            (len(round.melds) > len(view.melds)) * near,
        )

    def prospects(self, discard: Card | None) -> Prospects:
        ways = self.ways
        if discard == JOKER:
            ways = arrangements(self._bag._replace(jokers=self._bag.jokers - 1), self._shapes)
        bit = BIT[discard] & NATURAL if discard else 0
        if bit and not any(way.once & bit for way in ways):
            once, twice, jokers = self._bag
            ways, bit = arrangements(Bag(once ^ bit & ~twice, twice & ~bit, jokers), self._shapes), 0
        return prospects(ways, bit, self._table, self._shapes, self._opening)

    def features(self, discard: Card | None) -> Features:
        """With no discard, the seat is about to draw from the stock."""
        loose, points, once, twice, fitting, gains, outs, openers = self.prospects(discard)
        live, share = self._memory.live.among, 5 / self._unseen
        one, two, three = (live(draws) * share for draws in gains)
        missing = max(self._opening - points, 0)
        opens = live(openers) * share if missing else 0
        out = (5, one, two, three, 0)[min(loose, 4)]
        # Every card of the hand and the drawn one can be laid.
        all_laid = (one, two, three, 0)[min(loose, 3)]
        partners = self._shapes.partners(once)
        worth = _worth(self._rules.ace_penalty)
        penalties = [worth[bit] for bit in _bits(once)]
        return (
            *self._shared,
            (self.cards - bool(discard)) / 10,
            (self._penalty - (self._rules.penalty(discard) if discard else 0)) / 50,
            (sum(penalties) + sum(worth[bit] for bit in _bits(twice))) / 30,
            max(penalties, default=0) / 10,
            loose / 5,
            loose == 0,
            loose == 1,
            loose == 2,
            loose == 3,
            (once & ~partners).bit_count() / 3,
            twice.bit_count() / 2,
            fitting.bit_count() / 3,
            (self._bag.jokers - (discard == JOKER)) / 2,
            (fitting & self._table.swaps).bit_count(),
            missing > 0,
            missing / 30,
            opens,
            one,
            two,
            three,
            min(out, 2),
            min(out, 2) * self.doubles,
            all_laid,
            live(outs) * share,
            live(outs & _HIGH) * share,
            live(outs & _MIDDLING) * share,
            self._memory.buried.among(gains[0]) / 6,
            live(partners) * share / 3,
            live(partners & _HIGH) * share / 2,
            *(self._gift(BIT[discard]) if discard else (1, 0, 0, 0, 0)),
        )

    def feeds(self, card: Card) -> bool:
        """Whether the next player could lay this card off, or is known to hold two cards that it completes."""
        return bool(BIT[card] & (self._next_wants | (self._takes if self._next_lays_off else 0)))

    def _gift(self, bit: int) -> Features:
        """What the discard may give the next player."""
        fits = bool(bit & (self._takes | WILD))
        possible = self._memory.live.once & ~self._memory.spurned[self._next]
        up, down = above(bit) & possible, below(bit) & possible
        suits = sum(bool(card & possible) for card in other_suits(bit & NATURAL))
        pairs = bool(up and down) + bool(above(up) & possible) + bool(below(down) & possible) + suits * (suits - 1) / 2
        return (
            0,
            fits,
            (fits and self._next_lays_off) / self._next_cards,
            bool(bit & (self._next_wants | WILD)) + bool(bit & self._next_collects) / 2,
            pairs / 6,
        )


@cache
def _worth(ace_penalty: int) -> dict[int, int]:
    rules = Rules(ace_penalty=ace_penalty)
    return {BIT[card]: rules.penalty(card) for card in DECK}


def _bits(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits
