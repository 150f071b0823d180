"""The best turn: the opening that takes the most cards, or the best lay-offs. docs/contract.md has the method."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice

from rummy_engine.core.cards import JOKER, RANKS, Card, Cards, card_of, without
from rummy_engine.core.moves import Move
from rummy_engine.games.contract import frames
from rummy_engine.games.contract.frames import BIT, HIGH_ACE, NATURALS, Frame, Held, Shape
from rummy_engine.games.contract.round import ContractRound, Span, follow_on
from rummy_engine.games.contract.rules import RUN, SET, ContractRules
from rummy_engine.parts import allowed, solver, turn
from rummy_engine.parts.actions import LayDown
from rummy_engine.parts.solver.search import CARD, cost_of

Opening = tuple[Cards, ...]
_OPENINGS_TRIED = 200


def best_turn(round: ContractRound) -> tuple[Move, ...]:
    if round.phase != "play":
        return ()
    if round.opened[round.turn]:
        return solver.best_lay_offs(round) if allowed.may_lay_off(round) else ()
    opening = best_opening(round.hand, round.contract, round.rules, whole_hand=round.whole_hand)
    if opening is None:
        return ()
    if not round.rules.lay_off_at_once or sum(map(len, opening)) == len(round.hand):
        return (LayDown(opening),)
    line, least = _and_lay_offs(round, opening)
    # A smaller opening can keep the joker or the suit that makes way for more cards elsewhere.
    for smaller in islice(_smallest_openings(round), _OPENINGS_TRIED):
        if not least:
            break
        other, cost = _and_lay_offs(round, smaller)
        if cost < least:
            line, least = other, cost
    return line


def best_opening(cards: Cards, contract: str, rules: ContractRules, *, whole_hand: bool = False) -> Opening | None:
    """The opening that leaves the fewest cards, then the fewest penalty points; None if these cards hold none."""
    hand, jokers = frames.held(cards), cards.count(JOKER)
    best, least = None, 1 if whole_hand else CARD * len(cards)
    for frame in _frames(hand, jokers, contract):
        loose = ~sum({shape.cards for shape in frame.shapes if not shape.suit})
        if CARD * frames.count(frame.left, loose) > least or cost_of(frames.named(frame.left, loose), rules) >= least:
            continue
        if opening := next(_filled(hand, jokers, frame, everything=True), None):
            cost = cost_of(without(cards, chain(*opening)), rules)
            if cost < least:
                best, least = opening, cost
            if not cost:
                break
    return best


def openings(cards: Cards, contract: str) -> Iterator[Opening]:
    """One for each frame that these cards fill, with melds that also take what else they can."""
    hand, jokers = frames.held(cards), cards.count(JOKER)
    for frame in _frames(hand, jokers, contract):
        yield from islice(_filled(hand, jokers, frame, everything=True), 1)


def _and_lay_offs(round: ContractRound, opening: Opening) -> tuple[tuple[Move, ...], int]:
    """The best line that begins with this opening, and the cost of the cards that it leaves."""
    round, _ = turn.move(round, LayDown(opening), lambda *_: None)
    lay_offs = solver.best_lay_offs(round)
    for action in lay_offs:
        round, _ = turn.move(round, action, lambda *_: None)
    return (LayDown(opening), *lay_offs), cost_of(round.hand, round.rules)


def _smallest_openings(round: ContractRound) -> Iterator[Opening]:
    """Those from which lay-offs and swaps lead to all that any opening does."""
    hand, jokers = frames.held(round.hand), round.hand.count(JOKER)
    for frame in _frames(hand, jokers, round.contract):
        for opening in _filled(hand, jokers, frame, everything=False):
            yield from _in_all_suits(opening, without(round.hand, chain(*opening)), round.contract.count("S"))


def _in_all_suits(opening: Opening, left: Cards, sets: int) -> Iterator[Opening]:
    """The opening with each choice of cards for the sets, which are its first melds."""
    if not sets:
        yield opening
        return
    first, later = opening[0], opening[1:]
    alike = sorted(card for card in first + left if card != JOKER and card[0] == first[0][0])
    for meld in (first,) if JOKER in first else dict.fromkeys(combinations(alike, SET)):
        for others in _in_all_suits(later, without(left + first, meld), sets - 1):
            yield meld, *others


def _frames(hand: Held, jokers: int, contract: str) -> Iterator[Frame]:
    """Those whose holes the jokers can fill. A long run ends on cards of the hand, since jokers are added later."""
    runs: list[Shape] = []
    for size in range(RUN, len(RANKS) + 1) if "R" in contract else ():
        full = [run for run in frames.runs_begun(hand, (size,)) if (run.cards & ~hand[0]).bit_count() <= jokers]
        if not full and size > jokers + NATURALS:
            break
        runs += (run for run in full if size == RUN or _ends_held(run, hand))
    return frames.frames(hand, contract, runs, frames.sets_begun(hand), jokers)


def _ends_held(run: Shape, hand: Held) -> bool:
    return all(BIT[card_of(place, run.suit)] & hand[0] for place in (run.first, run.first + run.size - 1))


def _filled(hand: Held, jokers: int, frame: Frame, *, everything: bool) -> Iterator[Opening]:
    """The frame's melds in each way that keeps its runs apart. With `everything`, they also take what else they can."""
    runs = [shape for shape in frame.shapes if shape.suit]
    spare, has_set = jokers - frame.holes, len(runs) < len(frame.shapes)
    naturals_due = sum(shape.size for shape in frame.shapes) - frame.holes
    ways = (way for way in _shared_out(hand, frame.shapes) if sum(map(len, way[0])) == naturals_due)
    paddings = _padded(frames.spans(frame), spare, 0 if has_set or not everything else spare)
    dealt, left = next(ways, ([], hand)) if paddings else ([], hand)
    if not dealt:
        return
    sets = []
    for shape, naturals in zip(frame.shapes[len(runs) :], dealt[len(runs) :], strict=True):
        if everything:
            naturals += frames.named(left, shape.cards)
            left = (left[0] & ~shape.cards, left[1] & ~shape.cards, left[2] & ~shape.cards)
        sets.append((*sorted(naturals), *[JOKER] * (SET - len(naturals))))
    for apart in paddings:
        melds = sets + [
            tuple(card if (card := card_of(place, suit)) in naturals else JOKER for place in range(first, above))
            for (suit, first, above), naturals in zip(apart, dealt, strict=False)
        ]
        if everything and has_set:
            melds[len(sets) - 1] += (JOKER,) * (jokers - sum(meld.count(JOKER) for meld in melds))
        yield tuple(melds)


