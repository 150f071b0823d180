"""Where each card of a new table came from. Cards have no ids, so this takes the reading in which the fewest moved."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from rummy_engine.core.cards import Card, Cards

Sources = tuple[int | None, ...]
_Meld = TypeVar("_Meld")


class Trace(NamedTuple):
    """Both have an entry for each new meld, and name old melds by their places."""

    was: Sources  # the meld that it continues, or None if it is new
    sources: tuple[Sources, ...]  # for each of its cards the meld that it came from, or None for the hand


def traced(old: Sequence[Cards], new: Sequence[Cards]) -> Trace:
    was = continued(old, new)
    left = [list(cards) for cards in old]
    sources: list[list[int | None]] = [[None] * len(cards) for cards in new]

    def take(source: int, meld: int) -> None:
        for place, card in enumerate(new[meld]):
            if sources[meld][place] is None and card in left[source]:
                left[source].remove(card)
                sources[meld][place] = source

    def wanted(meld: int) -> list[Card]:
        return [card for card, source in zip(new[meld], sources[meld], strict=True) if source is None]

    for meld, source in enumerate(was):
        if source is not None:
            take(source, meld)
    # Cards that can have travelled together are taken to have done so.
    wanting = [meld for meld in range(len(new)) if None in sources[meld]]
    ways = [(source, meld) for source, cards in enumerate(left) if cards for meld in wanting]
    for source, meld in sorted(ways, key=lambda way: -len(set(left[way[0]]).intersection(wanted(way[1])))):
        take(source, meld)
    return Trace(was, tuple(map(tuple, sources)))


def continued(old: Sequence[Cards], new: Sequence[Cards]) -> Sources:
    """For each new meld the old one that it continues: itself if it is unchanged, else the one most like it."""
    free = dict(enumerate(old))
    was: list[int | None] = [None] * len(new)
    for meld, cards in enumerate(new):
        if free.get(meld) == cards:
            was[meld] = meld
            del free[meld]
    pairs = [
        (cards != new[meld], -len(shared), cards[0] not in shared, source, meld)
        for meld in range(len(new))
        if was[meld] is None
        for source, cards in free.items()
        if (shared := set(cards).intersection(new[meld]))
    ]
    for *_, source, meld in sorted(pairs):
        if was[meld] is None and source in free:
            was[meld] = source
            del free[source]
    return tuple(was)


def closed_up(places: Sequence[_Meld | None], old_count: int) -> list[_Meld]:
    """The melds without empty places. New ones fill those, so that as few of the old as possible shift."""
    new = [meld for meld in places[old_count:] if meld]
    filled = [meld or (new.pop(0) if new else None) for meld in places[:old_count]]
    return [meld for meld in filled if meld] + new
