"""The rearranging solver lays the most, as a plain search and an integer program find it, and changes little."""

import random

import pytest

from rummy_engine import LayDown
from rummy_engine.games import PRESETS, play
from rummy_engine.games.raeuber import solver
from rummy_engine.solver import best_turn
from rummy_engine.switches import read_rules
from tests.engine.chance import crowded_round, random_rules
from tests.engine.every_table import least_left
from tests.engine.full_tables import as_raeuber, full_table
from tests.engine.notation import meld, played, position, table


def left_by(round, actions):
    for action in actions:
        round, _ = play(round, action)
    return len(round.hands[0]), round.rules.penalties(round.hands[0])


def solved(hand, *melds, rules="raeuber", opened=True):
    match = position(hand, *melds, rules=rules, opened=opened)
    return table(played(match, *best_turn(match.round)))


@pytest.mark.parametrize("seed", [*range(6), *(pytest.param(n, marks=pytest.mark.extended) for n in range(6, 60))])
def test_small_positions_under_random_rules(seed):
    rng = random.Random(seed)
    for _ in range(25):
        rules = random_rules(rng, preset="raeuber", opening=rng.choice((0, 12, 21, 30)))
        round = as_raeuber(crowded_round(rng, rules, rng.randint(1, 7), rng.randint(0, 3)))
        assert left_by(round, best_turn(round)) == least_left(round), round


@pytest.mark.extended
@pytest.mark.parametrize("seed", range(10))
def test_full_tables_without_jokers(seed):
    from tests.engine.integer_program import IntegerProgram  # takes a second to load

    rng, rules = random.Random(seed), read_rules({"preset": "tiles", "jokers": 0})
    program = IntegerProgram(rules)
    lost_to_the_bound = 0
    for _ in range(20):
        round = full_table(rng, rules, rng.randint(30, 80), rng.randint(3, 20))
        fewest = len(round.hand) - program.most_laid(round)
        assert left_by(round, solver.best_turn(round, visits=10**7))[0] == fewest, round
        lost_to_the_bound += left_by(round, best_turn(round))[0] - fewest
    # One card in all 200 tables, as docs/solver.md says.
    assert lost_to_the_bound <= (seed == 6)


def test_lay_offs_are_preferred_to_taking_a_meld_apart():
    assert solved("7H 7D", "4H 5H 6H", "4D 5D 6D", "7C 8C 9C TC") == ["4H 5H 6H 7H", "4D 5D 6D 7D", "7C 8C 9C TC"]


def test_a_joker_that_need_not_move_keeps_its_meaning():
    assert solved("8S 9C", "JK 6S 7S", "9D 9H 9S") == ["JK 6S 7S 8S", "9D 9H 9S 9C"]


def test_melds_that_play_no_part_stay_as_and_where_they_are():
    sets, long_run = ["4H 4D 4C", "5D 5H 5C", "6C 6D 6H"], "2S 3S 4S 5S 6S 7S 8S 9S"
    assert solved("JD", *sets, "9D TD JD QD KD", long_run) == [*sets, "9D TD JD", long_run, "JD QD KD"]


def test_a_long_run_that_loses_a_card_stays_in_one_piece():
    assert solved("2H 2D", "2S 3S 4S 5S 6S 7S 8S 9S") == ["3S 4S 5S 6S 7S 8S 9S", "2D 2H 2S"]


def test_new_melds_alone_are_laid_down():
    assert best_turn(position("2S 3S 4S 5S 6S 7S KD", "9C 9D 9H", rules="tiles", opened=True).round) == (
        meld("2S 3S 4S 5S 6S 7S"),
    )


def test_the_opening_comes_first_even_where_its_cards_would_do_more_elsewhere():
    # The joker would get four cards out, but then nothing reaches 30.
    round = position("KC KD JK 2H 3H 5H 6H", rules="tiles").round
    assert best_turn(round) == (LayDown((("KC", "KD", "JK"),)),)


def test_the_openings_own_melds_may_be_taken_apart_at_once():
    assert len("".join(solved("TC TD TH TS JS QS 9H", "5H 6H 7H 8H", opened=False)).replace(" ", "")) == 2 * 11


def test_a_search_that_runs_out_of_visits_still_gives_a_legal_turn():
    rng = random.Random(1)
    rounds = [full_table(rng, PRESETS["raeuber"], 50, 16, opened=n % 2) for n in range(10)]
    lefts = [
        (left_by(round, solver.best_turn(round, 40)), left_by(round, solver.best_turn(round, 5000))) for round in rounds
    ]
    assert all(short >= long for short, long in lefts) and any(short > long for short, long in lefts)
