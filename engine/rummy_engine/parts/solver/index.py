"""Sets of options as the bits of an integer, so that the search strikes out thousands with one `&`."""

from collections import defaultdict
from collections.abc import Iterable

from rummy_engine.core.cards import Card
from rummy_engine.parts.solver.options import Option


class Index:
    """Numbers the options that hold a natural card, the most promising first. The others are `room` for jokers."""

    def __init__(self, options: Iterable[Option]) -> None:
        self.options: list[Option] = []
        self.room: dict[int | None, list[Option]] = {}  # for each meld on the table: one joker, two jokers …
        for option in options:
            (self.options if option.naturals else self.room.setdefault(option.target, [])).append(option)
        self.options.sort(key=_promise)
        self.everything = (1 << len(self.options)) - 1
        self.worthy = 0
        self.holding: dict[Card, int] = defaultdict(int)
        self.on_meld: dict[int | None, int] = defaultdict(int)
        self._by_jokers: dict[tuple[int, int], int] = defaultdict(int)
        self._affordable: dict[tuple[int, int], int] = {}
        winning: dict[tuple[int | None, int], int] = defaultdict(int)
        for place, option in enumerate(self.options):
            bit = 1 << place
            for card in option.naturals:
                self.holding[card] |= bit
            if option.worth:
                self.worthy |= bit
            if option.target is not None:
                self.on_meld[option.target] |= bit
                for joker in range(-option.jokers):
                    winning[option.target, joker] |= bit
            self._by_jokers[option.jokers, option.early_jokers] |= bit
        self._winning = list(winning.values())

    def jokers_to_win(self, open: int) -> int:
        """No more jokers than this can be won with these options."""
        won = 0
        for ways in self._winning:
            if open & ways:
                won += 1
        return won

    def affordable(self, jokers: int, early: int) -> int:
        """The options that take no more than so many jokers, and so many before any swap."""
        if (jokers, early) not in self._affordable:
            fitting = (bits for needs, bits in self._by_jokers.items() if needs[0] <= jokers and needs[1] <= early)
            self._affordable[jokers, early] = sum(fitting)
        return self._affordable[jokers, early]


def _promise(option: Option) -> tuple[int, int, int]:
    """Sparing with jokers, then many cards, then few actions."""
    return option.jokers, -len(option.naturals), len(option.steps)
