"""The ways to lay out a hand for a knock that all leave the least deadwood."""

from collections.abc import Iterator
from itertools import product

from rummy_engine.core.cards import Cards
from rummy_engine.games.gin.deadwood import choices_of_sets, deadwood, in_runs, mask, melds_of, split, value
from rummy_engine.games.gin.rules import GIN
from rummy_engine.parts.melds import fits, read

Layout = tuple[Cards, ...]


def layouts(kept: Cards, held: Cards) -> tuple[Layout, ...]:
    """First those on which the fewest cards could be laid off. Nobody else has the `held` ones."""
    cards = mask(kept)
    least = deadwood(cards)
    found = [split(cards)[0]]
    for sets in choices_of_sets(cards):
        runs = in_runs(cards ^ sets)
        if value(cards ^ sets ^ runs) == least:
            found += [sum(cut, ()) for cut in product(*map(_cuts, melds_of(runs, sets)))]

    def lay_offs(layout: Layout) -> int:
        return len({card for meld in layout for card in fits(read(meld, GIN), GIN).lay_offs} - set(held))

    return tuple(sorted(dict.fromkeys(found), key=lay_offs))


def _cuts(meld: Cards) -> Iterator[Layout]:
    """The meld whole, and a long run also as several."""
    yield (meld,)
    for place in range(3, len(meld) - 2):
        yield from ((meld[:place], *rest) for rest in _cuts(meld[place:]))
