"""Contract Rummy's solver and preview, held to plain searches that know only what the engine accepts."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

import pytest
from msgspec.structs import replace

from rummy_engine import LayDown, LayOff, Swap
from rummy_engine.core.cards import JOKER, RANKS, SUITS, card_of, without
from rummy_engine.games import game_of, play
from rummy_engine.games.contract.round import objection
from rummy_engine.parts.melds import as_written
from rummy_engine.position import Position, set_up
from rummy_engine.solver import best_turn, preview

CONTRACTS = ("S", "R", "SS", "SR", "RR", "SSS", "SSR", "SRR", "RRR", "SSSS")


def dealt(hand, contract, whole_hand=False, melds=(), **switches):
    """With three decks and nine jokers."""
    rules = {"preset": "contract", "contracts": contract, "hand_size": 13, "jokers": 3, "last_whole_hand": whole_hand}
    hands = [list(hand), [], [], [], []]
    return set_up(Position(hands, rules | switches, list(map(list, melds)), opened=[0] if melds else [])).round


def near_hand(rng, contract):
    """The contract's melds from a few neighbouring cards, with some made jokers, some lost and some added."""
    suits, low = rng.sample(SUITS, rng.randint(1, 3)), rng.randint(1, 11)
    near = [card_of(low + step, suit) for suit in suits for step in range(8)]
    cards = []
    for letter in contract:
        first, suit = low + rng.randint(0, 4), rng.choice(suits)
        run = [card_of(first + step, suit) for step in range(rng.choice((4, 4, 5)))]
        cards += run if letter == "R" else [card_of(first, rng.choice(SUITS)) for _ in range(3)]
    cards = [rng.choices((card, JOKER, rng.choice(near)), (10, 1.5, 1))[0] for card in cards]
    cards += rng.sample(near, rng.choice((0, 0, 1, 2)))
    hand = list((Counter(cards) & Counter({**dict.fromkeys(cards, 3), JOKER: 4})).elements())
    rng.shuffle(hand)
    return tuple(hand[:14])


def every_meld(hand, letter, rules):
    jokers = hand.count(JOKER)
    if letter == "S":
        for rank in RANKS:
            alike = sorted(card for card in hand if card[0] == rank and card != JOKER)
            subsets = {cards for size in range(2, len(alike) + 1) for cards in combinations(alike, size)}
            yield from (cards + (JOKER,) * wild for cards in subsets for wild in range(jokers + 1))
        return
    for suit, first in product(SUITS, range(1, 12)):
        grown = [()]
        for place in range(first, 15):
            ways = {card_of(place, suit), JOKER}.intersection(hand)
            grown = [(*run, card) for run in grown for card in ways if run.count(card) < hand.count(card)]
            yield from (run for run in grown if len(run) >= 4)


def every_opening(round, hand, melds=()):
    if len(melds) == len(round.contract):
        if not objection(round, 0, melds):
            yield LayDown(tuple(meld.cards for meld in melds)), hand
        return
    letter = round.contract[len(melds)]
    for cards in every_meld(hand, letter, round.rules):
        in_order = not melds or round.contract[len(melds) - 1] != letter or melds[-1].cards <= cards
        if in_order and (meld := as_written(cards, round.rules)):
            yield from every_opening(round, without(hand, cards), (*melds, meld))


def plain_opening(round, hand):
    """The least that any opening leaves, as cards and penalty points; None if there is no opening."""
    return min(((len(left), round.rules.penalties(left)) for _, left in every_opening(round, hand)), default=None)


def left_by(round, line):
    for action in line:
        round, _ = play(round, action)
    assert not round.debts
    return len(round.hands[0]), round.rules.penalties(round.hands[0])


@pytest.mark.parametrize("hands", [12, pytest.param(50, marks=pytest.mark.extended)])
@pytest.mark.parametrize("contract", CONTRACTS)
def test_the_opening_is_the_best_of_all_also_where_it_must_take_the_whole_hand(contract, hands):
    rng, met = Random(contract), Counter()
    for _ in range(hands):
        round = dealt(near_hand(rng, contract), contract)
        best, line = plain_opening(round, round.hand), best_turn(round)
        assert (left_by(round, line) if line else None) == best, round.hand
        whole = replace(round, whole_hand=True)
        assert [left_by(whole, [each]) for each in best_turn(whole)] == [(0, 0)] * (best == (0, 0)), round.hand
        met[best and best[0] > 0] += 1
    assert len(met) >= 2, met


@pytest.mark.parametrize(
    ("contract", "hand", "left"),
    [
        ("RR", "2H 3H 4H 5H 6H 7H 8H 9H", None),
        ("RR", "2H 3H 4H 5H 6H 7H 8H 9H JK", 0),
        ("RR", "2H 3H 4H 5H 6H 7H 8H 9H TH", 1),
        ("RR", "AH 2H 3H 4H JH QH KH AH", 0),
        ("SR", "8H 8D 6H 7H JK JK JK", 0),
        ("SR", "8H 8D 7H JK JK JK JK", None),
        ("SS", "8H 8H 8D 8S JK JK", 0),
        ("R", "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH JK", 1),
    ],
)
def test_openings_at_the_edge_of_the_rules(contract, hand, left):
    round = dealt(hand.split(), contract)
    line = best_turn(round)
    assert (left_by(round, line)[0] if line else None) == left


