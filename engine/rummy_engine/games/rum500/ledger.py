"""Who laid which card, and what it counts for them."""

from msgspec import Struct

from rummy_engine.core.cards import ACE, RANK
from rummy_engine.core.meld import Meld
from rummy_engine.core.round import put
from rummy_engine.games.rum500.rules import RUM500

LOW_ACE = 1


class Ledger(Struct, frozen=True, array_like=True):
    """`credit` is by seat. `laid_by` has the seat of each card of each meld."""

    credit: tuple[int, ...] = ()
    laid_by: tuple[tuple[int | None, ...], ...] = ()


def worth(meld: Meld) -> int:
    """What all the cards of a meld count where they lie."""
    total = RUM500.penalties(meld.cards)
    low_ace = meld.kind == "run" and RANK.get(meld.cards[0]) == ACE
    return total - RUM500.ace_penalty + LOW_ACE if low_ace else total


def entered(ledger: Ledger, seat: int, before: tuple[Meld, ...], after: tuple[Meld, ...]) -> Ledger:
    """The ledger once `seat` has made the melds `after` of those `before`, by one action."""
    gain, laid_by = 0, list(ledger.laid_by)
    for index, (old, new) in enumerate(zip(before, after, strict=False)):
        if new is not old:
            gain += worth(new) - worth(old)
            laid_by[index] = (*laid_by[index], seat) if new.cards[:-1] == old.cards else (seat, *laid_by[index])
    for new in after[len(before) :]:
        gain += worth(new)
        laid_by.append((seat,) * len(new.cards))
    return Ledger(put(ledger.credit, seat, ledger.credit[seat] + gain), tuple(laid_by))
