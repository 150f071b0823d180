"""How rounds and matches end, and what they cost."""

from collections import Counter

import pytest
from msgspec.structs import replace

from rummy_engine.core.refusal import Refusal
from rummy_engine.match import next_round
from tests.engine.notation import DRAW, TAKE, UNDO, discard, lay_off, meld, played, position, verdicts

LOSER = "AD QC 6H"
RUN = "6S 7S 8S"


def ending(match):
    result = match.round.result
    return result and (result.ending, result.winner, result.gains)


def passed(match, turns, draw=DRAW):
    """After so many turns in which the card drawn is discarded."""
    for _ in range(turns):
        match = played(match, draw)
        match = played(match, discard(match.round.hand[-1]))
    return match


@pytest.mark.parametrize(
    ("rules", "other", "penalty"),
    [
        ("romme", f"{LOSER} JK", 47),
        ("classic", LOSER, 17),
        ({"ace_penalty": 25, "joker_penalty": 50}, f"{LOSER} JK", 91),
    ],
)
def test_going_out_makes_the_others_pay_for_their_hands(rules, other, penalty):
    match = played(position("4D", other=other, rules=rules, opened=True), discard("4D"))
    assert ending(match) == ("out", 0, (0, penalty))
    assert verdicts(match, DRAW, UNDO) == "wrong_phase wrong_phase"


@pytest.mark.parametrize(
    ("doubling", "laid_before", "discards", "doubled"),
    [
        ("no_discard", True, False, True),
        ("no_discard", False, True, False),
        ("one_turn", False, True, True),
        ("one_turn", False, False, True),
        ("one_turn", True, False, False),
        ("none", False, False, False),
    ],
)
def test_doubling(doubling, laid_before, discards, doubled):
    match = position(f"{RUN} 9S", other=LOSER, rules={"doubling": doubling, "opening": 0}, opened=laid_before)
    match = played(match, meld(RUN), discard("9S") if discards else lay_off("9S"))
    assert ending(match) == (("rummy", 0, (0, 54)) if doubled else ("out", 0, (0, 27)))


@pytest.mark.parametrize(("undone", "last_turn", "name"), [([], ["5S"], "out"), ([UNDO], ["5S", "9S"], "rummy")])
def test_an_earlier_lay_off_spoils_a_classic_rummy_unless_it_was_undone(undone, last_turn, name):
    match = played(position("9S 5S 4D", RUN, rules="classic", stock="KH QH"), lay_off("9S"), *undone, discard("4D"))
    assert ending(played(passed(match, 1), DRAW, *map(lay_off, last_turn), discard("QH")))[0] == name


def test_the_stock_is_rebuilt_from_all_but_the_top_discard():
    before = position("4D 8H", stock="KH", rest="discard", phase="draw")
    round = played(before, DRAW, discard("4D")).round
    assert (round.discard, round.rebuilds, round.turn) == (("4D",), 1, 1)
    assert Counter(round.stock) == Counter(before.round.discard) and round.stock != before.round.discard


@pytest.mark.parametrize(("limit", "rebuilds", "ends"), [(0, 0, True), (1, 1, True), (3, 2, False), (None, 40, False)])
def test_a_stock_that_may_not_be_rebuilt_ends_the_round_and_all_pay(limit, rebuilds, ends):
    match = position("4D 8H", other=LOSER, rules={"stock_rebuilds": limit}, rest="discard", rebuilds=rebuilds)
    assert ending(played(match, discard("4D"))) == (("stock", None, (8, 27)) if ends else None)


def test_going_out_counts_even_as_the_stock_runs_out():
    match = position("4D", other=LOSER, rest="discard", rebuilds=1, opened=True)
    assert ending(played(match, discard("4D"))) == ("out", 0, (0, 27))


@pytest.mark.parametrize(("draw", "turns"), [(DRAW, 100), (TAKE, 20)])
def test_a_stalemate_comes_after_fifty_idle_circuits_or_ten_without_the_stock(draw, turns):
    match = passed(position("4D 8H", other=LOSER, phase="draw", discard="KS"), turns - 1, draw)
    assert ending(match) is None
    assert ending(passed(match, 1, draw)) == ("stalemate", None, (12, 27))


def test_only_a_card_that_stays_on_the_table_restarts_the_count():
    match = passed(position("4D 8H", RUN, other="9S 2D", rules="classic", phase="draw", discard="KS"), 19, TAKE)
    assert ending(played(match, TAKE, lay_off("9S"), UNDO, discard("KS")))[0] == "stalemate"
    assert ending(passed(played(match, TAKE, lay_off("9S"), discard("KS")), 19, TAKE)) is None


def sets(ranks):
    return [" ".join(rank + suit for suit in "CDHS") for rank in ranks]


@pytest.mark.parametrize(
    ("melds", "hand", "other", "stuck"),
    [
        (sets("A23456789TJ"), "KC QD", "QC", True),  # two sets are left, but nobody has two cards
        (sets("A23456789TJ"), "KC QD QH", "QC", False),
        ([*sets("A23456789T"), "JC JD JH"], "KC QD", "QC", False),  # the jack of spades fits
        ([*sets("A2345678"), "9C TC JC", "9D TD JD", "9H TH JH", "9S TS JS"], "KC QD", "QC", False),
    ],
)
def test_a_rebuild_is_a_stalemate_if_no_card_could_ever_be_laid(melds, hand, other, stuck):
    match = played(position(hand, *melds, other=other, rules="classic", rest="discard"), discard("KC"))
    assert (ending(match) or [None])[0] == ("stalemate" if stuck else None)


def test_a_rebuild_is_a_stalemate_if_the_loose_cards_hold_no_meld():
    runs = ["AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC", "AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD"]
    match = position("KH QH KS", *runs, other="QS 2H", rules="classic", rest="discard")
    # No real table takes the other cards without also taking these, so they are set aside.
    match = replace(match, round=replace(match.round, discard=("2S", "7H")))
    assert ending(played(match, discard("KH")))[0] == "stalemate"


@pytest.mark.parametrize(
    ("rules", "scores", "champion"),
    [
        ("romme", [10, 172], None),
        ("romme", [10, 173], 0),
        ("romme", [205, 173], 1),
        ("romme", [200, 173], None),
        ("classic", [10, 83], 0),
        ({"match_rounds": 1}, [30, 0], 1),
        ({"match_rounds": 1}, [27, 0], None),
        ({"match_rounds": 2, "match_points": None}, [0, 900], None),
    ],
)
def test_the_lowest_score_wins_at_the_limit_unless_it_is_tied(rules, scores, champion):
    assert (
        played(position("4D", other=LOSER, rules=rules, opened=True, scores=scores), discard("4D")).champion == champion
    )


def test_a_tie_is_played_off_with_the_next_dealer():
    tied = played(position("4D", other=LOSER, opened=True, scores=[200, 173]), discard("4D"))
    match, _ = next_round(tied, bytes(32))
    assert (match.number, match.scores, match.round.dealer) == (2, (200, 200), (tied.round.dealer + 1) % 2)
    with pytest.raises(Refusal):
        next_round(match, bytes(32))
    decided = played(replace(match, round=position("4D", opened=True).round), discard("4D"))
    assert (decided.champion, decided.scores, len(decided.sheet)) == (0, (200, 211), 2)
    with pytest.raises(Refusal):
        next_round(decided, bytes(32))
