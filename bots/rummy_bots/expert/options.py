"""The moves that the expert considers, each with what it is estimated to be worth."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from rummy_bots.expert.estimate import Estimate, Features
from rummy_bots.expert.features import Outlook, surroundings
from rummy_bots.masks import BIT, NATURAL, WILD, mask_of
from rummy_bots.memory import remember
from rummy_bots.plans import STOCK, TAKE, Plan, after_taking, fullest, tried, without_drawing
from rummy_bots.shapes import ends_of, shapes_of
from rummy_engine import JOKER, Action, Card, Discard, Draw, Event, LayDown, View
from rummy_engine.allowed import discardable
from rummy_engine.cards import Cards
from rummy_engine.round import Round, put
from rummy_engine.solver import best_turn
from rummy_engine.view import imagined

PATIENCE = 16
"""After so many circuits of the table it holds nothing back, so that it never drags a round out."""
_TAKES_IN_A_ROW = 3
_DISCARDS_PER_PLAN = 2


class Option(NamedTuple):
    """`value` is by how many points the others' penalties should exceed one's own; infinite for going out."""

    value: float
    actions: tuple[Action, ...]
    features: Features = ()
    outlook: Outlook | None = None

    @property
    def answer(self) -> tuple[Action, ...]:
        """A draw is played alone."""
        return self.actions[:1] if isinstance(self.actions[0], Draw) else self.actions


class Judge:
    """Weighs moves for the seat on turn, from its view and the public events alone."""

    def __init__(self, view: View, events: Sequence[Event], estimate: Estimate) -> None:
        self.view, self.round, self.memory = view, imagined(view), remember(view, events)
        self._estimate = estimate
        self._surroundings = surroundings(view, self.round, self.memory)

    def options(self) -> list[Option]:
        """The best first. None where only an undo helps. Taking the discard comes with the rest of its turn."""
        if self.view.phase == "play":
            return _ranked(self.turns(self.round))
        options = [self.stock()] if STOCK in self.view.legal else []
        return _ranked(options + self.takes() if self._tempting() else options)

    def stock(self) -> Option:
        outlook = Outlook(self.view, without_drawing(self.round), self.memory)
        return self._option((STOCK,), outlook, None)

    def takes(self) -> list[Option]:
        # A take that lays nothing leaves the stock as it is, and two players could go on like that.
        restless = self.memory.takes[self.view.you] >= _TAKES_IN_A_ROW
        return [
            option._replace(actions=(TAKE, *option.actions))
            for option in self.turns(after_taking(self.round))
            if len(option.actions) > 1
            or option.value == inf
            or not (restless or option.actions[0] == Discard(self.round.discard[0]))
        ]

    def ending(self, plan: Plan, discards: Iterable[Card]) -> list[Option]:
        """The plan, ended with each of these discards."""
        if plan.after.result:
            return [Option(inf, plan.actions)]
        if len(plan.after.hand) == 1:
            return [Option(inf, (*plan.actions, Discard(plan.after.hand[0])))]
        outlook = Outlook(self.view, plan.after, self.memory)
        cards = list(discards) or _spare(plan.after, outlook)
        return [self._option((*plan.actions, Discard(card)), outlook, card) for card in cards]

    def turns(self, round: Round) -> list[Option]:
        most = fullest(round)
        if most is None:
            return []
        options = _ranked(self.ending(most, ()))
        if options[0].value == inf or not most.actions or round.turns >= PATIENCE * len(round.hands):
            return options
        worst = [action.card for option in options if isinstance(action := option.actions[-1], Discard)]
        seen = {most.after.hand}
        for actions in _restrained(round, most):
            plan = tried(round, actions)
            if plan and plan.after.hand not in seen:
                seen.add(plan.after.hand)
                allowed = discardable(plan.after)
                # Holding everything back, it may also part with a card of a meld.
                discards = [card for card in worst if card in allowed][:_DISCARDS_PER_PLAN] if actions else []
                options += self.ending(plan, discards)
        return options

    def _option(self, actions: tuple[Action, ...], outlook: Outlook, discard: Card | None) -> Option:
        features = self._surroundings + outlook.features(discard)
        return Option(self._estimate(features), actions, features, outlook)

    def _tempting(self) -> bool:
        """Whether the top discard deserves a thought: it has to do with the hand or the table, or is cheap."""
        view = self.view
        if TAKE not in view.legal or view.discard.top is None:
            return False
        near = shapes_of(view.rules).partners(mask_of(view.hand) & NATURAL) | WILD
        near |= ends_of(view.melds, view.rules).cards
        return bool(BIT[view.discard.top] & near) or view.rules.penalty(view.discard.top) < 5


def _ranked(options: list[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.value)


def _spare(round: Round, outlook: Outlook) -> list[Card]:
    """The cards worth weighing as the discard: those that one of the best arrangements leaves loose."""
    loose = 0
    for way in outlook.ways[:3]:
        loose |= way.once
    allowed = sorted(set(discardable(round)))
    return [card for card in allowed if BIT[card] & loose] or allowed


def _restrained(round: Round, most: Plan) -> Iterator[tuple[Action, ...]]:
    """Ways to lay less than the most. Not all of them are legal."""
    yield ()
    melds = [meld for action in most.actions if isinstance(action, LayDown) for meld in action.melds]
    if not round.opened[round.turn]:
        for count in range(1, min(len(melds), 2) + 1):
            yield from ((LayDown(some),) for some in combinations(melds, count))
    for place, action in enumerate(most.actions):
        before, after = most.actions[:place], most.actions[place + 1 :]
        if isinstance(action, LayDown) and len(action.melds) > 1:
            yield from ((*before, LayDown(some), *after) for some in combinations(action.melds, len(action.melds) - 1))
        else:
            yield before + after
    if most.after.hand.count(JOKER) < round.hand.count(JOKER) and not round.debts:
        naturals: Cards = tuple(card for card in round.hand if card != JOKER)
        yield best_turn(replace(round, hands=put(round.hands, round.turn, naturals)))
