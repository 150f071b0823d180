"""What to take, claim and discard, for a player who counts the cards that the contract lacks and remembers nothing."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from rummy_bots.plans import STOCK, TAKE, after, round_of
from rummy_engine import JOKER, Action, Card, Discard, Draw, Event, View
from rummy_engine.core.cards import RANK, Cards
from rummy_engine.default_move import default_move
from rummy_engine.games import play
from rummy_engine.games.contract import frames
from rummy_engine.games.contract.round import ContractRound
from rummy_engine.parts.melds import fits
from rummy_engine.solver import best_turn


class Judge:
    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self.view, self.events = view, events
        self.contract: str = view.public.contract
        self.opened = view.seats[view.you].opened

    @cached_property
    def round(self) -> ContractRound:
        return round_of(self.view, ContractRound)

    @cached_property
    def without_draw(self) -> ContractRound:
        """The round after all that the seat could lay before its draw."""
        round = replace(self.round, phase="play")
        return after(round, best_turn(round))

    def draw(self) -> Draw:
        top = self.view.discard.top
        return self.plain_draw() or (TAKE if top and self.takes(top) else STOCK)

    def plain_draw(self) -> Draw | None:
        """The draw, where it takes no judgement."""
        top = self.view.discard.top
        if top is None:
            return STOCK
        return TAKE if top == JOKER or STOCK not in self.view.legal or self.lays_with_top else None

    @cached_property
    def lays_with_top(self) -> bool:
        """Whether the discard lets the seat lay more cards than it could without."""
        taken = play(self.round, TAKE)[0]
        if not (line := best_turn(taken)):
            return False
        return len(after(taken, line).hand) <= len(self.without_draw.hand)

    def claims(self) -> bool:
        top = self.view.discard.top
        if top is None or self.opened or self.view.public.whole_hand:
            return False
        return top == JOKER or self.wants(top)

    def turn(self) -> tuple[Action, ...]:
        """The rest of the turn, or a step back where a joker is owed that has no place."""
        line = self.line()
        round = after(self.round, line)
        if round.debts:
            return (default_move(self.view),)
        return line if round.result else (*line, Discard(self.discard(round)))

    def line(self) -> tuple[Action, ...]:
        """What to lay."""
        return best_turn(self.round)

    def discard(self, round: ContractRound) -> Card:
        worth = self.worths(round)
        return max(worth, key=lambda card: (card != round.taken, worth[card]), default=JOKER)

    def takes(self, top: Card) -> bool:
        """Whether this natural card, which cannot be laid now, is better than a draw from the stock."""
        if self.opened:
            return False
        hand = self.view.hand
        holes = self._nearest(hand, len(hand) + 1)[0].holes
        return hand.count(JOKER) < holes > self._nearest((*hand, top), len(hand) + 1)[0].holes

    def wants(self, top: Card) -> bool:
        """Before the opening, whether this natural card is worth a claim."""
        return self.takes(top)

    def worths(self, round: ContractRound) -> dict[Card, float]:
        """For each natural card, how good it is to be rid of it: those that fewest frames need, then the dearest."""
        hand = round.hand
        naturals = [card for card in hand if card != JOKER]
        if round.opened[round.turn]:
            return {card: (card not in fitting(round)) + round.rules.penalty(card) / 100 for card in naturals}
        spare = [frame.left[0] for frame in self._nearest(hand, len(hand))]
        return {
            card: sum(bool(frames.BIT[card] & left) for left in spare) + round.rules.penalty(card) / 100
            for card in naturals
        }

    def _nearest(self, cards: Cards, after_draw: int) -> Sequence[frames.Frame]:
        return frames.nearest(cards, self.contract, size=after_draw if self.view.public.whole_hand else None)


def fitting(round: ContractRound) -> set[Card]:
    """The cards that can be laid off on the table as it is, or that free a joker there."""
    takes = [fits(meld, round.rules) for meld in round.melds]
    return {card for each in takes for card in (*each.lay_offs, *each.swaps)}


def goes_with(card: Card, other: Card, contract: str) -> bool:
    """Whether two cards make a start on a meld of this contract."""
    if JOKER in (card, other):
        return False
    in_run = card[1] == other[1] and 0 < abs(RANK[card] - RANK[other]) <= 2
    return ("S" in contract and card[0] == other[0]) or ("R" in contract and in_run)
