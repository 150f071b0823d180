"""What a hand promises, in numbers: with all its cards, or without one."""

from collections.abc import Callable
from functools import cache
from heapq import nlargest
from math import exp, log, prod
from typing import NamedTuple

from rummy_bots.games.contract.memory import Memory
from rummy_bots.games.contract.reach import Reach, beside, of_shape, two_from
from rummy_bots.network import Features
from rummy_engine import JOKER, Card
from rummy_engine.core.cards import Cards
from rummy_engine.games.contract import frames
from rummy_engine.games.contract.frames import BIT, CARD, RANK_OF, Frame, Held, bits

Hope = Callable[[Card], float]
"""The chance that a card will fit a meld that somebody else has yet to lay."""

_FRAMES = 20  # the likeliest are enough
_DRAWS = 8  # about so many cards come within reach while a round lasts
_USUAL_POINTS = 7
_BEFORE, _AFTER = 19, 12  # how many numbers describe a hand before its opening, and after


class Prospect(NamedTuple):
    """One frame for the opening."""

    holes: int
    at_once: float  # the chance to fill each hole with one draw
    in_time: float  # and with `_DRAWS`
    missing: int
    dear: float  # by how many points the missing cards are dearer than usual, and so likelier to be thrown
    in_runs: int  # the cards that would leave a hole in a run,
    in_sets: int  # or in a set
    spare: int  # the cards outside the frame, twins aside
    growth: float  # how many cards could join those
    stuck: int  # of those, the ones that could not be laid off,
    near: int  # and where one more card would change that
    burden: tuple[float, float, float, float]  # the stuck cards' number, points, hope, and number that are near


class Collecting:
    """A hand before its opening. Each frame near it weighs as much as the chance to fill it."""

    def __init__(self, hand: Cards, table: Reach, memory: Memory, hope: Hope) -> None:
        view = memory.view
        self._table, self._memory, self._hope, self._jokers = table, memory, hope, hand.count(JOKER)
        self._whole: bool = view.public.whole_hand
        self._points = {bit: view.rules.penalty(card) for bit, card in CARD.items()}
        self._chance = cache(self._chances)
        self._growth = {BIT[card]: self._partners(card) for card in hand if card != JOKER}
        near = frames.nearest(hand, view.public.contract, 1, len(hand) if self._whole else None)
        self._prospects = [self._prospect(frame) for frame in nlargest(_FRAMES, near, key=self._in_time)]

    def features(self, without: Card | None) -> Features:
        bit, rank = (BIT[without], RANK_OF[without]) if without else (0, 0)
        points, growth = self._points.get(bit, 0), self._growth.get(bit, 0.0)
        fewest, outs = 99, 0
        at_once = in_time = best = cards = penalty = hope = near = grows = dear = 0.0
        for each in self._prospects:
            holes, now, weight, missing, dearer = each.holes, each.at_once, each.in_time, each.missing, each.dear
            if gap := bit & each.in_runs or (rank if bit & each.in_sets else 0):
                holes, missing, dearer = holes + 1, missing | gap, dearer + points - _USUAL_POINTS
                if holes > self._jokers:
                    now, weight = now * self._chance(gap)[0], weight * self._chance(gap)[1]
            if holes <= fewest:
                fewest, outs = holes, missing | outs if holes == fewest else missing
            at_once, in_time, best = at_once + now, in_time + weight, max(best, weight)
            n, p, h, r = each.burden
            if without and bit & each.stuck:
                n, p, h, r = n - 1, p - points, h - self._hope(without), r - (bit & each.near != 0)
            cards, penalty, hope, near = cards + weight * n, penalty + weight * p, hope + weight * h, near + weight * r
            grows += weight * (each.growth - growth if bit & each.spare else each.growth)
            dear += weight * dearer * max(holes - self._jokers, 0) / max(holes, 1)
        short, memory = max(fewest - self._jokers, 0), self._memory
        nearer = (memory.live(outs) + memory.jokers) / memory.unseen if short else 0
        left = cards / in_time - short
        return (
            *(short == 0, short == 1, short == 2, min(short, 6)),
            *(nearer, nearer * (short == 1), nearer * (short == 2)),
            *(log(min(at_once, 1)), log(min(in_time, 3)), log(best), 1 - exp(-in_time)),
            *(left, max(2.5 - left, 0), penalty / in_time, hope / in_time, near / in_time),
            *(grows / in_time, dear / in_time, _dear(outs, memory) if short else 0),
            *(0,) * _AFTER,
        )

    def _chances(self, cards: int) -> tuple[float, float]:
        """Of getting any of these, at once and in time. No cards stand for a meld that is yet to be begun."""
        memory = self._memory
        share = (max(memory.live(cards), 0) + 0.3 if cards else memory.view.rules.decks) / memory.unseen
        return min(share, 0.8), 1 - exp(-_DRAWS * share)

    def _in_time(self, frame: Frame) -> float:
        """Jokers fill the hardest holes."""
        return prod(sorted([self._chance(hole)[1] for hole in frame.missing])[self._jokers :])

    def _partners(self, card: Card) -> float:
        memory, bit = self._memory, BIT[card]
        in_runs = memory.live(beside(bit)) + 0.6 * memory.live(two_from(bit)) if memory.runs else 0
        return in_runs + (memory.live(RANK_OF[card]) if memory.sets else 0)

    def _prospect(self, frame: Frame) -> Prospect:
        left, reach = frame.left, self._table
        in_runs = in_sets = missing = 0
        for shape in frame.shapes:
            reach = reach.joined(of_shape(shape))
            if shape.suit:
                in_runs |= shape.cards
            elif not shape.cards & left[0]:
                in_sets |= shape.cards
        for hole in frame.missing:
            missing |= hole
        stuck, near = (left, 0) if self._whole else (reach.stuck(left), reach.near)
        return Prospect(
            frame.holes,
            prod(sorted([self._chance(hole)[0] for hole in frame.missing])[self._jokers :]),
            self._in_time(frame),
            missing,
            sum([self._points[hole & -hole] - _USUAL_POINTS for hole in frame.missing if hole]),
            in_runs & ~left[0],
            in_sets,
            left[0] & ~left[1],
            sum([growth for bit, growth in self._growth.items() if bit & left[0]]),
            stuck[0],
            near,
            _burden(stuck, near, self._memory, self._hope),
        )


