"""A position as the numbers that the estimate reads, each of about 0 to 1, as in bots/training/romme/outlook.h."""

from functools import cache, cached_property

from rummy_bots.games.romme.arrangements import arrangements
from rummy_bots.games.romme.expert.prospects import WORTH, Prospects, prospects
from rummy_bots.games.romme.memory import Memory
from rummy_bots.games.romme.shapes import ends_of, shapes_of
from rummy_bots.masks import BIT, NATURAL, WILD, bag_of, mask_of
from rummy_bots.network import Features
from rummy_engine import JOKER, Card, View
from rummy_engine.core.cards import DECK
from rummy_engine.core.round import Round
from rummy_engine.core.rules import Rules
from rummy_engine.parts.shedding import may_rebuild

_HIGH = WORTH[8]
# A match with no limit of points counts as one that is far from its end.
_NO_LIMIT = 10_000


def surroundings(view: View, round: Round, memory: Memory) -> Features:
    """What no choice in this turn changes: the rules, the time, how far the others are, and the scores."""
    rules, seats = view.rules, len(view.seats)
    rivals = [(view.you + step) % seats for step in range(1, seats)]
    cards = [view.seats[seat].cards for seat in rivals]
    own, scores = view.seats[view.you].score, [view.seats[seat].score for seat in rivals]
    limit = rules.match_points or _NO_LIMIT
    standing = (min(scores) - own, sum(scores) / len(scores) - own, (limit - max(scores)) / 2, (limit - own) / 2)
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
        min(view.turns / seats / 10, 2),
        ending if may_rebuild(round) else 0,
        0 if may_rebuild(round) else ending,
        sum(view.seats[seat].opened for seat in rivals) / len(rivals),
        sum(cards) / len(rivals) / 10,
        min(cards) / 10,
        1 / cards[0],
        view.seats[rivals[0]].opened,
        cards[-1] / 10,
        cards.count(1),
        cards.count(2),
        cards.count(3),
        sum(3 < count < 7 for count in cards),
        sum(len(memory.held[seat]) for seat in rivals if not view.seats[seat].opened) / 4,
        min(min(memory.waiting[seat], 8) if count < 5 else 8 for seat, count in zip(rivals, cards, strict=True)) / 8,
        memory.live.jokers / 4,
        *(max(-2, min(points / 100, 2)) for points in standing),
    )


