"""What makes a meld under some rules, and which cards it takes."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from rummy_engine.core.cards import ACE, JOKER, RANK, SUITS, Card, Cards, card_of, pretty
from rummy_engine.core.meld import End, Meld
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.rules import Rules

SHORTEST = 3
LONGEST_RUN = 13
# The highest place at which a run may end, counting on past the king.
_TOP_PLACE = {"low": 13, "low_or_high": 14, "around": 25}


class Fits(Struct, frozen=True):
    """The cards that a meld takes. A set has no ends, which is written as None."""

    lay_offs: Mapping[Card, tuple[End | None, ...]]
    swaps: Cards


def as_written(cards: Cards, rules: Rules, owner: int | None = None) -> Meld | None:
    """The meld that these cards are in this very order, if any."""
    naturals = [card for card in cards if card != JOKER]
    # Every joker rule leaves two natural cards, and those tell a set from a run.
    if len(cards) < SHORTEST or len(naturals) < 2:
        return None
    if RANK[naturals[0]] == RANK[naturals[1]]:
        return _set(cards, naturals, rules, owner)
    return _run(cards, naturals[0], rules, owner)


def readings(cards: Cards, rules: Rules, owner: int | None = None) -> list[Meld]:
    """Every different meld that these cards make in some order."""
    written = as_written(cards, rules, owner)
    if written and written.kind == "set":
        return [written]
    naturals = [card for card in cards if card != JOKER]
    found = []
    for first in range(ACE, 14) if naturals and len(cards) <= LONGEST_RUN else ():
        places = (card_of(first + i, naturals[0][1]) for i in range(len(cards)))
        order = tuple(card if card in naturals else JOKER for card in places)
        if order.count(JOKER) == len(cards) - len(naturals) and (meld := as_written(order, rules, owner)):
            found.append(meld)
    return found


def read(cards: Cards, rules: Rules, owner: int | None = None) -> Meld:
    """The meld as written, or else in its one valid order."""
    if meld := as_written(cards, rules, owner):
        return meld
    found = readings(cards, rules, owner)
    if len(found) == 1:
        return found[0]
    shown = " ".join(map(pretty, cards)) or "No cards"
    if found:
        raise Refusal(Code.AMBIGUOUS_MELD, f"{shown} can be read in several ways: put them in order, low to high.")
    raise Refusal(Code.INVALID_MELD, f"{shown}: that is neither a set nor a run.")


def extended(meld: Meld, card: Card, end: End | None, rules: Rules) -> Meld | None:
    """The meld with one more card at that end, if it fits."""
    return as_written((card, *meld.cards) if end == "low" else (*meld.cards, card), rules, meld.owner)


def swapped(meld: Meld, card: Card, rules: Rules) -> Meld | None:
    """The meld with `card` in place of a joker that stands for it, if that is allowed."""
    if card not in meld.stands_for or not rules.swaps:
        return None
    if meld.kind == "run":
        return _with_card(meld, meld.faces.index(card), card, rules)
    if rules.set_swap == "full_set" and len(meld.stands_for) > 1:
        return None
    return _with_card(meld, meld.cards.index(JOKER), card, rules)


def unswapped(meld: Meld, card: Card, rules: Rules) -> Meld | None:
    """The meld with a joker back in the place of `card`, if it still fits there."""
    return _with_card(meld, meld.cards.index(card), JOKER, rules)


def neighbours(meld: Meld) -> list[tuple[Card, End | None]]:
    """The only cards worth trying as a lay-off on this meld, each with its end."""
    faces = meld.faces
    first, last = faces[0], faces[-1]
    if meld.kind == "set":
        return [*((card_of(RANK[first], suit), None) for suit in SUITS), (JOKER, None)]
    below, above = card_of(RANK[first] - 1, first[1]), card_of(RANK[last] + 1, last[1])
    return [(below, "low"), (above, "high"), (JOKER, "low"), (JOKER, "high")]


def longest_run(first: int, rules: Rules) -> int:
    """How many cards a run may have that starts at this rank."""
    return min(LONGEST_RUN, _TOP_PLACE[rules.ace] - first + 1)


def jokers_suit_run(cards: Cards, rules: Rules) -> bool:
    """Whether a run may have jokers in these places."""
    side_by_side = rules.jokers_in_meld == "apart" and (JOKER, JOKER) in pairwise(cards)
    return not side_by_side and _few_enough_jokers(cards, rules)


def cuts_cleanly(below: Card, above: Card, rules: Rules) -> bool:
    """Whether two melds, cut from one run between these cards, can still grow outwards as far as the run could."""
    # Where jokers may be half the cards, a part that ends on one may have needed the other part's natural cards.
    return rules.jokers_in_meld != "apart" or JOKER not in (below, above)


@lru_cache(maxsize=4096)
def fits(meld: Meld, rules: Rules) -> Fits:
    lay_offs: dict[Card, tuple[End | None, ...]] = {}
    for card, end in neighbours(meld):
        if extended(meld, card, end, rules):
            lay_offs[card] = (*lay_offs.get(card, ()), end)
    return Fits(lay_offs, tuple(card for card in meld.stands_for if swapped(meld, card, rules)))


def _set(cards: Cards, naturals: list[Card], rules: Rules, owner: int | None) -> Meld | None:
    if rules.suits_repeat:
        # No card is missing from such a set, so its jokers stand for none and stay.
        alike = all(card[0] == naturals[0][0] for card in naturals)
        return Meld(owner, "set", cards, ()) if alike and _few_enough_jokers(cards, rules) else None
    missing = tuple(card for suit in SUITS if (card := card_of(RANK[naturals[0]], suit)) not in naturals)
    if len(cards) > len(SUITS) or len(naturals) + len(missing) != len(SUITS) or not _few_enough_jokers(cards, rules):
        return None
    return Meld(owner, "set", cards, missing if JOKER in cards else ())


def _run(cards: Cards, natural: Card, rules: Rules, owner: int | None) -> Meld | None:
    first = (RANK[natural] - cards.index(natural) - 1) % 13 + 1
    if not rules.shortest_run <= len(cards) <= longest_run(first, rules):
        return None
    stands_for = []
    for place, card in enumerate(cards, first):
        if card == JOKER:
            stands_for.append(card_of(place, natural[1]))
        elif card != card_of(place, natural[1]):
            return None
    if stands_for and not jokers_suit_run(cards, rules):
        return None
    return Meld(owner, "run", cards, tuple(stands_for))


def _few_enough_jokers(cards: Cards, rules: Rules) -> bool:
    rule = rules.jokers_in_meld
    most = 1 if rule == "one" else len(cards) // 2 if rule == "apart" else len(cards) - 2
    return cards.count(JOKER) <= most


def _with_card(meld: Meld, place: int, card: Card, rules: Rules) -> Meld | None:
    return as_written((*meld.cards[:place], card, *meld.cards[place + 1 :]), rules, meld.owner)
