"""Chooses among options by branch and bound: the hardest card first, either in one of its options or kept."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine import allowed
from rummy_engine.actions import Swap
from rummy_engine.cards import JOKER, Card, Cards, without
from rummy_engine.round import Round
from rummy_engine.solver.options import COUNT, GUARD, UNIT, Option, slot

CARD = 10_000
"""The cost of keeping a card, besides its penalty. It outweighs the penalties of a whole pack."""


class Plan(Struct, frozen=True):
    """Options that go together, and the cost of the cards that they leave."""

    cost: int
    options: tuple[Option, ...] = ()


NO_PLAN = Plan(CARD**2)


class Goal(Struct, frozen=True):
    """What a plan must do, beyond being cheap."""

    jokers: int  # the hand must end with so many fewer
    card: Card | None = None  # a natural card that must be laid
    worth: int = 0
    floor: int = 0  # no plan is known to cost less, so one that costs this ends the search


def cost_of(round: Round, cards: Cards) -> int:
    return CARD * len(cards) + round.rules.penalties(cards)


def cheapest(round: Round, options: Sequence[Option], goal: Goal, best: Plan) -> Plan:
    """The cheapest plan that meets the goal, or `best` if none is cheaper."""
    hand = round.hand
    if allowed.may_part_with(round, len(hand)):
        return _search(round, hand, options, goal, best)
    plan = _search(round, hand, options, replace(goal, floor=goal.floor if goal.floor >= 2 * CARD else 0), best)
    if plan.cost:
        return plan
    for kept in sorted(dict.fromkeys(hand), key=round.rules.penalty):
        best = _search(round, without(hand, (kept,)), options, goal, best, cost_of(round, (kept,)))
    return best


def _search(round: Round, hand: Cards, options: Sequence[Option], goal: Goal, best: Plan, cost: int = 0) -> Plan:
    if max(cost, goal.floor) >= best.cost:
        return best
    held = Counter(hand)
    jokers = held.pop(JOKER, 0)
    uses = Counter(card for option in options for card in option.naturals)
    if goal.card and not (uses[goal.card] and held[goal.card]):
        return best
    cost += cost_of(round, tuple(card for card in hand if card != JOKER and not uses[card]))

    swaps: dict[int, set[Card]] = {}
    room: dict[int, list[Option]] = {}
    for option in options:
        if not option.naturals:
            room.setdefault(option.takes, []).append(option)
        elif option.steps and isinstance(step := option.steps[-1], Swap):
            swaps.setdefault(step.meld, set()).add(step.card)
    # Cards that win jokers come first, since they decide how many there are for the rest.
    winners = {card for cards in swaps.values() for card in cards}
    order = sorted(uses, key=lambda card: (card != goal.card, card not in winners, uses[card]))
    place = {card: i for i, card in enumerate(order)}
    branches: list[list[Option]] = [[] for _ in order]
    for option in sorted(options, key=_promise):
        if option.naturals:
            branches[min(map(place.__getitem__, option.naturals))].append(option)
    counts = [COUNT * UNIT[card] for card in order]
    costs = [cost_of(round, (card,)) for card in order]
    slots = sum(map(slot, range(len(round.melds))))
    guards = GUARD * (slots + sum(UNIT[card] for card in order))
    swap_bits = sum(map(slot, swaps)) + sum(COUNT * UNIT[card] for card in winners)
    joker_cost = cost_of(round, (JOKER,))
    chosen: list[Option] = []
    reached: dict[tuple[int, int, int, int], int] = {}

    @cache
    def still_to_win(left: int) -> int:
        return sum(
            min(round.melds[meld].cards.count(JOKER), sum(1 for card in cards if left & COUNT * UNIT[card]))
            for meld, cards in swaps.items()
            if left & slot(meld)
        )

    def finish(left: int, spare: int, early: int, cost: int) -> None:
        nonlocal best
        extra = []
        for meld, ways in room.items():
            if spare and left & meld:
                extra.append(ways[min(spare, len(ways)) - 1])
                spare -= extra[-1].jokers
        cost += spare * joker_cost
        if cost < best.cost and jokers - spare >= max(goal.jokers, early):
            best = Plan(cost, (*chosen, *extra))

    def visit(i: int, left: int, spare: int, early: int, lacking: int, cost: int) -> None:
        """`spare` jokers can be below zero, while a swap that is still to come can make up for it."""
        if spare < 0 and spare + still_to_win(left & swap_bits) < 0:
            return
        while i < len(order) and not left & counts[i]:
            i += 1
        if i == len(order):
            if not lacking:
                finish(left, spare, early, cost)
            return
        state = (left, spare, early, lacking)
        if reached.get(state, NO_PLAN.cost) <= cost:
            return
        reached[state] = cost
        most = spare + still_to_win(left & swap_bits) if swap_bits else spare
        for option in branches[i]:
            rest = left - option.takes
            if rest & guards == guards and option.jokers <= most and early + option.early_jokers <= jokers:
                chosen.append(option)
                visit(i, rest, spare - option.jokers, early + option.early_jokers, max(lacking - option.worth, 0), cost)
                chosen.pop()
                if max(cost, goal.floor) >= best.cost:
                    return
        card = order[i]
        copies = (left & counts[i]) // UNIT[card]
        cost += copies * costs[i]
        if cost < best.cost and not (card == goal.card and copies == held[card]):
            visit(i + 1, left & ~counts[i], spare, early, lacking, cost)

    if cost < best.cost:
        visit(0, guards + slots + sum(UNIT[card] * held[card] for card in order), jokers, 0, goal.worth, cost)
    return best


def _promise(option: Option) -> tuple[int, int, int]:
    """Sparing with jokers, then many cards, then few actions."""
    return option.jokers, -len(option.naturals), len(option.steps)