def plain_lay_offs(first):
    @cache
    def least(round):
        own = [] if round.debts else [(len(round.hands[0]), round.rules.penalties(round.hands[0]))]
        moves = [move for move in game_of(round.rules).legal(round) if isinstance(move, LayOff | Swap)]
        return min([*own, *(least(plain(play(round, move)[0])) for move in moves)], default=(99, 0))

    def plain(round):
        melds = tuple(replace(m, cards=m.cards[:3]) if m.kind == "set" else m for m in round.melds)
        return replace(round, undo=(), melds=melds, hands=(tuple(sorted(round.hands[0])), *round.hands[1:]))

    return least(first)


@pytest.mark.parametrize("hands", [40, pytest.param(600, marks=pytest.mark.extended)])
def test_the_lay_offs_are_the_best_of_all(hands):
    rng, laid = Random(1), 0
    while hands:
        contract = rng.choice(("SR", "RR", "SRR", "SS"))
        cards = near_hand(rng, contract)
        if not (line := best_turn(dealt(cards, contract))):
            continue
        melds = line[0].melds
        free = Counter(dealt(cards, contract).rules.pack) - Counter(cards)
        near = [JOKER] * 4 + [card_of(RANKS.index(c[0]) + n, c[1]) for c in cards if c != JOKER for n in (-1, 1, 2, 3)]
        round = dealt((Counter(rng.sample(near, 6)) & free).elements(), contract, melds=melds)
        assert left_by(round, best_turn(round)) == plain_lay_offs(round), (round.hand, melds)
        hands, laid = hands - 1, laid + bool(best_turn(round))
    assert laid > 20


def at_once(hand, contract, melds):
    return replace(dealt(hand, contract, melds=melds, lay_off_at_once=True), opened=(False,) * 5)


def beside_a_table(rng, contract, extra):
    """A seat that may open and lay off at once, with so many more cards that lie near the table's melds."""
    while True:
        own, other = near_hand(rng, contract), near_hand(rng, kinds := rng.choice(("SR", "RR", "R")))
        near = [card_of(RANKS.index(c[0]) + n, c[1]) for c in own + other if c != JOKER for n in (-1, 0, 1, 2, 3)]
        hand = (*own, *rng.sample([*near, JOKER], extra))
        if Counter(hand + other) <= Counter(dealt((), "S").rules.pack) and (line := best_turn(dealt(other, kinds))):
            return at_once(hand, contract, line[0].melds)


def plain_at_once(round):
    """The least that any opening leaves with the best lay-offs, which the test above vouches for."""
    opened = (play(round, opening)[0] for opening, _ in every_opening(round, round.hand))
    return min((left_by(each, best_turn(each)) for each in opened), default=None)


@pytest.mark.parametrize("hands", [3, pytest.param(20, marks=pytest.mark.extended)])
@pytest.mark.parametrize("contract", CONTRACTS)
def test_where_one_may_lay_off_at_once_the_turn_is_the_best_of_all(contract, hands):
    rng = Random(contract)
    while hands:
        round = beside_a_table(rng, contract, 3)
        if round.hand.count(JOKER) <= 2:
            line = best_turn(round)
            assert (left_by(round, line) if line else None) == plain_at_once(round), (round.hand, round.melds)
            hands -= 1


@pytest.mark.parametrize(
    ("contract", "hand", "table", "left"),
    [
        pytest.param("S", "8H 8D 8S JK 7C KD", "2C 3C 4C 5C", (1, 10), id="a joker for the gap"),
        *(
            pytest.param("S", f"8C 8D 8H 8S 9{s} KD", f"4{s} 5{s} 6{s} 7{s}", (1, 10), id=f"the set spares 8{s}")
            for s in SUITS
        ),
        pytest.param("RR", "2H 3H 4H 5H 6H 7H 8H 9H JK 8H 5S KD", "3S 4S JK 6S", (1, 10), id="low run overlaps"),
        pytest.param("RR", "2H 3H 4H 5H 6H 7H 8H 9H JK 3H 5S KD", "3S 4S JK 6S", (1, 10), id="high run overlaps"),
    ],
)
def test_where_one_may_lay_off_at_once_the_opening_makes_way_for_that(contract, hand, table, left):
    round = at_once(hand.split(), contract, [table.split()])
    assert left_by(round, best_turn(round)) == left


@pytest.mark.parametrize("contract", CONTRACTS)
def test_a_previews_slots_hold_its_cards_and_are_as_short_as_they_say(contract):
    rng = Random(contract)
    for _ in range(25):
        round = dealt(near_hand(rng, contract), contract, whole_hand=rng.random() < 0.3)
        cards = tuple(rng.sample(round.hand, rng.choice((len(round.hand), rng.randint(0, len(round.hand))))))
        found = preview(round, 0, cards)
        assert "".join(slot.kind[0].upper() for slot in found.slots) == contract
        assert Counter(card for slot in found.slots for card in slot.cards if card) <= Counter(cards)
        for slot in found.slots:
            assert slot.cards.count(None) == slot.short
            assert can_be_completed(slot, round.rules), slot
        opening = best_turn(replace(round, whole_hand=False, hands=(cards, *round.hands[1:])))
        full = not any(slot.short for slot in found.slots)
        assert bool(opening) == (full and found.obstacle != "runs_follow_on"), cards
        assert found.can_lay == (full and not found.obstacle)
        if found.can_lay:
            play(round, LayDown(found.melds))


def can_be_completed(slot, rules):
    faces = (
        [card_of(first + place * (slot.kind == "run"), suit) for place in range(20)]
        for first in range(1, 14)
        for suit in SUITS
    )
    melds = (
        as_written(tuple(card or face for card, face in zip(slot.cards, each, strict=False)), rules) for each in faces
    )
    return any(meld and meld.kind == slot.kind for meld in melds)
