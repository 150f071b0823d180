"""The solver's yardstick: every meld, lay-off and swap is tried through the engine, in every order."""

from itertools import combinations
from math import inf

from rummy_engine.core.cards import JOKER, without
from rummy_engine.core.refusal import Refusal
from rummy_engine.games import play
from rummy_engine.parts import allowed
from rummy_engine.parts.actions import LayDown, LayOff, Swap
from rummy_engine.parts.melds import readings


def outcome(round):
    """How good the end of a line is; less is better."""
    return bool(round.debts), allowed.owes_taken_card(round), len(round.hand), round.rules.penalties(round.hand)


def after(round, actions):
    for action in actions:
        round, _ = play(round, action)
    return round


def best_outcome(start, patience=inf):
    """The best outcome of any line, or that of laying nothing if every line leaves a joker owed.

    None if that takes more than `patience` actions to find out.
    """
    best, seen, waiting = outcome(start), set(), [start]
    while waiting:
        round = waiting.pop()
        if not round.debts:
            best = min(best, outcome(round))
        for action in _actions(round):
            if (patience := patience - 1) < 0:
                return None
            try:
                following, _ = play(round, action)
            except Refusal:
                continue
            table = sorted(m.cards if m.kind == "run" else tuple(sorted(m.cards)) for m in following.melds)
            key = (tuple(table), len(following.debts))
            if key not in seen:
                seen.add(key)
                waiting.append(following)
    return best


def melds_in(hand, rules):
    found = set()
    jokers = [card for card in hand if card == JOKER]
    naturals = sorted(set(hand) - {JOKER})
    for part in (0, 1):
        for shared in {card[part] for card in naturals}:
            cards = [card for card in naturals if card[part] == shared] + jokers
            for size in range(3, len(cards) + 1):
                for some in set(combinations(cards, size)):
                    found.update(meld.cards for meld in readings(some, rules))
    return sorted(found)


def groups_of(melds, hand):
    """Every choice of one or more of these melds that the hand holds together."""
    for place, meld in enumerate(melds):
        try:
            rest = without(hand, meld)
        except ValueError:
            continue
        yield (meld,)
        yield from ((meld, *others) for others in groups_of(melds[place:], rest))


def _actions(round):
    if round.phase != "play":
        return []
    melds = melds_in(round.hand, round.rules)
    groups = [(meld,) for meld in melds] if round.opened[round.turn] else groups_of(melds, round.hand)
    return [*map(LayDown, groups), *(action for action in allowed.legal(round) if isinstance(action, LayOff | Swap))]
