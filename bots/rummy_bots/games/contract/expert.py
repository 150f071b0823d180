"""The expert's judgement: a network estimates how the round ends after each draw, claim or discard."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import chain, islice
from math import inf
from typing import NamedTuple

from rummy_bots.choices import Choice, Estimate, best_of
from rummy_bots.games.contract.features import Situation, Step
from rummy_bots.games.contract.finale import winning_chance
from rummy_bots.games.contract.judge import Judge, fitting, goes_with
from rummy_bots.games.contract.memory import Memory
from rummy_bots.network import Network, trained
from rummy_bots.plans import STOCK, TAKE, after
from rummy_engine import JOKER, Action, Card, Claim, Discard, Event, LayDown, View
from rummy_engine.core.cards import Cards, without
from rummy_engine.games.contract.round import ContractRound
from rummy_engine.games.contract.solver import openings

_OPENINGS_FOUND, _OPENINGS_JUDGED = 60, 6
_FATAL = 1000  # more than any merit


class Learned(NamedTuple):
    read: Estimate
    """From a seat's clues: the chance that it would take the card, and that the card will fit its melds."""
    estimate: Estimate
    """From a position: the chance to go out, the seat's penalty, and the mean of the others'."""


class ExpertJudge(Judge):
    def __init__(self, view: View, events: Sequence[Event], knowledge: Learned | None = None) -> None:
        super().__init__(view, events)
        self._learned = knowledge or learned()

    @cached_property
    def memory(self) -> Memory:
        return Memory(self.view, self.events)

    def takes(self, top: Card) -> bool:
        if choices := self.draws(top):
            return best_of(choices).actions == (TAKE,)
        return not self.opened and bool(self.without_draw.hand) and top in fitting(self.without_draw)

    def wants(self, top: Card) -> bool:
        choices = self.asides(top)
        return bool(choices and best_of(choices).actions)

    def worths(self, round: ContractRound) -> dict[Card, float]:
        """Only as a last resort a card with which the next seat goes out: practice is too poor in such positions."""
        following = self.view.seats[(round.turn + 1) % len(round.hands)]
        fatal = fitting(round) if following.opened and following.cards == 1 else ()
        judged = zip(_naturals(round.hand), self.discards(round), strict=True)
        return {card: choice.merit - _FATAL * (card in fatal) for card, choice in judged}

    def line(self) -> tuple[Action, ...]:
        """The solver's turn, or another opening whose rest is easier to lay off."""
        round, best = self.round, super().line()
        if self.opened or not best or round.whole_hand or len(best) > 1:
            return best
        found = islice(openings(round.hand, self.contract), _OPENINGS_FOUND)
        by_rest = {after(round, best).hand: best}
        for melds in sorted(found, key=lambda melds: -sum(map(len, melds))):
            by_rest.setdefault(without(round.hand, chain(*melds)), (LayDown(melds),))
        return max(islice(by_rest.values(), _OPENINGS_JUDGED), key=self._merit)

    def draws(self, top: Card) -> list[Choice]:
        """The stock, and this card with the best discard. None where the seat is about to open or go out anyway."""
        round = self.without_draw
        if round.opened[self.view.you] != self.opened:
            return []
        situation = self._situation((*round.hand, top), round)
        taking = [self._judged(situation, Step.DISCARD, card, TAKE) for card in _naturals(round.hand) if card != top]
        return [self._judged(situation, Step.STOCK, top, STOCK), best_of(taking)] if taking else []

    def asides(self, top: Card) -> list[Choice]:
        """Letting this card go, and claiming it. None where it goes with nothing."""
        hand = self.view.hand
        if not any(goes_with(top, card, self.contract) for card in hand) and top not in fitting(self.round):
            return []
        situation = self._situation((*hand, top), self.round)
        return [self._judged(situation, Step.PASS, top), self._judged(situation, Step.CLAIM, None, Claim(top))]

    def discards(self, round: ContractRound) -> list[Choice]:
        situation = self._situation(round.hand, round)
        return [self._judged(situation, Step.DISCARD, card, Discard(card)) for card in _naturals(round.hand)]

    def _merit(self, line: Sequence[Action]) -> float:
        round = after(self.round, line)
        return inf if len(round.hand) <= 1 else max((each.merit for each in self.discards(round)), default=-inf)

    def _situation(self, hand: Cards, round: ContractRound) -> Situation:
        return Situation(self.memory, self._learned.read, hand, round.melds, opened=round.opened[self.view.you])

    def _judged(self, situation: Situation, step: Step, card: Card | None, *actions: Action) -> Choice:
        features = situation.features(step, card)
        out, own, others = self._learned.estimate(features)
        merit = lead = others - own
        if self.view.public.whole_hand:
            # Points decide where the match is as good as won or lost.
            merit = winning_chance(self.view, out, own / (1 - min(max(out, 0), 0.9))) + lead / 7500
        return Choice(actions, features, lead, merit)


def _naturals(hand: Cards) -> list[Card]:
    return [card for card in dict.fromkeys(hand) if card != JOKER]


@cache
def learned() -> Learned:
    """What `python -m bots.training contract` wrote."""
    file = trained(__package__)
    return Learned(Network(file["reading"]).outputs, Network(file["layers"]).outputs)
