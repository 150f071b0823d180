"""Chooses among options by branch and bound: the hardest card first, either in one of its options or kept."""

import math
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.core.cards import JOKER, Card, Cards, without
from rummy_engine.core.round import Round
from rummy_engine.core.rules import Rules
from rummy_engine.parts import allowed
from rummy_engine.parts.solver.index import Index
from rummy_engine.parts.solver.options import COUNT, UNIT, Option, tally

CARD = 10_000
"""The cost of keeping a card, besides its penalty. It outweighs the penalties of a whole pack."""


class Plan(Struct, frozen=True):
    """Options that go together, and the cost of the cards that they leave."""

    cost: int
    options: tuple[Option, ...] = ()


NO_PLAN = Plan(CARD**2)
ALWAYS_EXACT = 15
"""For up to so many cards no search has a limit."""
_GRACE = 150
"""The visits that a search has in any case, which is enough to get through the largest hand once."""

_NO_BRANCH = (0, 10**9, None)  # no ways, more of them than any card has, and no card


class Effort(Struct):
    """How many more states the searches for one answer may visit. Then each settles for the best plan that it has."""

    visits: float = math.inf


class Goal(Struct, frozen=True):
    """What a plan must do, beyond being cheap."""

    effort: Effort
    jokers: int  # the hand must end with so many fewer
    card: Card | None = None  # a natural card that must be laid
    worth: int = 0
    floor: int = 0  # no plan is known to cost less, so one that costs this ends the search


def cost_of(cards: Cards, rules: Rules) -> int:
    return CARD * len(cards) + rules.penalties(cards)


def cheapest(round: Round, options: Sequence[Option], goal: Goal, best: Plan) -> Plan:
    """The cheapest plan that meets the goal, or `best` if none is cheaper."""
    hand = round.hand
    if allowed.may_part_with(round, len(hand)):
        return _search(round, hand, options, goal, best)
    plan = _search(round, hand, options, replace(goal, floor=goal.floor if goal.floor >= 2 * CARD else 0), best)
    if plan.cost:
        return plan
    for kept in sorted(dict.fromkeys(hand), key=round.rules.penalty):
        if goal.effort.visits <= 0 and best.options:
            break
        best = _search(round, without(hand, (kept,)), options, goal, best, cost_of((kept,), round.rules))
    return best


def _search(round: Round, hand: Cards, options: Sequence[Option], goal: Goal, best: Plan, cost: int = 0) -> Plan:
    if max(cost, goal.floor) >= best.cost or (goal.card and goal.card not in hand):
        return best
    held = Counter(hand)
    jokers = held.pop(JOKER, 0)
    index = Index(options)
    # Each card's tally, the options that hold it, and what it costs to keep.
    cards = [(UNIT[card], index.holding.get(card, 0), cost_of((card,), round.rules)) for card in held]
    for card in index.holding.keys() - held.keys():
        index.everything &= ~index.holding[card]
    must = UNIT[goal.card] if goal.card else 0
    untouched = must * held[goal.card] if goal.card else -1
    joker_cost = cost_of((JOKER,), round.rules)
    chosen: list[Option] = []
    at_least: dict[tuple[int, ...], int] = {}
    effort = goal.effort
    effort.visits = max(effort.visits, _GRACE)
    limited = effort.visits < math.inf

    def finish(spare: int, early: int, cost: int) -> None:
        nonlocal best
        extra = []
        for meld, ways in index.room.items():
            if spare and all(option.target != meld for option in chosen):
                extra.append(ways[min(spare, len(ways)) - 1])
                spare -= extra[-1].jokers
        cost += spare * joker_cost
        if cost < best.cost and jokers - spare >= max(goal.jokers, early):
            best = Plan(cost, (*chosen, *extra))

    def visit(open: int, left: int, spare: int, room: int, early: int, lacking: int, cost: int) -> None:
        """`spare` jokers can be below zero, while a swap that is still to come can make up for it."""
        effort.visits -= 1
        most = spare + index.jokers_to_win(open)
        if most < 0:
            return
        open &= index.affordable(most, jokers - early)
        if lacking:
            ways, fewest, hardest = open & index.worthy, (open & index.worthy).bit_count(), None
        else:
            ways, fewest, hardest = _NO_BRANCH
        for card in cards:
            unit, holding, keeping = card
            if copies := left & COUNT * unit:
                if not open & holding:
                    if unit == must and copies == untouched:
                        return
                    left -= copies
                    cost += copies // unit * keeping
                elif limited and unit == must and copies == untouched:
                    ways, fewest, hardest = open & holding, 0, card
                elif (count := (open & holding).bit_count()) < fewest:
                    ways, fewest, hardest = open & holding, count, card
        if cost >= best.cost:
            return
        if not open:
            if not lacking:
                finish(spare, early, cost)
            return
        state = (open, left, spare, min(room, most), early, lacking, left & COUNT * must == untouched)
        if cost + at_least.get(state, 0) >= best.cost:
            return
        while ways and effort.visits > 0 and max(cost, goal.floor) < best.cost:
            place = (ways & -ways).bit_length() - 1
            ways ^= 1 << place
            option = index.options[place]
            rest, gone = left - option.takes, index.on_meld.get(option.target, 0)
            for natural in option.naturals:
                if not rest & COUNT * UNIT[natural]:
                    gone |= index.holding[natural]
            chosen.append(option)
            visit(
                open & ~gone,
                rest,
                spare - option.jokers,
                room - len(index.room.get(option.target, ())),
                early + option.early_jokers,
                max(lacking - option.worth, 0),
                cost,
            )
            chosen.pop()
            # Every plan with this option has now been seen.
            open &= ~(1 << place)
        if hardest and effort.visits > 0 and max(cost, goal.floor) < best.cost:
            visit(open, left, spare, room, early, lacking, cost)
        at_least[state] = best.cost - cost

    room = sum(map(len, index.room.values()))
    visit(index.everything, tally(held.elements()), jokers, room, 0, goal.worth, cost)
    return best
