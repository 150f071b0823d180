"""What a selection of cards could do: how it splits into melds, and which melds on the table take it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from msgspec import Struct

from rummy_engine.core.cards import JOKER, Cards, without
from rummy_engine.core.meld import Meld, cards_of
from rummy_engine.core.round import Round
from rummy_engine.core.rules import Rules
from rummy_engine.parts import allowed
from rummy_engine.parts.actions import LayOff
from rummy_engine.parts.melds import extended, fits, neighbours
from rummy_engine.parts.opening import points_needed
from rummy_engine.parts.solver.splits import richest_split

OTHER_READINGS = 8
_QUICK_CARDS = 7


class Reading(Struct, frozen=True):
    melds: tuple[Cards, ...]
    unused: Cards
    points: int
    can_lay: bool


class Chain(Struct, frozen=True):
    """Lay-offs, in order, that put all the cards on one meld."""

    meld: int
    actions: tuple[LayOff, ...]


class Preview(Struct, frozen=True):
    """docs/protocol.md explains each field."""

    melds: tuple[Cards, ...]
    unused: Cards
    points: int
    needed: int
    can_lay: bool
    readings: tuple[Reading, ...]
    lay_offs: tuple[Chain, ...]
    left: int
    richest: Reading | None


def is_quick(cards: Cards) -> bool:
    """Whether the preview of these cards takes about as long as a move."""
    return len(cards) <= _QUICK_CARDS


def previewed(
    round: Round,
    seat: int,
    cards: Cards,
    splits: Iterable[list[Meld]],
    worth: Callable[[Meld], int],
    *,
    may_lay: bool = True,
) -> Preview:
    """The preview of cards that have these best splits, for an opening by points."""
    playing = may_lay and seat == round.turn and round.phase == "play"

    def reading(melds: list[Meld]) -> Reading:
        laid = cards_of(melds)
        points = sum(map(worth, melds))
        enough = points >= points_needed(round, seat, len(laid))
        can_lay = playing and bool(laid) and enough and allowed.may_part_with(round, len(laid))
        return Reading(tuple(meld.cards for meld in melds), without(cards, laid), points, can_lay)

    # All have as many cards, so those with more points are also those that can be laid.
    found = [reading(melds) for melds in islice(splits, 1 + OTHER_READINGS)] or [reading([])]
    found.sort(key=lambda each: -each.points)
    best = _as_selected(found, cards)
    may_lay_off = playing and cards and allowed.may_lay_off(round) and allowed.may_part_with(round, len(cards))
    chains = (
        Chain(index, actions)
        for index, meld in enumerate(round.melds if may_lay_off else ())
        for actions in _chains(meld, index, cards, round.rules)
    )
    others = tuple(other for other in found if other is not best)
    needed = points_needed(round, seat)
    left = round.rules.penalties(best.unused)
    short = 0 < best.points < needed and len(cards) == len(round.hands[seat])
    richer = reading(richest_split(cards, round.rules)) if short else best
    richest = richer if richer.points > best.points else None
    return Preview(best.melds, best.unused, best.points, needed, best.can_lay, others, tuple(chains), left, richest)


def _as_selected(found: list[Reading], cards: Cards) -> Reading:
    """Among those with the most points, the one in the player's own order, if there is one."""
    return next((each for each in found if each.points == found[0].points and each.melds == (cards,)), found[0])


def _chains(meld: Meld, index: int, cards: Cards, rules: Rules) -> Iterator[tuple[LayOff, ...]]:
    """One series of lay-offs for each different meld that all the cards can make of this one."""
    shared = 0 if meld.kind == "set" else 1
    if any(card != JOKER and card[shared] != meld.faces[0][shared] for card in cards):
        return
    if fits(meld, rules).lay_offs.keys().isdisjoint(cards):
        return
    seen: set[Cards] = set()
    waiting: list[tuple[Meld, Cards, tuple[LayOff, ...]]] = [(meld, cards, ())]
    for now, left, actions in waiting:
        if not left:
            yield actions
        for card, end in neighbours(now):
            if card in left and (longer := extended(now, card, end, rules)):
                shape = longer.cards if end else tuple(sorted(longer.cards))
                if shape not in seen:
                    seen.add(shape)
                    waiting.append((longer, without(left, (card,)), (*actions, LayOff(index, card, end))))
