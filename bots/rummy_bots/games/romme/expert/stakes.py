"""Whether going out would hand the match to somebody else, where playing on might not."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from msgspec.structs import replace

from rummy_bots.games.romme.memory import Memory
from rummy_bots.masks import BIT
from rummy_engine import View
from rummy_engine.core.cards import Cards
from rummy_engine.core.round import Round
from rummy_engine.games.romme.endings import scored
from rummy_engine.games.romme.round import RommeRound
from rummy_engine.match import champion_of
from rummy_engine.parts.shedding import may_rebuild

_GUESSES = 40
_FAIR_CHANCE = 4  # of the guesses


def should_wait(view: View, memory: Memory, round: Round, *, rummy: bool) -> bool:
    """For a seat that could go out of `round`, judged on guesses at the other hands."""
    assert isinstance(round, RommeRound)

    def survives(ended: RommeRound, *, rummy: bool) -> bool:
        gains = scored(ended, "rummy" if rummy else "out", view.you).gains
        scores = tuple(seat.score + gain for seat, gain in zip(view.seats, gains, strict=True))
        return champion_of(view.rules, view.round, scores) in (None, view.you)

    def has_a_chance(*, rummy: bool) -> bool:
        good = (hands for hands in _guesses(view, memory) if survives(replace(round, hands=hands), rummy=rummy))
        return len(list(islice(good, _FAIR_CHANCE))) == _FAIR_CHANCE

    if not (round.stock or may_rebuild(round)) or has_a_chance(rummy=rummy):
        return False
    # Waiting helps if the others may yet lay enough to stay under the limit, or if a rummy would turn the match.
    cheapest = min(view.rules.pack, key=view.rules.penalty)
    nearly_out = tuple(() if seat == view.you else (cheapest,) for seat in range(len(view.seats)))
    may_double = view.rules.doubling == "no_discard" and not rummy
    later = replace(round, hands=nearly_out, opened=(True,) * len(view.seats))
    return survives(later, rummy=False) or (may_double and has_a_chance(rummy=True))


def _guesses(view: View, memory: Memory) -> Iterator[tuple[Cards, ...]]:
    """All hands once the seat is out: the cards that each was seen to take, and live ones. Always the same guesses."""
    live = [card for card, bit in BIT.items() for _ in range(memory.live.among(bit))]
    luck = Random(0)
    for _ in range(_GUESSES):
        luck.shuffle(live)
        dealt = iter(live)
        yield tuple(
            () if number == view.you else (*held, *islice(dealt, max(seat.cards - len(held), 0)))
            for number, (seat, held) in enumerate(zip(view.seats, memory.held, strict=True))
        )
