"""Of the tables that hold the same cards, one that people can follow: it takes few melds apart."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice, permutations

from rummy_engine.core.cards import JOKER, Cards, without
from rummy_engine.core.meld import Meld, cards_of
from rummy_engine.core.rules import Rules
from rummy_engine.games.raeuber.solver.cores import BIT, bits
from rummy_engine.games.raeuber.solver.search import Solver
from rummy_engine.games.raeuber.tracing import closed_up, continued, traced
from rummy_engine.parts.melds import as_written, extended, fits

_VISITS = 4000
_VISITS_FOR_ONE = 200
_MOST_TRIES = 300


def least_change(table: Sequence[Meld], laid: Cards, known: Sequence[Meld], rules: Rules) -> tuple[Cards, ...]:
    """The table with these cards laid, each meld in the place of the one that it continues. `known` is one way."""
    solver = Solver(cards_of(known), (*table, *known), rules, _VISITS)
    kept, rest = _by_laying_off(solver, table, laid) or _by_taking_apart(solver, table, laid, known)
    old = [meld.cards for meld in table]
    new = [meld.cards for meld in (*kept, *_joined(rest, _others(table, kept), rules))]
    places: list[Cards | None] = [None] * len(old)
    for cards, was in zip(new, continued(old, new), strict=True):
        if was is None:
            places.append(cards)
        else:
            places[was] = cards
    return tuple(closed_up(places, len(old)))


_Table = tuple[list[Meld], list[Meld]]  # the melds that are kept or only added to, and the others


def _arranged(solver: Solver, cards: Cards) -> list[Meld] | None:
    return solver.any_way(cards, visits=_VISITS_FOR_ONE) if cards else []


def _by_laying_off(solver: Solver, table: Sequence[Meld], laid: Cards) -> _Table | None:
    for grown, left in islice(_lay_offs(table, laid, solver.rules), _MOST_TRIES):
        if (rest := _arranged(solver, left)) is not None:
            return grown, rest
    return None


def _lay_offs(table: Sequence[Meld], cards: Cards, rules: Rules) -> Iterator[tuple[list[Meld], Cards]]:
    """The melds with some of these cards laid off, and the cards that are left. Those that lay off more come first."""
    if not table:
        yield [], cards
        return
    for meld, left in _grown(table[0], cards, rules):
        for others, rest in _lay_offs(table[1:], left, rules):
            yield [meld, *others], rest


def _grown(meld: Meld, cards: Cards, rules: Rules) -> list[tuple[Meld, Cards]]:
    """What lay-offs can make of a meld, the longest first and the meld itself last, each with the cards left."""
    found, seen = [(meld, cards)], set()
    for shorter, held in found:
        for card, ends in fits(shorter, rules).lay_offs.items():
            for end in ends[::-1] if card in held and len(found) < _MOST_TRIES else ():
                if (longer := extended(shorter, card, end, rules)) and (key := tuple(sorted(longer.cards))) not in seen:
                    seen.add(key)
                    found.append((longer, without(held, (card,))))
    return found[::-1]


def _by_taking_apart(solver: Solver, table: Sequence[Meld], laid: Cards, known: Sequence[Meld]) -> _Table:
    rest, broken = list(known), []
    for meld in table:
        if same := [other for other in rest if sorted(other.cards) == sorted(meld.cards)]:
            rest.remove(same[0])
        else:
            broken.append(meld)
    for meld in list(broken):
        if (found := _arranged(solver, without(cards_of(rest), meld.cards))) is not None:
            broken.remove(meld)
            rest = found
    # None of these can be spared now, but fewer others might do.
    for some in _promising(solver, table, laid, len(broken) - 1):
        if found := _arranged(solver, laid + cards_of(some)):
            broken, rest = some, found
            break
    kept = _others(table, broken)
    for meld in broken:
        loose = cards_of(rest)
        if all(loose.count(card) >= meld.cards.count(card) for card in meld.cards):
            for longer, left in _grown(meld, without(loose, meld.cards), solver.rules)[:-1]:
                if (found := _arranged(solver, left)) is not None:
                    kept.append(longer)
                    rest = found
                    break
    return kept, rest


def _promising(solver: Solver, table: Sequence[Meld], laid: Cards, most: int) -> Iterator[list[Meld]]:
    """Choices of up to so many melds, the smallest first, with whose cards each laid card would have a meld."""
    own = bits(laid)[0]
    needs = sorted((solver.cores(BIT[card]) for card in set(laid) - {JOKER}), key=len)
    gives = [(bits(meld.cards)[0], meld.cards.count(JOKER), meld) for meld in table]
    choices = chain.from_iterable(combinations(gives, size) for size in range(1, most + 1))
    for some in islice(choices, _MOST_TRIES):
        naturals, jokers = own, laid.count(JOKER)
        for more, wild, _ in some:
            naturals |= more
            jokers += wild
        if all(any(core.jokers <= jokers and not core.naturals & ~naturals for core in cores) for cores in needs):
            yield [meld for *_, meld in some]


def _others(melds: Sequence[Meld], some: Sequence[Meld]) -> list[Meld]:
    left = list(melds)
    for meld in some:
        if meld in left:
            left.remove(meld)
    return left


def _joined(melds: list[Meld], old: Sequence[Meld], rules: Rules) -> list[Meld]:
    """The search lays runs in pieces. They are put together again, unless that takes more moves."""

    def moves(new: list[Meld]) -> int:
        was, sources = traced([meld.cards for meld in old], [meld.cards for meld in new])
        return sum(
            len(set(each) - {place}) + (place is None and None in each)
            for place, each in zip(was, sources, strict=True)
        )

    for low, high in permutations(melds, 2):
        if low.kind == high.kind == "run" and (run := as_written(low.cards + high.cards, rules)):
            joined = [run, *_others(melds, (low, high))]
            if moves(joined) <= moves(melds):
                return _joined(joined, old, rules)
    return melds
