"""Contract Rummy's bots, and the coach's advice on claims."""

from collections import Counter
from random import Random

import pytest

from rummy_bots.coach import hint
from rummy_bots.levels import LEVELS
from rummy_engine import JOKER, Claim, Draw, ReturnJoker, Swap
from rummy_engine.games.contract.preview import cards_short
from rummy_engine.games.contract.rules import cards_needed
from rummy_engine.match import apply, start
from rummy_engine.view import view
from tests.bots.tables import FULL_HAND, position, turn, turns
from tests.bots.truth import contract as truth
from tests.engine.chance import random_rules
from tests.engine.test_contract_solver import CONTRACTS, near_hand

OTHERS = ("2C 3S 9D", "3C 9S JD")


def contract(hand, **fields):
    return position(hand, OTHERS, rules="contract", **fields)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_a_round_under_any_rules(level):
    endings = Counter()
    for seed in range(8):
        luck = Random(seed)
        seats = luck.randint(2, 6)
        dealt = start(random_rules(luck, seats, preset="contract"), seats, luck.randbytes(32))
        *_, (match, events, _) = turns([LEVELS[level]], *dealt, claims=True)
        endings[turn(LEVELS[level], match, events)[0].round.result.ending] += 1
    assert endings["out"] >= 5 and not endings["stalemate"], endings


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_good_bot_collects_for_the_rounds_contract(level):
    hand = "8H 8D KC KD 4S 5S 6S"

    def claims(top, round):
        offered = position(
            f"{hand} 9D TD 2H",
            [FULL_HAND, "2C 3C 3S 4D 6H 7C 9C TC JD QD"],
            rules="contract",
            discard=top,
            round=round,
            phase="draw",
            turn=2,
            open=True,
        )
        return LEVELS[level].off_turn(view(offered, 0), (), 0)

    assert [claims("8S", 1), claims("7S", 1), claims("7S", 3), claims("KH", 3)] == [
        Claim("8S"),
        None,
        Claim("7S"),
        None,
    ]
    assert turn(LEVELS[level], contract(hand))[1][0].card[1] == "S"
    assert turn(LEVELS[level], contract(hand, round=3))[1][0].card[1] != "S"


def test_the_beginner_overlooks_a_discard_now_and_then():
    seen = view(contract("8H 8D KC KD 4S 9S 2H", discard="8S", phase="draw"), 0)
    draws = Counter(LEVELS["easy"].choose(seen, (), seed)[0] for seed in range(40))
    assert draws[Draw("discard")] > draws[Draw("stock")] > 4


@pytest.mark.parametrize("level", LEVELS)
def test_a_stand_in_puts_back_a_joker_that_has_no_place(level):
    match = apply(contract("5H 2S", melds=[truth.FULL_RUN], opened=[0]), 0, Swap(0, "5H"))[0]
    assert turn(LEVELS[level], match)[1][0] == ReturnJoker()


@pytest.mark.parametrize("hands", [6, pytest.param(60, marks=pytest.mark.extended)])
@pytest.mark.parametrize("letters", CONTRACTS)
def test_the_count_of_missing_cards_is_that_of_a_plain_search(letters, hands):
    luck = Random(letters)
    for _ in range(hands):
        cards = tuple(sorted(near_hand(luck, letters)[: luck.randint(5, 12)]))
        assert cards_short(cards, letters) == truth.fewest_missing(cards, letters), cards


@pytest.mark.parametrize("letters", CONTRACTS)
def test_the_count_of_missing_cards_is_also_right_with_many_jokers_and_for_a_whole_hand(letters):
    luck = Random(letters)
    for _ in range(20):
        naturals = [card for card in near_hand(luck, letters) if card != JOKER]
        cards = tuple(sorted(naturals[: luck.randint(2, 7)] + [JOKER] * luck.randint(3, 6)))
        size = luck.choice((None, None, max(len(cards) + 1, cards_needed(letters))))
        assert cards_short(cards, letters, size) == truth.fewest_missing(cards, letters, size), (cards, size)


@pytest.mark.parametrize(
    ("letters", "cards", "short"),
    [
        ("SSS", "9C 9D 9H 9S JK JK KC KD", 1),
        ("RR", "AD AS AS JS KS JK JK JK JK", 0),
        ("S", "9C JK JK", 1),
        ("SR", "KC KS KS JK JK JK", 1),
        ("SRR", "AC AC AC JK JK JK JK JK", 3),
        ("RR", "2H 7H 9S JK JK JK JK JK JK", 1),
        ("RRR", "AH 2H 3H 4H 4H 5H 6H 7H 8H 8H 9H TH JH", 0),
    ],
)
def test_each_meld_that_is_counted_on_has_two_natural_cards(letters, cards, short):
    assert cards_short(tuple(cards.split()), letters) == short


def test_the_coach_says_whether_to_claim():
    def advice(top):
        offered = contract("8H 8D KC KD 4S 5S 6S", discard=top, phase="draw", turn=2, open=True)
        given = hint(view(offered, 0), (), "en")
        return given.actions, given.reason

    assert advice("8S") == (
        (Claim("8S"),),
        "Best to claim 8♠. With 8♠ you are one card short of the contract instead of 2.",
    )
    assert advice("7S") == ((), "Best not to claim 7♠. 7♠ brings you no nearer to the contract.")


def test_the_coach_says_so_where_a_hand_is_longer_than_the_one_run_that_must_take_it():
    match = position("AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH 4S 9S", OTHERS, rules=truth.ONE_RUN)
    assert hint(view(match, 0), (), "en").reason.endswith("no run has so many cards.")
