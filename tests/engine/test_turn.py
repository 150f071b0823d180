"""A turn under the rules of Rommé: drawing, opening, laying off, jokers and undo."""

import pytest

from rummy_engine.core.refusal import Refusal
from rummy_engine.core.round import Debt
from rummy_engine.match import apply
from tests.engine.notation import (
    DRAW,
    RETURN,
    TAKE,
    UNDO,
    discard,
    hand,
    lay_off,
    meld,
    played,
    position,
    swap,
    table,
    verdicts,
)


def test_a_turn_is_one_draw_and_then_a_discard():
    match = position("3S 3D 3C 8H", phase="draw", stock="QC", discard="6S")
    assert verdicts(match, meld("3S 3D 3C"), discard("8H"), TAKE, DRAW) == "wrong_phase wrong_phase ok wrong_phase"
    after = played(match, DRAW, discard("8H"))
    assert (hand(after), after.round.discard, after.round.turn) == ("3S 3D 3C QC", ("8H", "6S"), 1)


def test_an_empty_pile_gives_no_card():
    assert verdicts(position("8H", phase="draw"), TAKE) == "draw_not_allowed"


def test_only_the_seat_on_turn_acts():
    with pytest.raises(Refusal) as refused:
        apply(position("8H 4S"), 1, discard("2D"))
    assert refused.value.code == "not_your_turn"


def test_a_card_is_used_only_as_often_as_it_is_held():
    match = position("5C 5D 5S 6S 7S 8H", opened=True)
    assert verdicts(match, meld("5C 5D 5S", "5S 6S 7S"), discard("KH")) == "card_not_held card_not_held"


def test_the_opening_takes_forty_points_at_once():
    match = position("8C 8D 8S 4H 5H 6H 4S 4C 4D 4H QS")
    assert verdicts(match, meld("8C 8D 8S", "4H 5H 6H"), meld("8C 8D 8S")) == "opening_too_low opening_too_low"
    assert verdicts(match, meld("8C 8D 8S", "4S 4C 4D 4H")) == "ok"


def test_after_the_opening_any_meld_will_do():
    assert verdicts(position("KC KD KS KH AS 2S 3S 7D"), meld("KC KD KS KH"), meld("AS 2S 3S")) == "ok ok"


def test_laying_off_and_swapping_wait_for_the_opening_which_may_be_in_the_same_turn():
    match = position("KC KD KS KH 3C 5C 7D", "4C JK 6C")
    actions = lay_off("3C"), swap("5C"), meld("KC KD KS KH"), lay_off("3C"), swap("5C")
    assert verdicts(match, *actions) == "not_opened not_opened ok ok ok"


def test_a_lay_off_must_fit_a_meld_that_exists():
    match = position("7C 8C 6D 6S 6S", "4C 5C 6C", "6C 6D 6H", opened=True)
    assert verdicts(match, lay_off("7C", 2), lay_off("7C", -1)) == "no_such_meld no_such_meld"
    assert verdicts(match, lay_off("8C"), lay_off("7C", end="low"), lay_off("6D", 1)) == " ".join(["does_not_fit"] * 3)
    assert verdicts(match, lay_off("6S", 1, "low"), lay_off("6S", 1)) == "ok does_not_fit"


def test_a_card_that_fits_both_ends_needs_a_choice():
    match = position("JK 7D", "4C 5C 6C", opened=True)
    assert verdicts(match, lay_off("JK")) == "ambiguous_meld"
    assert table(played(match, lay_off("JK", end="low"))) == ["JK 4C 5C 6C"]
    assert verdicts(position("AH 7D", "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", opened=True), lay_off("AH")) == (
        "ambiguous_meld"
    )


def test_no_run_grows_through_the_ace_or_takes_a_second_joker():
    match = position("2S JK 7D", "QS KS AS", "4C JK 6C", opened=True)
    assert verdicts(match, lay_off("2S"), lay_off("JK", 1, "high"), lay_off("JK")) == "does_not_fit does_not_fit ok"


def test_a_joker_is_won_only_by_a_card_that_it_stands_for():
    match = position("3C 6C 8C 8H", "JK 4C 5C", "8C 8D JK", opened=True)
    assert verdicts(match, swap("6C"), swap("8C", 1), swap("3C"), swap("8H", 1)) == "does_not_fit does_not_fit ok ok"


def test_a_won_joker_is_owed_until_it_is_laid():
    match = played(position("5C 8H 8S 7D", "4C JK 6C", opened=True), swap("5C"))
    assert verdicts(match, discard("7D"), meld("8H 8S JK"), RETURN, discard("7D")) == "joker_owed ok no_joker_owed ok"


def test_a_returned_joker_gives_the_card_back():
    after = played(position("5C 7C 7D", "4C JK 6C", opened=True), swap("5C"), lay_off("7C"), RETURN)
    assert (hand(after), table(after), after.round.debts) == ("5C 7D", ["4C JK 6C 7C"], ())


def test_a_joker_settles_the_debt_of_its_meld_or_else_the_oldest_and_a_return_the_newest():
    match = played(position("5C 5H 7D", "4C JK 6C", "4H JK 6H", "JS QS KS", opened=True), swap("5C"), swap("5H", 1))
    assert played(match, lay_off("JK", 1, "low")).round.debts == (Debt(0, "5C"),)
    assert played(match, lay_off("JK", 2, "low")).round.debts == (Debt(1, "5H"),)
    assert played(match, RETURN).round.debts == (Debt(0, "5C"),)


def test_a_joker_does_not_return_to_a_meld_that_can_no_longer_hold_it():
    rules = {"jokers": 4, "jokers_in_meld": "apart"}
    match = position("4C 6C 7D", "3C JK 5C JK", rules=rules, opened=True)
    # The joker laid as the 7 settles the older debt, and stands next to the place of the 6.
    assert verdicts(match, swap("4C"), swap("6C"), lay_off("JK", end="high"), RETURN) == "ok ok ok does_not_fit"


def test_undo_walks_back_through_the_whole_turn():
    states = [position("KC KD KS 5C 3C 7D", "4C JK 6C", phase="draw", discard="KH")]
    for action in (TAKE, meld("KC KD KS KH"), swap("5C"), RETURN, lay_off("3C")):
        states.append(played(states[-1], action))
    match = states.pop()
    while states:
        match = played(match, UNDO)
        assert match == states.pop()
    assert verdicts(match, UNDO) == "nothing_to_undo"


def test_neither_a_draw_from_the_stock_nor_a_discard_is_undone():
    match = position("8H 4S", phase="draw")
    assert verdicts(match, DRAW, UNDO, discard("8H"), UNDO) == "ok nothing_to_undo ok nothing_to_undo"
