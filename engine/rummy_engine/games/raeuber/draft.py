"""A table that a player is still pushing about. The page keeps it; nothing here is stored.

Within a draft each card has an id: its place among the table's cards, meld by meld, and then the hand's.
"""

from collections.abc import Iterable
from itertools import count, islice
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rummy_engine.core.cards import JOKER, Card, Cards
from rummy_engine.core.meld import End
from rummy_engine.core.round import Round
from rummy_engine.games.raeuber.placing import placed
from rummy_engine.games.raeuber.rearranging import table_card_missing, table_of
from rummy_engine.parts.melds import as_written

MOST_PLACES = 200
MOST_PUSHES = 30

Ids = tuple[int, ...]


class Push(Struct, frozen=True, omit_defaults=True):
    """Moves cards to the meld that has the card `to`, to a new meld, or back to the hand."""

    cards: Annotated[Ids, Meta(min_length=1)]
    to: int | Literal["new", "hand"]
    end: End | None = None


class Draft(Struct, frozen=True):
    """`melds`, by default the table as it is, and then `moves`. A meld that has gone leaves an empty place."""

    melds: Annotated[tuple[Ids, ...], Meta(max_length=MOST_PLACES)] | None = None
    moves: Annotated[tuple[Push, ...], Meta(max_length=MOST_PUSHES)] = ()
    selected: Ids = ()


class Layout:
    """The melds of a seat's draft. Ids that do not fit the round are a ValueError."""

    def __init__(self, round: Round, seat: int, melds: Iterable[Ids] | None = None) -> None:
        table, ids = table_of(round), count()
        self.rules = round.rules
        self.cards: Cards = (*sum(table, ()), *round.hands[seat])
        self.start = tuple(tuple(islice(ids, len(cards))) for cards in table)
        self.hand = range(next(ids), len(self.cards))
        self.melds = list(self.start if melds is None else melds)
        lying = [id for meld in self.melds for id in meld]
        self.check(lying)
        if missing := set(range(self.hand.start)).difference(lying):
            raise ValueError(f"the table's card {min(missing)} is in no meld")

    def check(self, ids: Iterable[int]) -> None:
        free = set(range(len(self.cards)))
        for id in ids:
            if id not in free:
                raise ValueError(f"there is no card {id}, or it is named twice")
            free.remove(id)

    def names(self, ids: Iterable[int]) -> Cards:
        return tuple(self.cards[id] for id in ids)

    def is_meld(self, ids: Ids) -> bool:
        return as_written(self.names(ids), self.rules) is not None

    def place_of(self, id: int) -> int | None:
        return next((place for place, meld in enumerate(self.melds) if id in meld), None)

    def push(self, move: Push) -> None:
        self.check(move.cards)
        target = self.place_of(move.to) if isinstance(move.to, int) else None
        if isinstance(move.to, int) and target is None:
            raise ValueError(f"card {move.to} is in no meld")
        if move.to == "hand" and (tables := self.names(id for id in move.cards if id not in self.hand)):
            raise table_card_missing(tables)
        for place, meld in enumerate(list(self.melds)):
            if not set(meld).isdisjoint(move.cards):
                rest = tuple(id for id in meld if id not in move.cards)
                self._lay(place, [rest] if place == target else self._left_behind(meld, rest))
        if move.to != "hand":
            lying = () if target is None else self.melds[target]
            self._lay(len(self.melds) if target is None else target, self.received(lying, move.cards, move.end))

    def received(self, lying: Ids, added: Ids, end: End | None = None) -> list[Ids]:
        """The meld with these cards; or two, where a run gets the twin of a card in its middle."""
        run = self.names(lying)
        card = self.cards[added[0]]
        if len(added) == 1 and card != JOKER and card in run[1:-1] and self._is_run(lying):
            cut = run.index(card)
            return [(*lying[:cut], *added), lying[cut:]]
        return [self.joined(lying, added, end)]

    def joined(self, lying: Ids, added: Ids, end: End | None = None) -> Ids:
        """All these as one meld, valid or not, each in its place."""
        copies: dict[Card, list[int]] = {}
        for id in added + lying if end == "low" else lying + added:
            copies.setdefault(self.cards[id], []).append(id)
        return tuple(copies[card].pop(0) for card in placed(self.names(lying), self.names(added), self.rules, end))

    def _is_run(self, ids: Ids) -> bool:
        meld = as_written(self.names(ids), self.rules)
        return meld is not None and meld.kind == "run"

    def _left_behind(self, meld: Ids, rest: Ids) -> list[Ids]:
        """A run falls in two where cards leave its middle, if both parts are melds."""
        cut = next(place for place, id in enumerate(meld) if id not in rest)
        if self.is_meld(rest[:cut]) and self.is_meld(rest[cut:]):
            return [rest[:cut], rest[cut:]]
        return [self.joined(rest, ())]

    def _lay(self, place: int, parts: list[Ids]) -> None:
        self.melds[place : place + 1] = parts[:1]
        self.melds += parts[1:]
