"""The expert's judgement. It knows which cards can still come, and what the others took.

Everything is weighed in the units of an `Outlook`'s promise, in which one missing card is about 4. The
weights were tuned by playing against `hard`.
"""

from functools import cached_property

from rummy_bots.games.contract.judge import Judge, fitting, goes_with
from rummy_bots.games.contract.outlook import Outlook
from rummy_bots.trail import Trail, followed
from rummy_engine import JOKER, Card
from rummy_engine.core.cards import RANK, Cards
from rummy_engine.games.contract import frames
from rummy_engine.games.contract.frames import BIT
from rummy_engine.games.contract.round import ContractRound
from rummy_engine.games.contract.rules import cards_needed
from rummy_engine.parts.melds import fits

# Before the opening
_COPY = 0.005  # the chance of getting one certain card next
_TAKE = 0.9  # the gain from which a discard is better than a draw from the stock
_CLAIM = 0.3  # the gain from which a claim is worth it,
_PER_SPARE = 0.13  # so much more for each card beyond those that the contract needs,
_PER_RUN = 0.35  # and for each of its runs
_PARTNER = 0.13  # each card in the hand that this one goes with
_LAY_OFF = 0.2  # a card that can go on the table later
_FEEDS = 0.7  # and that the next seat could lay off
_HELPS = 0.15  # each card that another seat took, and that this one goes with
_POINT = 0.05  # the cost of a penalty point in the hand,
_LATE_POINT = 0.07  # so much more once somebody has opened,
_LAST_POINT = 0.1  # and again once they have two cards at most
# After it
_FITS = 3.0
_NEAR = 0.5  # a card that fits after one more
_WILL_FIT = 0.3  # as `_HELPS`, for those cards will be on the table


class ExpertJudge(Judge):
    def takes(self, top: Card) -> bool:
        hand = (*self.view.hand, top)
        outlook = self._outlook(hand)
        return max(outlook.promise(card) for card in hand if card != JOKER) - outlook.promise(top) > _TAKE

    def wants(self, top: Card) -> bool:
        outlook = self._outlook((*self.view.hand, top))
        spare = len(self.view.hand) - cards_needed(self.contract)
        price = _CLAIM + _PER_SPARE * spare + _PER_RUN * self.contract.count("R")
        return outlook.promise() - outlook.promise(top) > price

    def worths(self, hand: Cards, round: ContractRound) -> dict[Card, float]:
        naturals, fit, penalty = [card for card in hand if card != JOKER], fitting(round), round.rules.penalty
        if round.opened[round.turn]:
            return {
                card: _POINT * penalty(card)
                - (_FITS if card in fit else _NEAR * self._is_near(card, round) + _WILL_FIT * self._wanted(card))
                for card in naturals
            }
        outlook, seats = self._outlook(hand), self.view.seats
        racing = [seat.cards for seat in seats if seat.opened]
        point = _POINT + _LATE_POINT * bool(racing) + _LAST_POINT * any(cards <= 2 for cards in racing)
        if_fitting = _LAY_OFF + _FEEDS * seats[(round.turn + 1) % len(seats)].opened

        def kept(card: Card) -> float:
            partners = sum(other != card and goes_with(card, other, self.contract) for other in hand)
            return _PARTNER * min(partners, 3) + if_fitting * (card in fit) + _HELPS * self._wanted(card)

        return {card: outlook.promise(card) + point * penalty(card) - kept(card) for card in naturals}

    def _outlook(self, hand: Cards) -> Outlook:
        return Outlook(hand, self.contract, len(hand) if self.view.public.whole_hand else None, self._chance)

    def _is_near(self, card: Card, round: ContractRound) -> bool:
        """Whether only one card, which is still to be had, lies between this one and the end of a run."""
        for meld in round.melds:
            if meld.kind == "run" and meld.faces[0][1] == card[1] and card not in meld.faces:
                for between in fits(meld, round.rules).lay_offs.keys() - {JOKER}:
                    if abs(RANK[between] - RANK[card]) == 1 and (between in round.hand or self._live(BIT[between])):
                        return True
        return False

    def _wanted(self, card: Card) -> int:
        """How many of the cards that others took for their contracts go with this one."""
        view = self.view
        collecting = (
            known for seat, known in enumerate(self._trail.held) if seat != view.you and not view.seats[seat].opened
        )
        return sum(min(sum(goes_with(card, other, self.contract) for other in known), 2) for known in collecting)

    @cached_property
    def _trail(self) -> Trail:
        return followed(self.view, self.events)

    @cached_property
    def _gone(self) -> frames.Held:
        """The cards that cannot come from the stock."""
        on_table = (card for meld in self.view.melds for card in meld.cards)
        return frames.held((*self._trail.pile, *(card for hand in self._trail.held for card in hand), *on_table))

    def _live(self, cards: int) -> int:
        return cards.bit_count() * self.view.rules.decks - frames.count(self._gone, cards)

    def _chance(self, cards: int) -> float:
        """Of getting any of these cards. No cards stand for a meld that is yet to be begun."""
        decks = self.view.rules.decks
        return _COPY * ((self._live(cards) if cards else decks) + 0.05) * 2 / decks
