"""What makes a meld, and what it is worth."""

import pytest

from rummy_engine.core.cards import parse_cards
from rummy_engine.core.refusal import Refusal
from rummy_engine.parts.melds import read
from rummy_engine.switches import read_rules

HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"


def reading(cards, **switches):
    try:
        return " ".join(read(parse_cards(cards), read_rules(switches)).cards)
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize(
    "cards", ["6C 6H 6D", "6C 6H 6D 6S", "6C JK 6D", "JK 6C 6H 6D", "3D 4D 5D", "JK 4D 5D", "4D 5D JK", f"AH {HEARTS}"]
)
def test_a_valid_meld_is_taken_as_written(cards):
    assert reading(cards) == cards


@pytest.mark.parametrize(
    "cards",
    ["", "6C 6H", "6C 6C 6H", "6C 6H 6D 6S JK", "3D 4D 6D", "3D 4D 5H", "3D 4D 4D 5D", "6C JK JK", f"AH {HEARTS} AH"],
)
def test_cards_that_make_no_meld(cards):
    assert reading(cards) == "invalid_meld"


def test_a_run_out_of_order_needs_exactly_one_reading():
    assert reading("5D 3D 4D") == "3D 4D 5D"
    assert reading("5D 3D JK") == "3D JK 5D"
    assert reading("2D JK AD") == "AD 2D JK"
    assert reading("5D 4D JK") == "ambiguous_meld"
    assert reading(HEARTS.replace("3H", "AH 3H")) == "ambiguous_meld"


@pytest.mark.parametrize(
    ("ace", "valid"),
    [
        ("low", ["AC 2C 3C"]),
        ("low_or_high", ["AC 2C 3C", "QC KC AC"]),
        ("around", ["AC 2C 3C", "QC KC AC", "KC AC 2C", "KC JK 2C"]),
    ],
)
def test_where_an_ace_may_lie(ace, valid):
    assert [run for run in ("AC 2C 3C", "QC KC AC", "KC AC 2C", "KC JK 2C") if reading(run, ace=ace) == run] == valid


@pytest.mark.parametrize(
    ("cards", "rules"),
    [
        ("4S JK 6S", "one apart any"),
        ("4S JK 6S JK", "apart any"),
        ("4S 4D JK JK", "apart any"),
        ("4S JK JK 7S", "any"),
        ("JK 4S JK 6S JK", "any"),
        ("JK 4S JK", ""),
    ],
)
def test_how_many_jokers_a_meld_takes(cards, rules):
    assert [rule for rule in ("one", "apart", "any") if reading(cards, jokers_in_meld=rule) == cards] == rules.split()


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("7C 8C 9C", 24),
        ("JC QC KC", 30),
        ("AC 2C 3C", 6),
        ("JK 2C 3C", 6),
        ("QC KC AC", 31),
        ("QC KC JK", 31),
        ("KC AC 2C", 23),
        ("AC AD JK", 33),
        ("5C 5D 5S JK", 20),
    ],
)
def test_points_towards_the_opening(cards, points):
    assert read(parse_cards(cards), read_rules({"ace": "around"})).points == points
