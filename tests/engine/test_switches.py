"""Rules as people write them."""

import random

import pytest

from rummy_engine.core.refusal import Refusal
from rummy_engine.games.romme.rules import CLASSIC, FAMILY, ROMME, SWITCHES, RommeRules
from rummy_engine.switches import catalogue, read_rules, write_rules
from tests.engine.chance import random_rules


def refusal(written, seats=2):
    with pytest.raises(Refusal) as refused:
        read_rules(written, seats)
    assert refused.value.code == "bad_rules"
    return refused.value


def test_every_field_of_the_rules_is_a_switch():
    assert ("preset", *SWITCHES) == RommeRules.__struct_fields__


def test_presets_and_switches_are_read_as_people_type_them():
    assert [read_rules(name) for name in ("Rommé", " CLASSIC ", {"preset": "family"})] == [ROMME, CLASSIC, FAMILY]
    assert {read_rules(name).preset for name in ("Räuber", "RÄUBER", "Ra\u0308uber")} == {"raeuber"}
    rules = read_rules({"Jokers": "4", "throw-back": "no", "stock rebuilds": "none", "doubling": "none"})
    assert write_rules(rules) == {
        "preset": "romme",
        "jokers": 4,
        "throw_back": False,
        "doubling": "none",
        "stock_rebuilds": None,
    }


def test_a_number_may_have_a_point_but_must_be_whole():
    assert read_rules({"opening": 30.0}).opening == 30
    assert refusal({"opening": 30.5}).message.endswith("It takes a whole number from 0 to 51.")


def test_rules_read_back_as_they_are_written():
    for seed in range(100):
        rules = random_rules(random.Random(seed))
        assert read_rules(write_rules(rules)) == rules


@pytest.mark.parametrize(
    ("written", "nearest"),
    [
        ("clasic", "classic"),
        ({"joker": 4}, "jokers"),
        ({"ace": "round"}, "around"),
        ({"jokers": 9}, "6"),
        ({"opening": -1}, "0"),
        ({"jokers": True}, "1"),
    ],
)
def test_a_mistake_names_the_nearest_right_word(written, nearest):
    assert f"Did you mean {nearest}?" in refusal(written).message


@pytest.mark.parametrize("written", [None, 7, [], {"jokers": [2]}, {"jokers": 2.5}, {"throw_back": 1}, {"preset": 3}])
def test_values_of_the_wrong_kind_are_refused(written):
    assert refusal(written).details == {"why": "bad_switch"}


def test_rules_that_cannot_be_played_give_the_reason():
    assert read_rules({"decks": 1, "jokers": 0, "hand_size": 14}, 3)
    assert refusal({"decks": 1, "jokers": 1, "hand_size": 11}, 4).details["why"] == "too_few_cards"
    assert refusal({"match_points": None}).details["why"] == "no_limit"
    assert refusal({"final_discard": True}).details["why"] == "doubling_impossible"
    assert "Two to six" in refusal("romme", 7).message


def test_a_game_refuses_the_seats_and_switches_that_it_does_not_have():
    assert refusal("gin", 3).message == "Gin Rummy is for 2 players, not 3."
    assert refusal("gin", 3).details == {"why": "seats", "seats": 3, "fewest": 2, "most": 2}
    assert refusal({"preset": "gin", "jokers": 2}).message.startswith("Gin Rummy has no switch 'jokers'.")
    assert refusal({"knock_limit": 5}).message.startswith(
        "Rommé has no switch 'knock_limit'. Did you mean preset = \"gin\"? Rommé has: decks"
    )
    assert refusal({"preset": "rum500", "jokers": 1}).message.endswith("It takes: 0, 2.")


@pytest.mark.parametrize("written", [{"jokers": 16**9000}, {"ace": [16**9000]}, {"preset": 16**9000}], ids=range(3))
def test_a_number_too_long_to_print_is_refused_like_any_other(written):
    assert refusal(written).details == {"why": "bad_switch"}


def test_the_catalogue_has_every_game_and_keeps_rommes_presets_and_switches_on_top():
    listed = catalogue()
    assert list(listed["presets"]) == ["romme", "classic", "family", "klopfen"]
    assert all(preset.keys() == listed["switches"].keys() for preset in listed["presets"].values())
    assert listed["games"]["rum500"] == {
        "presets": {"rum500": {"jokers": 2, "match_points": 500, "match_rounds": None}},
        "switches": {
            "jokers": [0, 2],
            "match_points": [{"from": 50, "to": 1000}, None],
            "match_rounds": [{"from": 1, "to": 30}, None],
        },
        "seats": [2, 3, 4, 5, 6],
        "default_seats": 4,
        "wins": "highest",
    }