class Outlook:
    """The hand and the table after some cards have been laid, to be judged with one discard after another."""

    def __init__(self, view: View, round: Round, memory: Memory) -> None:
        self._view, self._memory, self._shapes = view, memory, shapes_of(view.rules)
        self._cards, self._bag, self._penalty = len(round.hand), bag_of(round.hand), view.rules.penalties(round.hand)
        self._share = 5 / max(memory.live.among(NATURAL | WILD), 1)
        self._opening = 0 if round.opened[view.you] else view.rules.opening
        self._next = (view.you + 1) % len(view.seats)
        self.round = round
        self.table = ends_of(round.melds, view.rules)
        self.ways = arrangements(self._bag, self._shapes)
        untouched = not (round.laid[view.you] or round.opened[view.you]) and round.melds == view.melds
        self.doubles = view.rules.doubling == "one_turn" and untouched
        """Whether going out in a later turn would still be a rummy."""

        rivals = (seat for seat in range(len(view.seats)) if seat != view.you)
        near = sum(1 / view.seats[seat].cards ** 2 for seat in rivals if self._lays_off(seat))
        lay_offs = self._chance(self.table.cards)
        fresh = self._chance(self.table.cards & ~ends_of(view.melds, view.rules).cards)
        self._shared = (
            round.opened[view.you],
            self.doubles,
            lay_offs,
            lay_offs * near,
            2 * self._chance(self.table.swaps),
            sum(len(meld.cards) for meld in round.melds) / 30,
            2 * fresh,
            2 * fresh * near,
        )

    def prospects(self, discard: Card | None) -> Prospects:
        ways, bit = self.ways, BIT[discard] if discard else 0
        if bit and not any(way.once & bit for way in ways):
            ways, bit = arrangements(self._bag.without(bit), self._shapes), 0
        return prospects(ways, bit, self.table, self._shapes, self._opening)

    def features(self, discard: Card | None) -> Features:
        """With no discard, the seat is about to draw from the stock."""
        loose, points, once, twice, fitting, gains, pairs, openers = self.prospects(discard)
        rules, shapes, chance = self._view.rules, self._shapes, self._chance
        one, two, three = map(chance, gains)
        missing = max(self._opening - points, 0)
        out = min((5, one, two, three, 0)[min(loose, 4)], 2)
        # Every card of the hand and the drawn one can be laid.
        all_laid = (one, two, three, 0)[min(loose, 3)]
        partners, coupled = shapes.partners(once), once & shapes.between(once, self._memory.live.once)
        penalties = _penalties(once, rules.ace_penalty)
        return (
            *self._shared,
            (self._cards - bool(discard)) / 10,
            (self._penalty - (rules.penalty(discard) if discard else 0)) / 50,
            (sum(penalties) + sum(_penalties(twice, rules.ace_penalty))) / 30,
            max(penalties, default=0) / 10,
            loose / 5,
            loose == 0,
            loose == 1,
            loose == 2,
            loose == 3,
            (once ^ coupled).bit_count() / 3,
            (coupled & _HIGH).bit_count() / 3,
            twice.bit_count() / 2,
            fitting.bit_count() / 3,
            (self._bag.jokers - (discard == JOKER)) / 2,
            (fitting & self.table.swaps).bit_count(),
            missing > 0,
            missing / 30,
            chance(openers) if missing else 0,
            one,
            two,
            three,
            out,
            out * self.doubles,
            all_laid,
            chance(shapes.reaching(pairs, 0)),
            chance(shapes.reaching(pairs, 18)),
            chance(shapes.reaching(pairs, 27)),
            self._memory.buried.among(gains[0]) / 6,
            chance(partners) / 3,
            chance(partners & _HIGH) / 2,
            *((0, *self._gift(BIT[discard])) if discard else (1, 0, 0, 0, 0, 0, 0)),
        )

    def _gift(self, card: int) -> Features:
        """What the discard may give the next player."""
        live, spurned = self._memory.live, self._memory.spurned[self._next]
        completes, collected, unwanted = self._wanted
        fits, possible = bool(card & (self.table.cards | WILD)), live.once & ~spurned
        danger = live.among(self._shapes.between(card & NATURAL, possible) & possible) / 7 / self._view.rules.decks
        return (
            fits,
            (fits and self._lays_off(self._next)) / self._view.seats[self._next].cards,
            bool(card & (completes | WILD)) + bool(card & collected) / 2,
            danger,
            danger * bool(card & _HIGH),
            bool(card & spurned) + bool(card & unwanted) / 2,
        )

    @cached_property
    def _wanted(self) -> tuple[int, int, int]:
        """The cards that complete, and that go with, what the next player took; and that go with what it spurned."""
        held, spurned = mask_of(self._memory.held[self._next]) & NATURAL, self._memory.spurned[self._next] & NATURAL
        return self._shapes.outs(held), self._shapes.partners(held), self._shapes.partners(spurned)

    def _lays_off(self, seat: int) -> bool:
        return self._view.seats[seat].opened or self._view.rules.lay_off_unopened

    def _chance(self, draws: int) -> float:
        return self._memory.live.among(draws) * self._share


def _penalties(cards: int, ace_penalty: int) -> list[int]:
    by_bit, penalties = _by_bit(ace_penalty), []
    while cards:
        penalties.append(by_bit[cards & -cards])
        cards &= cards - 1
    return penalties


@cache
def _by_bit(ace_penalty: int) -> dict[int, int]:
    rules = Rules(preset="", ace_penalty=ace_penalty)
    return {BIT[card]: rules.penalty(card) for card in DECK}
