"""The expert's judgement. It knows which cards can still come, and what the others took.

Everything is weighed in the units of an `Outlook`'s promise, in which one missing card is about 1.5.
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

_COPY = 0.06  # the chance of getting one certain card in time
_TAKE = 0.4  # the gain from which a discard is better than a draw from the stock
_CLAIM = 0.8  # the gain from which a claim is worth it,
_PER_SPARE = 0.05  # and so much more for each card beyond those that the contract needs
_LAY_OFF = 0.5  # a card that can go on the table once the seat has opened
_NEAR = 0.15  # a card that could after one more
_POINT = 0.005  # the cost of a penalty point in the hand,
_LATE_POINT = 0.015  # and so much more once somebody has opened
_FEEDS = 0.4  # the cost of a discard that the next seat can lay off
_HELPS = 0.1  # and of one that goes with a card that another seat took


class ExpertJudge(Judge):
    def takes(self, top: Card) -> bool:
        worth = self.worths((*self.view.hand, top), self.round)
        return max(worth.values()) - worth[top] > _TAKE

    def wants(self, top: Card) -> bool:
        outlook = Outlook((*self.view.hand, top), self.contract, None, self._chance)
        spare = len(self.view.hand) - cards_needed(self.contract)
        return outlook.promise() - outlook.promise(top) > _CLAIM + _PER_SPARE * spare

    def worths(self, hand: Cards, round: ContractRound) -> dict[Card, float]:
        you, size = self.view.you, len(hand) if round.whole_hand else None
        outlook = None if round.opened[you] else Outlook(hand, self.contract, size, self._chance)
        fit, point = fitting(round), _POINT + _LATE_POINT * any(round.opened)
        feeds = _FEEDS * (1 if round.opened[(you + 1) % len(round.hands)] else 0.3)
        worth = {}
        for card in dict.fromkeys(hand):
            if card != JOKER:
                kept = _LAY_OFF + feeds if card in fit else _NEAR * self._is_near(card, round)
                promise = outlook.promise(card) if outlook else 0
                worth[card] = promise + point * round.rules.penalty(card) - kept - _HELPS * self._wanted(card)
        return worth

    def _is_near(self, card: Card, round: ContractRound) -> bool:
        """Whether only one card, which is still to be had, lies between this one and the end of a run."""
        for meld in round.melds:
            if meld.kind == "run" and meld.faces[0][1] == card[1] and card not in meld.faces:
                for between in fits(meld, round.rules).lay_offs.keys() - {JOKER}:
                    if abs(RANK[between] - RANK[card]) == 1 and (between in round.hand or self._live(BIT[between])):
                        return True
        return False

    def _wanted(self, card: Card) -> float:
        """How many of the cards that others took for their contracts go with this one. The next seat counts most."""
        view, wanted = self.view, 0.0
        for seat, known in enumerate(self._trail.held):
            if seat != view.you and not view.seats[seat].opened:
                partners = sum(goes_with(card, other, self.contract) for other in known)
                wanted += min(partners, 2) * (1 if seat == (view.you + 1) % len(view.seats) else 0.5)
        return wanted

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
        """Of getting any of these cards or a joker. No cards stand for a meld that is yet to be begun."""
        rules = self.view.rules
        live = self._live(cards) if cards else rules.decks
        return min(_COPY * (live + 0.3 * rules.jokers + 0.05) * 2 / rules.decks, 0.8)
