"""The expert: judges each hand that it could keep by a network, and weighs each ending by the match's score."""

from collections.abc import Sequence
from functools import cache
from math import inf
from operator import mul
from typing import NamedTuple

from rummy_bots.choices import Choice, Estimate, best_of
from rummy_bots.games.gin.features import Situation
from rummy_bots.games.gin.hard import knock
from rummy_bots.games.gin.inference import completing, remember
from rummy_bots.network import Features, Network, trained
from rummy_bots.plans import TAKE
from rummy_bots.winning_chance import Pace, winning_chance
from rummy_engine import Action, Discard, Event, Knock, View
from rummy_engine.default_move import default_move
from rummy_engine.games.gin.deadwood import BIT, CARD, bits, deadwood, mask, unmelded, value
from rummy_engine.games.gin.rules import GinRules

ENDINGS = ("gin", "knock", "undercut")
"""The network estimates, for the seat and then for the other, the chance to gain by each, and the deadwood gained."""
_PACE = Pace(gain=13, swing=30)
_USUAL_DEADWOOD = (13, 14, 3)  # gained by each ending
_MOST_DISCARDS = 6
_LOW_CARD = 4
_LUCKY_KNOCK = 15  # points above its estimate


class Learned(NamedTuple):
    clue_weights: Sequence[float]
    estimate: Estimate


class Expert:
    def choose(self, view: View, events: Sequence[Event], seed: int) -> Sequence[Action]:
        return best_of(Judge(view, events, learned()).choices()).actions


class Judge:
    """One decision."""

    def __init__(self, view: View, events: Sequence[Event], learned: Learned) -> None:
        assert isinstance(view.rules, GinRules)
        self.view, self.memory = view, remember(view, events)
        self._last_round = view.round >= (view.rules.match_rounds or inf)
        self.behind = view.seats[1 - view.you].score - view.seats[view.you].score
        self._limit, self._estimate = view.rules.knock_limit, learned.estimate
        self._situation = Situation(view, self.memory, learned.clue_weights, self._limit)
        bonuses = (view.rules.gin_bonus, 0, view.rules.undercut_bonus)
        self._points = (*bonuses, 1, *(-bonus for bonus in bonuses), -1)
        self._merits = (*_merits(view, view.you, bonuses), *_merits(view, 1 - view.you, bonuses))

    def choices(self) -> list[Choice]:
        hand = mask(self.view.hand)
        if self.view.phase == "play":
            return [self._laid_out(choice) for choice in self._endings(hand, mask(self.view.private.after))]
        top = BIT[self.view.discard.top] if self.view.discard.top and TAKE in self.view.legal else 0
        if not (top and _may_help(top, hand)):
            return [self.drawing()]
        return [self.drawing(), self.taking()]

    def drawing(self) -> Choice:
        """From the stock, or a pass of the offer."""
        return self._judged(default_move(self.view), self._situation.features(mask(self.view.hand), 0))

    def taking(self) -> Choice:
        assert self.view.discard.top
        hand = mask(self.view.hand)
        return best_of(self._endings(hand | BIT[self.view.discard.top], hand))._replace(actions=(TAKE,))

    def ending(self, action: Discard | Knock) -> Choice:
        card = BIT[action.card]
        return self._judged(action, self._situation.features(mask(self.view.hand) ^ card, card))

    def falls_short(self, knocking: Choice) -> bool:
        """Whether this is the match's last round, and the knock's gain would all but surely not win it."""
        return self._last_round and knocking.points + _LUCKY_KNOCK < self.behind

    def _laid_out(self, choice: Choice) -> Choice:
        (action,) = choice.actions
        return choice._replace(actions=(knock(self.view, action.card),)) if isinstance(action, Knock) else choice

    def _endings(self, hand: int, free: int) -> list[Choice]:
        """The discards and knocks worth a look, with these eleven cards of which the `free` may go."""
        left = {card: deadwood(hand ^ card) for card in bits(free)}
        ranked = sorted(left, key=left.__getitem__)
        least, loose = left[ranked[0]], unmelded(hand)
        cards = [card for card in ranked if card & loose or left[card] <= max(least, self._limit)][:_MOST_DISCARDS]
        choices = []
        for card in cards:
            features = self._situation.features(hand ^ card, card)
            if left[card] == least <= self._limit:
                knocking = self._judged(Knock(CARD[card]), features)
                if not least or self.view.private.last_turn or not self.falls_short(knocking):
                    choices.append(knocking)
            if least:
                choices.append(self._judged(Discard(CARD[card]), features))
        return choices

    def _judged(self, action: Action, features: Features) -> Choice:
        features = (*features, isinstance(action, Knock))
        if isinstance(action, Discard) and self.view.private.last_turn:
            return Choice((action,), features, 0, -1 if self._last_round and self.behind > 0 else 0)
        expected = self._estimate(features)
        points, merit = sum(map(mul, expected, self._points)), sum(map(mul, expected, self._merits))
        return Choice((action,), features, points, merit)


def _may_help(card: int, hand: int) -> bool:
    if card & completing(hand):
        return True
    return value(card) <= _LOW_CARD and any(deadwood(hand ^ other | card) < deadwood(hand) for other in bits(hand))


def _merits(view: View, winner: int, bonuses: Sequence[int]) -> list[float]:
    """What it does to the seat's chance of the match if `winner` gains by each ending, and each point of deadwood."""

    def chance(gain: float) -> float:
        return winning_chance(view, (0, gain) if winner else (gain, 0), 6 if gain else 1, _PACE)

    void, per_point = chance(0), (chance(40) - chance(5)) / 35
    return [
        *(
            chance(bonus + usual) - void - usual * per_point
            for bonus, usual in zip(bonuses, _USUAL_DEADWOOD, strict=True)
        ),
        per_point,
    ]


@cache
def learned() -> Learned:
    """What `python -m bots.training gin` wrote."""
    stored = trained(__package__)
    return Learned(stored["clue_weights"], Network(stored["layers"]).outputs)
