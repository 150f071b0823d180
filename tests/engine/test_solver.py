"""The solver: lines that are easy to miss, and equality with an exhaustive search under random rules."""

import json
import random
import sys
from pathlib import Path

import pytest

from rummy_engine.core.cards import JOKER
from rummy_engine.parts.actions import Swap
from rummy_engine.parts.allowed import legal
from rummy_engine.parts.solver import best_turn
from rummy_engine.parts.solver.new_melds import _runs
from rummy_engine.position import read_position, set_up
from tests.engine.chance import crowded_round, random_rules
from tests.engine.exhaustive import after, best_outcome, outcome
from tests.engine.notation import TAKE, meld, played, position, swap

APART = {"jokers": 6, "jokers_in_meld": "apart"}
ANY = {"jokers": 6, "jokers_in_meld": "any"}


def left(match):
    """The cards that the solver's line leaves, which must be as good as the exhaustive search's."""
    end = after(match.round, best_turn(match.round))
    assert outcome(end) == best_outcome(match.round)
    return " ".join(sorted(end.hand))


def test_there_is_no_line_before_the_draw():
    assert best_turn(position("KC KD KS KH 4D", phase="draw").round) == ()


def test_nothing_is_laid_below_the_opening():
    assert best_turn(position("KC KD KS 7C 4D", "4C 5C 6C").round) == ()


def test_a_long_run_goes_down_as_one_meld():
    assert best_turn(position("3S 4S 5S 6S 7S 8S 9S KD").round) == (meld("3S 4S 5S 6S 7S 8S 9S"),)


def test_a_card_goes_where_it_leaves_fewest_and_then_cheapest():
    assert left(position("7C 7D 7S 8S 9S 7H", opened=True)) == ""
    assert left(position("7C 7D 7S 8S 9S", opened=True)) == "7C 7D"


def test_lay_offs_form_chains():
    assert left(position("9S 2S 7S 8S KD", "3S 4S 5S 6S", opened=True)) == "KD"


def test_a_joker_is_not_won_if_it_cannot_be_laid():
    assert best_turn(position("7S 4D 9H", "7C 7D 7H JK", opened=True).round) == ()


def test_a_won_joker_cannot_help_to_open_but_can_extend_the_opening():
    assert left(position("5C KD KS QH QS QC 2H", "4C JK 6C")) == "2H 5C KD KS QC QH QS"
    assert left(position("7S 9H TH JH QH AH 3D", "7C 7D 7H JK", rules={"opening": 39})) == "3D"


def test_a_joker_spent_on_the_opening_settles_no_later_debt():
    assert left(position("KC KD KS JK 7S 3D", "7C 7D 7H JK", rules={"joker_penalty": 1})) == "3D 7S"


def test_with_lay_off_unopened_a_won_joker_does_help_to_open():
    assert left(position("5C KD KS QH QS QC 2H", "4C JK 6C", rules={"lay_off_unopened": True})) == "2H"


def test_cards_that_would_make_too_small_a_meld_are_laid_off_one_by_one():
    assert left(position("5C 6C 7C KD", "2C 3C 4C", rules={"lay_off_unopened": True})) == "KD"


def test_a_full_set_is_filled_before_its_joker_is_won():
    assert left(position("7H 7S KD KS 2H", "7C 7D JK", rules={"set_swap": "full_set"}, opened=True)) == "2H"


def test_jokers_kept_apart_must_be_so_at_every_step():
    assert left(position("JK 9C 2H 2H", "JK 5C JK 7C", rules=APART, opened=True)) == "2H 2H 9C JK"
    assert left(position("JK 9C 3C 2H", "JK 5C JK 7C", rules=APART, opened=True)) == "2H"


def test_a_meld_is_laid_off_card_by_card_if_that_lets_the_other_end_take_a_joker():
    assert left(position("9C TC JC JK 3C", "5C JK 7C JK", rules=APART, opened=True)) == ""


def test_an_ace_inside_a_run_round_the_corner_counts_eleven():
    assert left(position("JC QC KC AC 2C 3C 8H", rules={"ace": "around", "opening": 46})) == "8H"


def test_the_cheapest_card_that_can_be_spared_stays_for_the_final_discard():
    assert left(position("KC KD KS KH 2H 3H 4H", rules="family", opened=True)) in ("KC", "KD", "KH", "KS")


def test_a_whole_hand_opens_only_through_melds():
    rules = {"whole_hand_opens": True}
    assert left(position("2H 3H 4H 7C", "4C 5C 6C", rules=rules)) == ""
    assert left(position("2H 3H 4H 7C 3C", "4C 5C 6C", rules=rules)) == "2H 3C 3H 4H 7C"


def test_a_joker_that_is_already_owed_is_laid_at_any_cost():
    match = position("7S 4D 5D 6D", "7C 7D 7H JK", rules={"final_discard": True, "doubling": "none"}, opened=True)
    assert JOKER not in left(played(match, swap("7S")))


def test_a_taken_card_is_laid_even_if_more_could_go_without_it():
    match = position("7S 8S 9S TS 6C", rules={"take_discard": "must_lay"}, opened=True, phase="draw", discard="8H")
    assert left(played(match, TAKE)) == "6C 8H"
    match = position("7S 8S 9S TS 8C 2D", rules={"take_discard": "must_lay"}, opened=True, phase="draw", discard="8H")
    assert left(played(match, TAKE)) == "2D 7S 9S TS"


def test_the_slowest_known_position_gets_a_line_that_the_engine_accepts():
    written = json.loads((Path(__file__).parents[1] / "bench/solver_slowest.json").read_text())[0]
    round = set_up(read_position(written)).round
    end = after(round, best_turn(round))
    assert not end.debts and len(end.hand) < len(round.hand)


@pytest.mark.parametrize(
    "fixed", [{}, APART, ANY, ANY | {"lay_off_unopened": False}, {"jokers": 4, "take_discard": "must_lay"}], ids=str
)
def test_the_solver_equals_the_exhaustive_search(fixed):
    laid = 0
    for seed in range(400):
        rng = random.Random(seed)
        round = crowded_round(rng, random_rules(rng, **fixed), rng.randint(2, 8), rng.randint(0, 3))
        for _ in range(rng.choice((0, 0, 1, 2))):
            if swaps := [action for action in legal(round) if isinstance(action, Swap)]:
                round = after(round, [rng.choice(swaps)])
        line = best_turn(round)
        reached = outcome(after(round, line))
        if best := best_outcome(round, patience=400):
            assert reached == best, seed
            laid += bool(line)
    assert laid > 100


@pytest.mark.parametrize("fixed", [APART, ANY], ids=str)
def test_cutting_long_runs_loses_nothing_in_hands_too_large_for_the_exhaustive_search(fixed, monkeypatch):
    rngs = map(random.Random, range(100))
    rounds = [crowded_round(rng, random_rules(rng, **fixed), rng.randint(9, 12), 2) for rng in rngs]
    cut = [outcome(after(round, best_turn(round))) for round in rounds]
    for module in ("additions", "new_melds"):
        monkeypatch.setattr(sys.modules[f"rummy_engine.parts.solver.{module}"], "cuts_cleanly", lambda *_: False)
    monkeypatch.setattr(sys.modules["rummy_engine.parts.solver.new_melds"], "_runs", _runs.__wrapped__)
    assert [outcome(after(round, best_turn(round))) for round in rounds] == cut
