"""The preview of a selection."""

import random
from itertools import combinations

import pytest

from rummy_engine.core.cards import JOKER, parse_cards, without
from rummy_engine.core.refusal import Refusal
from rummy_engine.parts.actions import LayDown
from rummy_engine.parts.melds import read
from rummy_engine.solver import preview
from tests.engine.chance import crowded_round, random_rules
from tests.engine.exhaustive import after, groups_of, melds_in
from tests.engine.notation import lay_off, position


def selecting(match, cards=None, seat=0):
    return preview(match.round, seat, match.round.hands[seat] if cards is None else parse_cards(cards))


def offered(seen):
    return [" / ".join(" ".join(meld) for meld in each.melds) for each in (seen, *seen.readings)]


def test_a_whole_hand_short_of_the_opening_also_gives_the_split_with_the_most_points():
    seen = selecting(position("2H 4H 5H QS KS JK 3C 3D 3S"))
    assert (seen.points, seen.richest.points, seen.richest.can_lay) == (23, 40, True)
    luck, richer = random.Random(1), 0
    for _ in range(12):
        cards = [*luck.sample(parse_cards("2H 3H 4H 5H 2C 2D 3C QS KS KD TS"), 6), JOKER]
        match = position(" ".join(cards))
        parts = (" ".join(part) for size in range(3, 8) for part in combinations(cards, size))
        seen = selecting(match)
        most = max(selecting(match, part).points for part in parts)
        assert seen.points >= 40 or (seen.richest or seen).points == most, cards
        richer += bool(seen.richest)
    assert richer


def test_it_keeps_count_towards_the_opening():
    match = position("KC 5H KD 4H KS 3H 8D")
    seen = selecting(match, "KC KD KS 8D")
    assert (seen.points, seen.needed, seen.can_lay, seen.unused) == (30, 40, False, ("8D",))
    seen = selecting(match)
    assert (offered(seen), seen.points, seen.can_lay) == (["KC KD KS / 3H 4H 5H"], 42, True)


@pytest.mark.parametrize("cards", ["", "KC", "KC KD 8D"])
def test_cards_that_hold_no_meld(cards):
    seen = selecting(position("KC KD 8D", opened=True), cards)
    assert (seen.melds, seen.unused, seen.can_lay, seen.readings) == ((), parse_cards(cards), False, ())


def test_only_cards_of_ones_own_hand():
    for cards in ("2D", "KC KC"):
        with pytest.raises(Refusal) as refused:
            selecting(position("KC KD"), cards)
        assert refused.value.code == "card_not_held"


def test_a_joker_at_either_end_is_two_readings_and_the_one_that_opens_comes_first():
    seen = selecting(position("JK 8S 9S 2D", rules={"opening": 27}), "JK 8S 9S")
    assert offered(seen) == ["8S 9S JK", "JK 8S 9S"]
    assert (seen.can_lay, seen.readings[0].can_lay) == (True, False)


def test_a_set_against_a_run_is_two_readings_but_a_long_run_is_one():
    assert offered(selecting(position("7C 7D 7S 8S 9S"))) == ["7S 8S 9S", "7C 7D 7S"]
    assert offered(selecting(position("9S 3S 4S 5S 6S 7S 8S"))) == ["3S 4S 5S 6S 7S 8S 9S"]


def test_among_equals_the_players_own_order_comes_first():
    assert offered(selecting(position("JK JS QS")))[0] == "JK JS QS"
    assert offered(selecting(position("JS QS JK")))[0] == "JS QS JK"


def test_off_turn_it_counts_but_nothing_can_be_laid():
    match = position("4D", "4C 5C 6C", other="7C 7D 7S", rules="classic")
    assert (selecting(match, seat=1).points, selecting(match, seat=1).can_lay) == (21, False)
    assert selecting(match, "7C", seat=1).lay_offs == ()


def test_several_cards_go_onto_one_meld_in_order():
    match = position("8S 2S 7S KD", "7C 7D 7H", "3S 4S 5S 6S", opened=True)
    [chain] = selecting(match, "8S 2S 7S").lay_offs
    assert chain.actions == (lay_off("2S", 1, "low"), lay_off("7S", 1, "high"), lay_off("8S", 1, "high"))
    assert [chain.meld for chain in selecting(match, "7S").lay_offs] == [0, 1]
    assert selecting(match, "8S 2S").lay_offs == ()


def test_a_joker_fits_both_ends_or_bridges_a_gap():
    match = position("JK 8S KD", "3S 4S 5S 6S", opened=True)
    assert [chain.actions[0].end for chain in selecting(match, "JK").lay_offs] == ["low", "high"]
    [chain] = selecting(match, "8S JK").lay_offs
    assert chain.actions == (lay_off("JK", 0, "high"), lay_off("8S", 0, "high"))


def test_no_lay_off_is_offered_that_would_be_refused():
    assert selecting(position("7S KD", "4S 5S 6S"), "7S").lay_offs == ()
    assert selecting(position("7S", "4S 5S 6S", rules="family", opened=True)).lay_offs == ()


def test_the_split_is_the_best_and_the_engine_agrees_with_all_that_is_offered():
    for seed in range(600):
        rng = random.Random(seed)
        round = crowded_round(rng, random_rules(rng), rng.randint(3, 9), 3)
        cards = round.hand[: rng.choice((1, 2, 7, 9, 9))]
        if cards.count(JOKER) > 3:
            continue
        seen = preview(round, 0, cards)
        values = (value(melds, round.rules) for melds in groups_of(melds_in(cards, round.rules), cards))
        assert value(seen.melds, round.rules) == max(values, default=(0, 0)), seed
        assert len(set(offered(seen))) == 1 + len(seen.readings) <= 9
        for reading in (seen, *seen.readings):
            assert value(reading.melds, round.rules) == (len(cards) - len(seen.unused), reading.points)
            assert reading.can_lay == is_accepted(round, LayDown(reading.melds))
        for chain in seen.lay_offs:
            assert after(round, chain.actions).hand == without(round.hand, cards)


def value(melds, rules):
    return sum(map(len, melds)), sum(read(meld, rules).points for meld in melds)


def is_accepted(round, action):
    try:
        return bool(after(round, [action]))
    except Refusal:
        return False
