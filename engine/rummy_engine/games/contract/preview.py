"""How near some cards are to the contract: a slot for each of its melds, filled as far as they go."""

from collections.abc import Iterator
from itertools import combinations, count
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from rummy_engine.core.cards import DECK, JOKER, RANKS, Card, Cards
from rummy_engine.core.meld import Meld
from rummy_engine.core.rules import Rules
from rummy_engine.games.contract import frames
from rummy_engine.games.contract.frames import NATURALS, Frame, Held
from rummy_engine.games.contract.round import ContractRound, follow_on, objection
from rummy_engine.games.contract.rules import RUN, SET, cards_needed
from rummy_engine.games.contract.solver import best_opening
from rummy_engine.parts.melds import as_written, extended, fits, read
from rummy_engine.parts.preview import Preview, previewed

Kind = Literal["set", "run"]
KINDS: dict[str, Kind] = {"S": "set", "R": "run"}
SIZES: dict[Kind, int] = {"set": SET, "run": RUN}
NEVER = 99
"""How short a hand is that is longer than the one run which must take it."""


class Slot(Struct, frozen=True):
    """One meld of the contract. `cards` has a None for each of the `short` places that are still empty."""

    kind: Kind
    cards: tuple[Card | None, ...]
    short: int


class ContractPreview(Preview, frozen=True):
    """`obstacle` is the `why` of `contract_not_met`, where every slot is full and that is still no opening."""

    slots: tuple[Slot, ...]
    obstacle: str | None


def preview(round: ContractRound, seat: int, cards: Cards) -> ContractPreview:
    if round.opened[seat]:
        return ContractPreview(**asdict(previewed(round, seat, cards, (), _no_worth)), slots=(), obstacle=None)
    rules = round.rules
    cuts = [cut for cut in _as_ordered(round, cards) if sum(m.kind == "run" for m in cut) == round.contract.count("R")]
    melds = next((cut for cut in cuts if not objection(round, seat, cut)), None)
    if melds is None:
        opening = best_opening(cards, round.contract, rules)
        # With no opening, a cut of the right kinds still shows what is in the way.
        melds = [read(meld, rules) for meld in opening] if opening else next(iter(cuts), None)
    found = [Slot(meld.kind, meld.cards, 0) for meld in melds] if melds else _nearest_slots(round, cards)
    whole = [read(tuple(filter(None, slot.cards)), rules) for slot in found if not slot.short]
    refusal = objection(round, seat, whole)
    shared = asdict(previewed(round, seat, cards, [whole], _no_worth, may_lay=refusal is None))
    obstacle = str(refusal.details["why"]) if refusal and len(whole) == len(found) else None
    by_kind = {kind: iter([slot for slot in found if slot.kind == kind]) for kind in SIZES}
    slots = tuple(next(by_kind[KINDS[letter]]) for letter in round.contract)
    return ContractPreview(**shared, slots=slots, obstacle=obstacle)


def cards_short(cards: Cards, contract: str, size: int | None = None) -> int:
    """How many more cards an opening takes at least; with `size`, an opening of so many cards."""
    if size and "S" not in contract and size > len(RANKS) * len(contract):
        return NEVER
    hand, jokers, any_hand = frames.held(cards), cards.count(JOKER), frames.held(DECK * NATURALS)
    size = size and max(size, cards_needed(contract))
    extra = range(size - cards_needed(contract) + 1 if size else 1)
    runs = frames.runs_begun(any_hand, (RUN + n for n in extra))
    sets = frames.sets_begun(any_hand, (SET + n for n in extra))
    if not size:
        # Jokers can bridge two cards that are far apart, and a longer run can overlap one that it would follow on.
        runs += frames.runs_begun(hand, range(RUN + 1, len(RANKS) + 1))

    def is_enough(more: int) -> bool:
        found = frames.frames(hand, contract, runs, sets, jokers + more, size)
        return any(not follow_on(frames.spans(frame)) and _naturals_short(frame, hand) <= more for frame in found)

    return next(filter(is_enough, count()))


