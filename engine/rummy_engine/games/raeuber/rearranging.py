"""The action that names the whole table as it shall be."""

from msgspec import Struct

from rummy_engine.core.cards import Cards, pretty, shown, surplus
from rummy_engine.core.moves import Move, Numbered
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.round import R, Round
from rummy_engine.games.raeuber.tracing import Sources, traced
from rummy_engine.parts import turn
from rummy_engine.parts.melds import read
from rummy_engine.parts.turn import Played

NOTHING_LAID = "nothing_laid"
TABLE_CARD_MISSING = "table_card_missing"


class Rearrange(Move, frozen=True, tag="rearrange"):
    melds: tuple[Cards, ...]

    def told(self) -> str:
        return "Rearrange the table to " + (" and ".join(map(shown, self.melds)) or "nothing")


class Change(Struct, frozen=True):
    """A meld that is new or not as it was. `sources` has the old meld of each card, or None for the hand."""

    meld: int
    cards: Cards
    sources: Sources


class Rearranged(Numbered, frozen=True, tag="rearranged"):
    """`cards` came from the hand. `was` has, for each meld of the new table, the old one that it continues."""

    seat: int
    cards: Cards
    was: Sources
    changes: tuple[Change, ...]


def table_of(round: Round) -> tuple[Cards, ...]:
    return tuple(meld.cards for meld in round.melds)


def rearrange(round: R, action: Rearrange) -> Played[R]:
    if round.phase != "play":
        raise Refusal(Code.WRONG_PHASE, "Draw a card first.")
    if not round.opened[round.turn]:
        raise Refusal(Code.NOT_OPENED, "Lay down a meld of your own first.")
    old = table_of(round)
    before, named = sum(old, ()), tuple(card for cards in action.melds for card in cards)
    if missing := surplus(before, named):
        raise table_card_missing(missing)
    laid = surplus(named, before)
    if not laid:
        raise Refusal(NOTHING_LAID, "Add something from your hand.")
    hand = turn.hand_without(round, laid)
    after = turn.changed(round, hand, tuple(read(cards, round.rules) for cards in action.melds), ())
    new = table_of(after)
    was, sources = traced(old, new)
    changes = (
        Change(meld, new[meld], sources[meld]) for meld, at in enumerate(was) if at is None or old[at] != new[meld]
    )
    return after, (Rearranged(round.turn, laid, was, tuple(changes)),)


def table_card_missing(cards: Cards) -> Refusal:
    return Refusal(TABLE_CARD_MISSING, f"{pretty(cards[0])} must stay on the table.", {"card": cards[0]})