def _shared_out(hand: Held, shapes: Sequence[Shape]) -> Iterator[tuple[list[Cards], Held]]:
    """The natural cards of each shape, and the rest. First each gets the two that it must have, in every way."""
    order = sorted(range(len(shapes)), key=lambda at: frames.count(hand, shapes[at].cards))
    in_runs = frames.held(card for shape in shapes if shape.suit for card in frames.places(shape))[0]

    def within_reach(left: Held, shape: Shape, has: Cards = ()) -> list[Card]:
        cards = frames.named((left[0], 0, 0) if shape.suit else left, shape.cards)
        wanted = (card for card in cards if not (shape.suit and card in has))
        return sorted(wanted, key=lambda card: bool(BIT[card] & in_runs))

    def minus(left: Held, cards: Sequence[Card]) -> Held:
        for card in cards:
            left = frames.less(left, BIT[card])
        return left

    def pairs(left: Held, given: dict[int, Cards]) -> Iterator[tuple[list[Cards], Held]]:
        if len(given) < len(shapes):
            at = order[len(given)]
            for pair in dict.fromkeys(combinations(within_reach(left, shapes[at]), NATURALS)):
                yield from pairs(minus(left, pair), given | {at: pair})
            return
        dealt = []
        for at, shape in enumerate(shapes):
            more = within_reach(left, shape, given[at])[: shape.size - NATURALS]
            dealt.append((*given[at], *more))
            left = minus(left, more)
        yield dealt, left

    return pairs(hand, {})


def _padded(runs: tuple[Span, ...], spare: int, wanted: int) -> list[tuple[Span, ...]]:
    """The runs with up to `spare` jokers at their ends, as near to `wanted` as can be, so that none follows on."""
    for jokers in sorted(range(spare + 1), key=lambda jokers: abs(jokers - wanted)):
        if ways := [longer for longer in _lengthened(runs, jokers) if not follow_on(longer)]:
            return ways
    return []


def _lengthened(runs: tuple[Span, ...], jokers: int) -> Iterator[tuple[Span, ...]]:
    if not runs:
        yield from [()] * (not jokers)
        return
    suit, first, above = runs[0]
    for own in range(min(jokers, len(RANKS) - (above - first)), -1, -1):
        for below in range(max(above + own - 1 - HIGH_ACE, 0), min(own, first - 1) + 1):
            for others in _lengthened(runs[1:], jokers - own):
                yield (suit, first - below, above + own - below), *others
