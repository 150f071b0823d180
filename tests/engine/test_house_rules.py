"""What each switch changes in a turn. Those about melds and endings are tested with melds and endings."""

import pytest

from rummy_engine.match import start
from rummy_engine.switches import read_rules
from tests.engine.notation import DRAW, TAKE, UNDO, discard, lay_off, meld, played, position, swap, verdicts

MUST_LAY = {"take_discard": "must_lay"}
KEEP_ONE = {"final_discard": True, "doubling": "none"}


@pytest.mark.parametrize(
    ("rules", "seats", "cards", "stock"),
    [
        ("romme", 6, 13, 27),
        ("family", 2, 13, 83),
        ("classic", 2, 10, 31),
        ("classic", 3, 7, 30),
        ("classic", 4, 7, 23),
        ("classic", 5, 6, 21),
        ("classic", 6, 6, 15),
        ({"decks": 1, "jokers": 3, "hand_size": 9}, 3, 9, 27),
    ],
)
def test_the_deal(rules, seats, cards, stock):
    round = start(read_rules(rules), seats, bytes(32))[0].round
    assert ([len(hand) for hand in round.hands], len(round.discard), len(round.stock)) == ([cards] * seats, 1, stock)
    assert round.turn == (round.dealer + 1) % seats


@pytest.mark.parametrize(("opening", "verdict"), [(0, "ok"), (27, "ok"), (28, "opening_too_low")])
def test_opening(opening, verdict):
    assert verdicts(position("8S 9S TS 4D", rules={"opening": opening}), meld("8S 9S TS")) == verdict


def test_lay_off_unopened_neither_opens_nor_counts_towards_the_opening():
    match = position("KC JC 8S 9S TS 4D", "TC JK QC", rules={"lay_off_unopened": True})
    assert verdicts(match, lay_off("KC"), swap("JC"), meld("8S 9S TS"), meld("8S 9S TS JK")) == (
        "ok ok opening_too_low opening_too_low"
    )


def test_full_set_frees_a_joker_only_with_the_fourth_suit():
    match = position("7H 7S 4D", "7C 7D JK", rules={"set_swap": "full_set"}, opened=True)
    assert verdicts(match, swap("7H"), lay_off("7H"), swap("7S")) == "does_not_fit ok ok"


@pytest.mark.parametrize(
    ("rule", "opened", "verdict"),
    [
        ("free", False, "ok"),
        ("after_opening", False, "draw_not_allowed"),
        ("after_opening", True, "ok"),
        ("never", True, "draw_not_allowed"),
        ("must_lay", False, "ok"),
    ],
)
def test_take_discard(rule, opened, verdict):
    match = position("4D", rules={"take_discard": rule}, opened=opened, phase="draw", discard="KS")
    assert verdicts(match, TAKE) == verdict


def test_must_lay_is_met_by_a_meld_a_lay_off_or_a_swap_and_escaped_by_undo():
    start = position("7C 7D 4D QH", "4S 5S 6S", "JK 8S 9S", rules=MUST_LAY, opened=True, phase="draw", discard="7S")
    match = played(start, TAKE)
    assert verdicts(match, discard("4D"), UNDO, DRAW, discard("4D")) == "must_lay_taken ok ok ok"
    for way in ([meld("7C 7D 7S")], [lay_off("7S")], [swap("7S", 1), lay_off("JK", 0, "low")]):
        assert verdicts(played(match, *way), discard("4D")) == "ok"


def test_a_twin_on_the_table_does_not_meet_must_lay():
    match = position("4D QH", "5S 6S 7S", rules=MUST_LAY, opened=True, phase="draw", discard="7S")
    assert verdicts(match, TAKE, discard("4D")) == "ok must_lay_taken"


def test_a_joker_that_only_moves_does_not_count_for_one_that_was_taken():
    match = position("7S 4D QH", "4H 5H 6H", "JK 8S 9S", rules=MUST_LAY, opened=True, phase="draw", discard="JK")
    match = played(match, TAKE, swap("7S", 1), lay_off("JK", 0, "low"))
    assert verdicts(match, discard("4D"), lay_off("JK", 1, "high"), discard("4D")) == "must_lay_taken ok ok"


def test_throw_back_bans_the_taken_card_and_its_twin_for_one_turn():
    assert verdicts(position("KS 4D", phase="draw", discard="KS"), TAKE, discard("KS")) == "ok ok"
    match = played(position("KS 4D", rules={"throw_back": False}, phase="draw", discard="KS"), TAKE)
    assert verdicts(match, discard("KS")) == "discard_not_allowed"
    assert verdicts(played(match, discard("4D"), DRAW, discard("2D"), DRAW), discard("KS")) == "ok"


def test_discard_joker():
    assert verdicts(position("JK 4D"), discard("JK")) == "ok"
    assert verdicts(position("JK 4D", rules={"discard_joker": False}), discard("JK")) == "discard_not_allowed"


@pytest.mark.parametrize("card", ["JK", "KS"])
def test_bans_that_leave_no_card_are_lifted(card):
    assert verdicts(position("JK", rules="family", phase="draw", discard="KS"), TAKE, discard(card)) == "ok ok"


def test_final_discard_keeps_the_last_card_off_the_table():
    match = position("6S 7S 8S 9S", rules=KEEP_ONE, opened=True)
    assert verdicts(match, meld("6S 7S 8S 9S"), meld("6S 7S 8S"), lay_off("9S"), discard("9S")) == (
        "must_keep_discard ok must_keep_discard ok"
    )


@pytest.mark.parametrize(("rest", "verdict"), [("", "ok"), ("KH", "ok"), ("KH QD", "opening_too_low")])
def test_whole_hand_opens(rest, verdict):
    assert verdicts(position(f"3C 4C 5C {rest}", rules={"whole_hand_opens": True}), meld("3C 4C 5C")) == verdict
    assert verdicts(position(f"3C 4C 5C {rest}"), meld("3C 4C 5C")) == "opening_too_low"
