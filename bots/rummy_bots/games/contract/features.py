"""A position in numbers, as the expert's network reads it. A change here needs `python -m bots.training contract`."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from rummy_bots.choices import Estimate
from rummy_bots.games.contract import reach
from rummy_bots.games.contract.finale import thrift
from rummy_bots.games.contract.memory import Memory
from rummy_bots.games.contract.outlook import Collecting, Shedding
from rummy_bots.network import Features
from rummy_engine import JOKER, Card
from rummy_engine.core.cards import Cards
from rummy_engine.core.meld import Meld
from rummy_engine.games.contract.frames import BIT

_UNSEEN_POINTS = 8  # of the card that comes with a claim


class Step(Enum):
    """What has just been decided."""

    DISCARD = auto()
    STOCK = auto()
    PASS = auto()  # out of turn
    CLAIM = auto()


class Situation:
    """A hand and a table. `read` tells from a seat's clues whether it wants a card, and whether its melds will."""

    def __init__(self, memory: Memory, read: Estimate, hand: Cards, melds: Sequence[Meld], *, opened: bool) -> None:
        view = memory.view
        self._memory, self._read, self._hand, self._opened = memory, read, hand, opened
        self._table, self._reading = reach.of_melds(melds), cache(self._readings)
        self._outlook = (Shedding if opened else Collecting)(hand, self._table, memory, cache(self._hope))
        self._others = [(view.you + ahead) % len(view.seats) for ahead in range(1, len(view.seats))]
        self._points, self._thrift = view.rules.penalties(hand), thrift(view)
        self._setting = self._round() + self._seats()

    def features(self, step: Step, without: Card | None) -> Features:
        """After this step, which leaves the hand without that natural card."""
        view, claim = self._memory.view, step is Step.CLAIM
        points = self._points + claim * _UNSEEN_POINTS - (view.rules.penalty(without) if without else 0)
        outlook = self._outlook.features(without)
        discard = self._discard(without) if without and step is Step.DISCARD else (0,) * 6
        return (
            *(step is Step.STOCK, step is Step.PASS, claim, self._opened, points),
            len(self._hand) + claim - (without is not None),
            0 if self._opened else self._memory.claims_left(view.you) - claim,
            *(self._thrift, self._thrift * points, self._thrift * outlook[10]),
            *outlook,
            *self._setting,
            *discard,
        )

    def _round(self) -> Features:
        memory, view, table = self._memory, self._memory.view, self._table
        seats = len(view.seats)
        return (
            *(memory.sets, memory.runs, view.public.whole_hand, seats, min(view.turns // seats, 14)),
            *(self._opened and not view.seats[view.you].laid, self._hand.count(JOKER), memory.jokers),
            (view.you - view.turn) % seats > 1,
            (memory.live(table.sets | table.ends) + memory.jokers) / memory.unseen,
            memory.live(table.near) / memory.unseen,
        )

    def _seats(self) -> Features:
        """The next seat, the one before, and the mean of all."""
        memory = self._memory

        def of(seat: int) -> Features:
            cards, opened = memory.view.seats[seat].cards, memory.opened(seat)
            return (
                *(opened, opened and cards == 1, opened / (cards + 1), opened and seat in memory.just_opened, cards),
                *(0 if opened else len(memory.taken[seat]), memory.points_thrown(seat), memory.claims_left(seat)),
            )

        each = [of(seat) for seat in self._others]
        return (*each[0], *each[-1], *(sum(column) / len(each) for column in zip(*each, strict=True)))

    def _discard(self, card: Card) -> Features:
        """Ends with the chance that the next seat takes the card, and the number of others that would claim it."""
        memory, table, (following, *later) = self._memory, self._table, self._others
        takes = {seat: chances[0] for seat, chances in self._reading(card).items()}
        feeds = memory.opened(following) and BIT[card] & (table.sets | table.ends) != 0
        return (
            *(feeds, feeds / (memory.view.seats[following].cards + 1)),
            *(memory.opened(following) and BIT[card] & table.near != 0, min(memory.view.rules.penalty(card), 15)),
            *(takes.get(following, 0), sum(takes[seat] for seat in later if memory.claims_left(seat))),
        )

    def _readings(self, card: Card) -> dict[int, list[float]]:
        clues = self._memory.clues(card)
        return {seat: [min(max(chance, 0), 1) for chance in self._read(clues[seat])] for seat in clues}

    def _hope(self, card: Card) -> float:
        return min(sum(chances[1] for chances in self._reading(card).values()), 1)