class Shedding:
    """A hand after its opening."""

    def __init__(self, hand: Cards, table: Reach, memory: Memory, hope: Hope) -> None:
        self._hand, self._table, self._memory, self._hope = frames.held(hand), table, memory, hope

    def features(self, without: Card | None) -> Features:
        table, memory = self._table, self._memory
        stuck = table.stuck(frames.less(self._hand, BIT[without]) if without else self._hand)
        cards, points, hope, near = _burden(stuck, table.near, memory, self._hope)
        bridges = beside(stuck[0] & table.near) & table.ends
        fitting = (memory.live(table.sets | table.ends) + memory.jokers) / memory.unseen
        pairs = len(ranks := [card[0] for card in frames.named(stuck)]) - len(set(ranks)) if memory.sets else 0
        return (
            *(0,) * _BEFORE,
            *(cards == 0, cards <= 1, cards == 2, cards, points, hope, near, pairs),
            (memory.live(bridges) + memory.jokers) / memory.unseen if bridges else 0,
            *(fitting, fitting * (cards <= 1), _dear(table.sets | table.ends, memory)),
        )


def _burden(stuck: Held, near: int, memory: Memory, hope: Hope) -> tuple[float, float, float, float]:
    cards = frames.named(stuck)
    return len(cards), memory.view.rules.penalties(cards), sum(map(hope, cards)), frames.count(stuck, near)


def _dear(cards: int, memory: Memory) -> float:
    """By how many points the live ones among these cards are dearer than usual."""
    penalty = memory.view.rules.penalty
    return sum([memory.live(bit) * (min(penalty(CARD[bit]), 15) - _USUAL_POINTS) for bit in bits(cards)])
