"""Branch and bound over cores: the melds that take all the cards that must lie, and leave the least of the others."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, partial, reduce
from operator import or_

from rummy_engine.core.cards import ACE, JOKER, RANKS, Card, Cards
from rummy_engine.core.meld import Meld
from rummy_engine.core.rules import Rules
from rummy_engine.games.raeuber.solver.cores import BIT, Core, bits, cores_by_card, padded
from rummy_engine.parts.melds import SHORTEST, longest_run
from rummy_engine.parts.solver.search import cost_of

_FIRST_TRY = 200  # visits, before the search starts again with what it has learned
_PACK = len(BIT)
_CLUBS = int("1" * len(RANKS), 16)
_EVERYTHING = (1 << _PACK) - 1  # for complements, since `&` is slow with a negative number such as `~cards`


class Solver:
    """Arranges any part of `cards`. All its searches together visit so many states, and then give what they have."""

    def __init__(self, cards: Cards, table: Iterable[Meld], rules: Rules, visits: int) -> None:
        self.rules, self.visits = rules, visits
        # The ranks after the king that a run may reach, which are copied there.
        self.wrap = (1 << 4 * min(longest_run(ACE + len(RANKS) - 1, rules) - 1, SHORTEST - 1)) - 1
        self.trouble = dict.fromkeys(BIT.values(), 0)  # how often the search has failed at each card
        self._absent, self._jokers = ~bits(cards)[0], cards.count(JOKER)
        self._lying = {bits(meld.cards)[0] for meld in table}
        self._all_cores = cores_by_card(rules)
        self.cores, self.affordable, self.partners = cache(self._cores), cache(self._affordable), cache(self._partners)

    def cheapest(self, must: Cards, may: Cards, below: int, visits: int | None = None) -> list[Meld] | None:
        """Melds of all of `must` and the most of `may`, if what they leave costs less than `below`."""
        return self._searched(must, may, _Search(self, may, below, lambda card: cost_of((card,), self.rules)), visits)

    def any_way(self, must: Cards, may: Cards = (), visits: int | None = None) -> list[Meld] | None:
        """Melds of all of `must` and any of `may`."""
        return self._searched(must, may, _Search(self, may, 1, lambda card: 0), visits)

    def _searched(self, must: Cards, may: Cards, search: "_Search", visits: int | None) -> list[Meld] | None:
        state = *bits(must + may), must.count(JOKER) + may.count(JOKER)
        last = 0 if visits is None else max(self.visits - visits, 0)
        allowance = _FIRST_TRY
        while self.visits > last:
            self.visits -= 1
            search.stop = max(self.visits - allowance, last)
            with suppress(_Enough):
                search.visit(*state, 0, 0, None)
                break
            allowance += allowance // 2
        return None if search.best is None else self._melds(search.best, state[2])

    def _cores(self, card: int) -> list[Core]:
        """Those of this card that the cards can make. The melds that lie on the table come before their like."""
        cores = [c for c in self._all_cores[card] if not c.naturals & self._absent and c.jokers <= self._jokers]
        return sorted(cores, key=lambda core: (core.jokers, core.naturals not in self._lying))

    def _affordable(self, card: int, jokers: int) -> list[tuple[int, int, int, Core]]:
        """Those that take no more than so many jokers, as plain tuples, which unpack much faster."""
        return [(core.naturals, core.jokers, core.room, core) for core in self.cores(card) if core.jokers <= jokers]

    def _partners(self, card: int) -> int:
        """The cards with which this one makes a meld of three."""
        threes = (core for core in self.cores(card) if not core.jokers and len(core.cards) == SHORTEST)
        return reduce(or_, (core.naturals for core in threes), 0)

    def _melds(self, cores: Sequence[Core], jokers: int) -> list[Meld]:
        spare, melds = jokers - sum(core.jokers for core in cores), []
        for core in cores:
            extra = min(spare, core.room)
            spare -= extra
            meld = padded(core.cards, core.jokers - core.cards.count(JOKER) + extra, self.rules)
            assert meld
            melds.append(meld)
        return melds


def _ways(wrap: int, cards: int) -> tuple[int, int, int, int]:
    """Of these cards: those in no meld of three, with one way, with too few for two copies, and inside a long run."""
    # The cards that can be the first, second or third of a run, and those that can be in a set.
    line = cards | (cards & wrap) << _PACK
    first = line & line >> 4 & line >> 8
    second = first << 4 | first >> _PACK - 4
    third = first << 8 | first >> _PACK - 8
    both, either = cards & cards >> 1, cards | cards >> 1  # of two neighbouring suits
    in_set = ((both & either >> 2 | either & both >> 2) & _CLUBS) * 15
    in_run = first | second | third
    several = first & second | third & in_set | (first | second) & (third | in_set)
    apart = first & third | in_run & in_set
    return cards & ~(in_run | in_set), cards & ~several, cards & ~apart, (first | third) & second


class _Enough(Exception):
    pass


_Path = tuple[Core, "_Path"] | None


class _Search:
    def __init__(self, solver: Solver, may: Cards, below: int, price: Callable[[Card], int]) -> None:
        self.solver, self.limit, self.stop = solver, below, 0
        self.best: list[Core] | None = None
        self.ways = cache(partial(_ways, solver.wrap))
        self.held, self.held_twice = bits(may)
        self.held_jokers = may.count(JOKER)
        self.price = {BIT.get(card, 0): price(card) for card in may}  # a joker's is at 0
        self.known: dict[tuple[int, int, int, int], tuple[int, int]] = {}  # a state's least cost, and the blame

    def visit(self, once: int, twice: int, jokers: int, room: int, cost: int, path: _Path) -> int:
        """Tries every way to place these cards, and gives the blame for finding nothing better.

        That is the set of cards that were used up and were missed. A meld that took none of them made no difference,
        so its alternatives need not be tried.
        """
        solver = self.solver
        lonely, one_way, few_ways, inside = self.ways(once)
        gone, single = _EVERYTHING ^ once, _EVERYTHING ^ twice
        spare = self.held_twice | self.held & single  # may stay in the hand, with all the copies that are left
        blame = 0

        if lonely and not jokers:
            if stuck := lonely & ~spare:
                stuck &= -stuck
                solver.trouble[stuck] += 1
                return solver.partners(stuck) & gone
            once ^= lonely
            while lonely:
                card = lonely & -lonely
                lonely ^= card
                cost += self.price[card] * (2 if twice & card else 1)
                blame |= solver.partners(card) & gone
            twice &= once
            if cost >= self.limit:
                return blame
        if not once:
            self._finish(jokers - room, cost, path)
            return _EVERYTHING if jokers > room else blame

        state = once, twice, jokers, room
        if (known := self.known.get(state)) and cost + known[0] >= self.limit:
            return blame | known[1]
        if solver.visits <= self.stop:
            raise _Enough
        solver.visits -= 1

        # The card to place next is one with few ways, and among those the one that has made the most trouble.
        narrow = lonely & ~spare or lonely or twice & few_ways & ~(inside & (twice >> 4 | twice << 4))
        narrow = narrow or one_way & once or twice or once
        card, most, trouble = 0, -1, solver.trouble
        while narrow:
            each = narrow & -narrow
            narrow ^= each
            if trouble[each] > most:
                card, most = each, trouble[each]

        missed, gone = 0, _EVERYTHING ^ once
        for takes, wild, more_room, core in solver.affordable(card, jokers):
            if lacking := takes & gone:
                if not lacking & missed:
                    missed |= lacking & -lacking
                continue
            left, roomier = jokers - wild, room + more_room
            below = self.visit(
                once ^ takes & single, twice & ~takes, left, roomier if roomier < left else left, cost, (core, path)
            )
            if cost >= self.limit:
                return blame
            if not wild and not below & takes:
                self.known[state] = self.limit - cost, below
                return blame | below
            missed |= below
        if card & spare:
            kept = cost + self.price[card] * (2 if twice & card else 1)
            if kept < self.limit:
                missed |= self.visit(once ^ card, twice & ~card, jokers, room, kept, path)
        trouble[card] += 1
        self.known[state] = self.limit - cost, missed
        return blame | missed

    def _finish(self, jokers: int, cost: int, path: _Path) -> None:
        """All the natural cards are placed, and there is no room for so many jokers."""
        cost += jokers * self.price.get(0, 0)
        if jokers <= self.held_jokers and cost < self.limit:
            self.limit, self.best = cost, []
            while path:
                core, path = path
                self.best.append(core)
