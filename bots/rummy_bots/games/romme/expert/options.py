"""The moves that the expert considers, each with what it is estimated to be worth."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from rummy_bots.games.romme.expert.extras import extras
from rummy_bots.games.romme.expert.features import Outlook, surroundings
from rummy_bots.games.romme.expert.stakes import should_wait
from rummy_bots.games.romme.memory import remember
from rummy_bots.games.romme.plans import after_taking, as_if_on_turn, fullest, without_drawing
from rummy_bots.games.romme.shapes import ends_of, shapes_of
from rummy_bots.masks import BIT, NATURAL, WILD, mask_of
from rummy_bots.network import Network, trained
from rummy_bots.plans import STOCK, TAKE, Plan, tried
from rummy_engine import JOKER, Action, Card, Discard, Draw, Event, LayDown, View
from rummy_engine.core.cards import Cards
from rummy_engine.core.round import Round, put
from rummy_engine.games.romme.endings import doubles
from rummy_engine.parts.allowed import discardable
from rummy_engine.parts.claims import Claim
from rummy_engine.parts.solver import best_turn

HOLD_BACK_CIRCUITS = 16
"""After so many circuits of the table it holds nothing back, so that it never drags a round out."""
_TAKES_IN_A_ROW = 3
_SMALL_HAND = 7
_DISCARDS_WEIGHED, _AFTER_TAKING = 5, 3


class Option(NamedTuple):
    """`value` is roughly the points that the round should gain on the others.

    Going out is worth infinitely much, or infinitely little where it would lose the match.
    """

    value: float
    actions: tuple[Action, ...]
    after: Round
    """The round after all of the actions but a discard or a draw from the stock."""
    outlook: Outlook | None = None

    @property
    def discard(self) -> Card | None:
        last = self.actions[-1]
        return last.card if isinstance(last, Discard) else None

    @property
    def goes_out(self) -> bool:
        return abs(self.value) == inf

    @property
    def loses(self) -> bool:
        return self.value == -inf

    @property
    def is_rummy(self) -> bool:
        return self.goes_out and doubles(self.after, discarding=self.discard is not None)

    @property
    def answer(self) -> tuple[Action, ...]:
        """A draw is played alone."""
        return self.actions[:1] if isinstance(self.actions[0], Draw) else self.actions


class Judge:
    """Weighs a seat's moves, from its view and the public events alone."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self.view, self.events = view, events
        self.round, self.memory = as_if_on_turn(view), remember(view, events)
        self._surroundings = surroundings(view, self.round, self.memory)
        self._overdue = view.turns >= HOLD_BACK_CIRCUITS * len(view.seats)

    def options(self) -> list[Option]:
        """The best first. None where only an undo helps. Taking the discard comes with the rest of its turn."""
        if self.view.phase == "play":
            return _ranked(self.turns(self.round))
        options = [self.stock()] if STOCK in self.view.legal else []
        return _ranked(options + self.takes() if self._tempting() else options)

    def stock(self) -> Option:
        outlook = Outlook(self.view, without_drawing(self.round), self.memory)
        return Option(self.worth(outlook, None), (STOCK,), self.round, outlook)

    def takes(self) -> list[Option]:
        # A take that lays nothing leaves the stock as it is, and two players could go on like that.
        restless = self.memory.takes[self.view.you] >= _TAKES_IN_A_ROW
        return [
            option._replace(actions=(TAKE, *option.actions))
            for option in self.turns(after_taking(self.round))
            if len(option.actions) > 1
            or option.goes_out
            or not (restless or option.actions[0] == Discard(self.round.discard[0]))
        ]

    def claim(self) -> Option:
        """Out of turn: the hand with the top discard and a penalty card to come, to be weighed against `stock`."""
        round = self.round
        claimed = replace(round, hands=put(round.hands, round.turn, round.hand + round.discard[:1]))
        outlook = Outlook(self.view, claimed, self.memory)
        return Option(self.worth(outlook, None), (Claim(round.discard[0]),), claimed, outlook)

    def ending(self, plan: Plan[Round], discards: Iterable[Card]) -> list[Option]:
        """The plan, ended with each of these discards."""
        if plan.after.result:
            return [self._going_out(Option(inf, plan.actions, plan.after))]
        if len(plan.after.hand) == 1:
            return [self._going_out(Option(inf, (*plan.actions, Discard(plan.after.hand[0])), plan.after))]
        outlook = Outlook(self.view, plan.after, self.memory)
        cards = list(discards) or self._spare(plan.after, outlook)
        return [
            Option(self.worth(outlook, card), (*plan.actions, Discard(card)), plan.after, outlook) for card in cards
        ]

    def turns(self, round: Round) -> list[Option]:
        most = fullest(round)
        if most is None:
            return []
        options = _ranked(self.ending(most, ()))
        if options[0].value == inf or not most.actions or self._overdue:
            return options
        favourite = None if options[0].goes_out else options[0].discard
        seen = {most.after.hand}
        for actions in _restrained(round, most):
            plan = tried(round, actions)
            if plan and plan.after.hand not in seen:
                seen.add(plan.after.hand)
                same = [card for card in discardable(plan.after) if card == favourite] if actions else []
                options += self.ending(plan, same[:1])
        return options

    def worth(self, outlook: Outlook, discard: Card | None) -> float:
        more = extras(self.view, outlook.round, discard)
        return learned(extended=bool(more))(self._surroundings + outlook.features(discard) + more)

    def _going_out(self, option: Option) -> Option:
        waits = not self._overdue and should_wait(self.view, self.memory, option.after, rummy=option.is_rummy)
        return option._replace(value=-inf) if waits else option

    def _tempting(self) -> bool:
        """Whether the top discard deserves a thought: it helps the hand or fits the table, or is cheap near the end."""
        view = self.view
        if TAKE not in view.legal or view.discard.top is None:
            return False
        shapes, table, hand = shapes_of(view.rules), ends_of(view.melds, view.rules), mask_of(view.hand)
        near = WILD | table.cards | shapes.outs(hand & NATURAL)
        small = len(view.hand) < _SMALL_HAND
        if small or hand & (WILD | table.swaps):
            near |= shapes.partners(hand & NATURAL)
        return bool(BIT[view.discard.top] & near) or (small and view.rules.penalty(view.discard.top) < 5)

    def _spare(self, round: Round, outlook: Outlook) -> list[Card]:
        """The discards worth weighing: loose in one of the best arrangements, with few outs and a high penalty."""
        shapes, best, loose = shapes_of(round.rules), outlook.ways[0], 0
        for way in outlook.ways[:3]:
            loose |= way.once

        def use(card: Card) -> tuple[int, int]:
            bit = BIT[card]
            outs = self.memory.live.among(shapes.between(bit, best.once)) if bit & best.once else 4
            outs = (0 if bit & best.twice else outs) + (4 if bit & outlook.table.cards else 0)
            return 3 * outs - round.rules.penalty(card), bit

        allowed = set(discardable(round))
        cards = sorted([card for card in allowed if BIT[card] & loose] or allowed, key=use)
        return cards[: _AFTER_TAKING if round.taken else _DISCARDS_WEIGHED]


@cache
def learned(*, extended: bool) -> Network:
    """A network that bots/training/romme/ wrote: the basic one, or the one that also reads the extras."""
    return Network(trained(__package__, "weights-extended.json" if extended else "weights.json"))


def tempts_a_claim(view: View) -> bool:
    """Whether the top discard deserves a thought out of turn: it makes a meld or fits the table."""
    shapes, hand = shapes_of(view.rules), mask_of(view.hand)
    near = WILD | ends_of(view.melds, view.rules).cards | shapes.outs(hand & NATURAL)
    if hand & WILD:
        near |= shapes.partners(hand & NATURAL)
    return view.discard.top is not None and bool(BIT[view.discard.top] & near)


def _ranked(options: list[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.value)


def _restrained(round: Round, most: Plan[Round]) -> Iterator[tuple[Action, ...]]:
    """Ways to lay less than the most. Not all of them are legal."""
    yield ()
    if not most.after.hand:
        yield most.actions[:-2]  # with only one card kept, the discard would still end the round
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