def _naturals_short(frame: Frame, hand: Held) -> int:
    """How many natural cards are lacking for each meld to have its two. Melds may want the same cards, so this is
    the most that any group of them lacks together (Hall's theorem)."""
    most = 0
    for group in (group for n in range(len(frame.shapes)) for group in combinations(frame.shapes, n + 1)):
        left = hand
        for shape in group:
            for _ in range(1 if shape.suit else len(hand)):  # a set can take every copy of a card
                left = frames.less(left, shape.cards)
        most = max(most, NATURALS * len(group) - (frames.count(hand) - frames.count(left)))
    return most


def _nearest_slots(round: ContractRound, cards: Cards) -> list[Slot]:
    """The slots that are fewest cards short, and among those, the ones with the most cards together."""
    frame = max(frames.nearest(cards, round.contract), key=lambda frame: _together(frame, cards))
    rows = _rows(frame, cards, round.rules)
    kinds = (KINDS[letter] for letter in sorted(round.contract))
    slots = [Slot(kind, tuple(row), row.count(None)) for kind, row in zip(kinds, rows, strict=True)]
    return sorted(slots, key=lambda slot: slot.short)


def _rows(frame: Frame, cards: Cards, rules: Rules) -> list[list[Card | None]]:
    """The frame's places with these cards in them. A whole meld also takes the cards that fit it."""
    left = list(cards)
    rows: list[list[Card | None]] = [[None] * shape.size for shape in frame.shapes]
    waiting = list(zip(frame.shapes, rows, strict=True))
    while waiting:
        shape, row = waiting.pop(0)
        wanted = frames.places(shape) if shape.suit else frames.named(frames.held(left), shape.cards)
        if not shape.suit:
            # Another set of this rank can only take a joker beside two natural cards of its own.
            saved = NATURALS * sum(other.cards == shape.cards for other, _ in waiting) if JOKER in cards else 0
            wanted = wanted[: min(max(len(wanted) - saved, NATURALS), shape.size)]
        row[: len(wanted)] = [_out_of(left, card) for card in wanted]
    for row in sorted(rows, key=lambda row: row.count(None)):
        if not any(row) and (single := next((card for card in left if card != JOKER), None)):
            # A run from a queen or a king must go down.
            row[-(len(row) == RUN and single[0] in "QK")] = _out_of(left, single)
        while JOKER in left and None in row and row.count(JOKER) < len(row) - NATURALS:
            row[row.index(None)] = _out_of(left, JOKER)
        if None not in row:
            row[:] = _grown(read(tuple(filter(None, row)), rules), left, rules)
    return rows


def _no_worth(meld: Meld) -> int:
    return 0


def _together(frame: Frame, cards: Cards) -> tuple[int, int]:
    """Fewer holes in one meld; then open runs that start with a card, as a person would picture them."""
    hand = frames.held(cards)
    fullest = max(min(frames.count(hand, shape.cards), shape.size) - shape.size for shape in frame.shapes)
    return fullest, sum(frames.places(shape)[0] in cards for shape in frame.shapes if shape.suit)


def _out_of(left: list[Card], card: Card) -> Card | None:
    return left.pop(left.index(card)) if card in left else None


def _grown(meld: Meld, left: list[Card], rules: Rules) -> Cards:
    """The meld with the natural cards that it takes out of `left`."""
    for card, ends in fits(meld, rules).lay_offs.items():
        if card != JOKER and _out_of(left, card) and (longer := extended(meld, card, ends[0], rules)):
            return _grown(longer, left, rules)
    return meld.cards


def _as_ordered(round: ContractRound, cards: Cards, cuts: int | None = None) -> Iterator[list[Meld]]:
    """The ways to cut all the cards, as they lie, into as many melds as the contract has."""
    cuts = len(round.contract) - 1 if cuts is None else cuts
    for size in range(len(cards) - SET * cuts, SET - 1, -1) if cuts else (len(cards),):
        if meld := as_written(cards[:size], round.rules):
            yield from ([meld, *rest] for rest in (_as_ordered(round, cards[size:], cuts - 1) if cuts else [[]]))
