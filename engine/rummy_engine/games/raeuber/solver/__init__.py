"""The turn that lays the most cards where the table may be rearranged. docs/solver.md explains the method."""

from collections.abc import Iterator
from typing import NamedTuple

from rummy_engine.core.cards import JOKER, Card, Cards, surplus, without
from rummy_engine.core.meld import Meld, cards_of
from rummy_engine.core.moves import Move
from rummy_engine.core.round import Round
from rummy_engine.core.rules import Rules
from rummy_engine.games.raeuber.rearranging import Rearrange
from rummy_engine.games.raeuber.solver.least_change import least_change
from rummy_engine.games.raeuber.solver.search import Solver
from rummy_engine.parts.actions import LayDown
from rummy_engine.parts.solver.new_melds import joined, new_melds
from rummy_engine.parts.solver.options import Option
from rummy_engine.parts.solver.search import cost_of

VISITS = 40_000
_SETTING_UP = 20  # a search takes as long as so many visits before its first
_GLANCE = 1000


class Laying(NamedTuple):
    """Cards of the hand, one table that holds them, and the melds among them that open, if the seat has yet to."""

    cards: Cards
    table: list[Meld]
    opening: list[Meld]


def best_turn(round: Round, visits: int = VISITS) -> tuple[Move, ...]:
    """The actions that leave the seat on turn the fewest cards, then the fewest points; none if it can lay nothing."""
    laying = fullest(round, round.hand, visits=visits) if round.phase == "play" else None
    return actions_for(round, laying) if laying else ()


def fullest(round: Round, may: Cards, must: Cards = (), visits: int = VISITS) -> Laying | None:
    """The way for the seat on turn to lay all of `must` and the most of `may`, or the best in so many visits."""
    rules, table = round.rules, cards_of(round.melds)
    opened = round.opened[round.turn]
    if not opened and not any(openings(must + may, rules)):
        return None
    solver = Solver(table + must + may, round.melds, rules, visits)
    limit = cost_of(may, rules) + bool(must)
    # Some visits are held back for a seat whose best table might not let it open.
    melds = solver.cheapest(table + must, may, limit, visits if opened else visits // 2)
    laid = surplus(cards_of(melds), table) if melds else ()
    if opened:
        return Laying(laid, melds, []) if melds else None
    if melds and (opening := next(openings(laid, rules), None)):
        return Laying(laid, melds, opening)
    best = None
    for opening in openings(must + may, rules):
        first = cards_of(opening)
        forced = must + surplus(first, must)
        free = without(must + may, forced)
        if best is None and len(forced) == len(first):
            best, limit = Laying(first, [*round.melds, *opening], opening), cost_of(free, rules)
        if melds := solver.cheapest(table + forced, free, limit):
            best = Laying(surplus(cards_of(melds), table), melds, opening)
            limit = cost_of(without(must + may, best.cards), rules)
        solver.visits -= _SETTING_UP
        if solver.visits <= 0:
            break
    return best


def can_lay(round: Round, hand: Cards, card: Card) -> bool:
    """Whether a short search finds a way to lay this card, with any of that hand."""
    if not round.opened[round.turn]:
        return fullest(round, hand, (card,), _GLANCE) is not None
    must = (*cards_of(round.melds), card)
    return Solver(must + hand, round.melds, round.rules, _GLANCE).any_way(must, hand) is not None


def actions_for(round: Round, laying: Laying) -> tuple[Move, ...]:
    """An opening if there is one, and then one action that changes the table as little as it can."""
    lying = (*round.melds, *laying.opening)
    old = tuple(meld.cards for meld in lying)
    rest = without(laying.cards, cards_of(laying.opening))
    new = least_change(lying, rest, laying.table, round.rules) if rest else old
    if new[: len(old)] == old:
        return (LayDown(new[len(round.melds) :]),)
    return (LayDown(old[len(round.melds) :]), Rearrange(new)) if laying.opening else (Rearrange(new),)


def openings(cards: Cards, rules: Rules) -> Iterator[list[Meld]]:
    """Melds of these cards that just reach the opening, once for each choice of cards."""
    options = sorted(new_melds(cards, cards.count(JOKER), rules), key=lambda option: (option.jokers, -option.worth))
    seen: set[Cards] = set()

    def completed(chosen: list[Meld], points: int, left: Cards, options: list[Option]) -> Iterator[list[Meld]]:
        if chosen and points >= rules.opening:
            if left not in seen:
                seen.add(left)
                yield joined(chosen, rules)
            return
        held = set(left)
        possible = [each for each in options if each.jokers <= left.count(JOKER) and held.issuperset(each.naturals)]
        for at, each in enumerate(possible):
            assert each.meld
            yield from completed(
                [*chosen, each.meld], points + each.worth, without(left, each.meld.cards), possible[at:]
            )

    return completed([], 0, tuple(sorted(cards)), options)
