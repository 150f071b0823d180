"""Puts a plan's options into an order in which the engine accepts them."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy_engine.core.meld import Meld
from rummy_engine.core.moves import Move
from rummy_engine.core.round import Round
from rummy_engine.parts import allowed
from rummy_engine.parts.actions import LayDown, Swap
from rummy_engine.parts.solver.new_melds import joined
from rummy_engine.parts.solver.options import Option


def line(round: Round, options: Sequence[Option]) -> tuple[Move, ...]:
    """The opening if it must come first; swaps, so that every joker laid settles a debt; lay-offs; other melds."""
    must_open = not allowed.may_lay_off(round)
    extended: list[Meld] = []
    opening: list[Meld] = []
    later: list[Meld] = []
    swaps: list[Move] = []
    lay_offs: list[Move] = []
    for option in options:
        steps = option.steps
        if option.meld and steps:
            steps = tuple(replace(step, meld=len(round.melds) + len(extended)) for step in steps)
            extended.append(option.meld)
        elif option.meld:
            (opening if must_open and option.worth else later).append(option.meld)
        last_swap = max((n for n, step in enumerate(steps, 1) if isinstance(step, Swap)), default=0)
        swaps += steps[:last_swap]
        lay_offs += steps[last_swap:]
    first, last = extended + joined(opening, round.rules), joined(later, round.rules)
    return (*_lay_down(first), *swaps, *lay_offs, *_lay_down(last))


def _lay_down(melds: list[Meld]) -> tuple[Move, ...]:
    return (LayDown(tuple(meld.cards for meld in melds)),) if melds else ()
