"""A meld on the table. Which cards make one is said in `parts.melds`."""

from collections.abc import Iterable
from itertools import repeat
from typing import Literal

from msgspec import Struct

from rummy_engine.core.cards import ACE, JOKER, RANK, Cards

End = Literal["low", "high"]


class Meld(Struct, frozen=True, cache_hash=True):
    """`stands_for` has each joker's card in a run, and the missing suits in a set that holds a joker."""

    owner: int | None
    kind: Literal["set", "run"]
    cards: Cards
    stands_for: Cards

    @property
    def faces(self) -> Cards:
        """The cards, with each joker replaced by one that it stands for, or else by one of its set."""
        if JOKER not in self.cards:
            return self.cards
        meant = iter(self.stands_for) if self.stands_for else repeat(next(c for c in self.cards if c != JOKER))
        return tuple(next(meant) if card == JOKER else card for card in self.cards)

    @property
    def points(self) -> int:
        """What the meld counts in cards: an ace 11, but 1 below a two."""
        ranks = [RANK[card] for card in self.faces]
        points = sum(11 if rank == ACE else min(rank, 10) for rank in ranks)
        return points - 10 if self.kind == "run" and ranks[0] == ACE else points


def cards_of(melds: Iterable[Meld]) -> Cards:
    return tuple([card for meld in melds for card in meld.cards])
