"""500 Rum: the spread pile, the credit and the endings."""

import random

import pytest
from msgspec.structs import replace

from rummy_engine.games import play
from rummy_engine.games.rum500.rules import RUM500
from rummy_engine.match import apply, start
from rummy_engine.parts.actions import Draw, Pass
from rummy_engine.parts.allowed import owes_taken_card
from rummy_engine.parts.events import Took
from rummy_engine.solver import best_turn, preview
from rummy_engine.view import view
from tests.engine.chance import crowded_round
from tests.engine.notation import DRAW, TAKE, UNDO, discard, hand, lay_off, meld, played, position, swap, verdicts


def rum(hand, *melds, **fields):
    return position(hand, *melds, rules="rum500", **fields)


def deep(depth):
    return Draw("discard", depth)


@pytest.mark.parametrize(("seats", "cards", "pack", "jokers"), [(2, 13, 54, 2), (4, 7, 54, 2), (5, 7, 108, 4)])
def test_pack_and_hands_follow_the_number_of_players(seats, cards, pack, jokers):
    round = start(RUM500, seats, bytes(32))[0].round
    assert (len(round.hand), len(round.rules.pack), round.rules.pack.count("JK")) == (cards, pack, jokers)
    assert len(round.stock) == pack - seats * cards - 1


def test_the_whole_pile_is_seen_and_every_depth_is_legal():
    seen = view(rum("8H 9H 3C", phase="draw", discard="KS TH 5D"), 0)
    assert seen.discard.cards == ("KS", "TH", "5D")
    assert (seen.legal, seen.private.layable, seen.private.held) == ((DRAW, TAKE, deep(2), deep(3)), (2,), 20)


def test_the_deepest_card_must_be_laid_and_then_any_may_go():
    match = rum("8H 9H 3C", phase="draw", discard="KS TH 5D")
    assert apply(match, 0, deep(2))[1] == (Took(0, "TH", ("KS", "TH")),)
    assert view(played(match, deep(2)), 1).owed == "TH"
    assert verdicts(match, deep(4), deep(0), deep(2), discard("3C"), meld("8H 9H TH"), discard("KS")) == (
        "draw_not_allowed draw_not_allowed ok must_lay_taken ok ok"
    )


def test_the_top_card_is_free_but_stays_unless_nothing_else_is_left():
    match = rum("8H 9H TH", phase="draw", discard="KS 5D")
    assert verdicts(match, TAKE, discard("KS"), meld("8H 9H TH"), discard("KS")) == "ok discard_not_allowed ok ok"


def test_undo_takes_back_the_credit_and_puts_the_pile_as_it_lay():
    match = rum("8H 9H 3C JH", phase="draw", discard="KS 4D TH 5D", credit=[7, 0])
    laid = played(match, deep(3), meld("8H 9H TH"), lay_off("JH"))
    assert (view(laid, 1).public.credit, hand(laid)) == ((44, 0), "3C KS 4D")
    assert played(laid, UNDO, UNDO, UNDO) == match


def test_each_card_counts_for_whoever_laid_it():
    match = played(rum("3S 4S 5S KD QD", other="2S AS JK 9C 9H", stock="7D"), meld("3S 4S 5S"), discard("KD"), DRAW)
    seen = view(played(match, lay_off("2S"), lay_off("AS"), lay_off("JK")), 0).public
    assert (seen.credit, seen.laid_by) == ((12, 2 + 1 + 15), ((1, 1, 0, 0, 0, 1),))


@pytest.mark.parametrize(("cards", "worth"), [("AD 2D 3D", 6), ("QD KD AD", 35), ("AD AC AS", 45), ("JK 2D 3D", 20)])
def test_what_a_meld_counts(cards, worth):
    match = rum(f"{cards} 9H", other="9C")
    assert view(played(match, meld(cards)), 0).public.credit == (worth, 0)
    assert preview(match.round, 0, match.round.hand).points == worth


def test_a_joker_cannot_be_won():
    match = rum("6C 2H", "5C JK 7C")
    assert verdicts(match, swap("6C")) == "does_not_fit" and best_turn(match.round) == ()


def test_everyone_gains_what_they_laid_less_what_they_hold():
    result = played(rum("8H 9H TH", other="AS JK", credit=[5, 12]), meld("8H 9H TH")).round.result
    assert (result.ending, result.winner, result.credit, result.gains) == ("out", 0, (32, 12), (32, -18))


def test_only_an_empty_stock_allows_the_pass_that_ends_the_round():
    match = rum("8H", phase="draw", stock="KS", rest="discard")
    assert (
        verdicts(match, Pass(), DRAW, Pass(), discard("KS"), DRAW) == "wrong_phase ok wrong_phase ok draw_not_allowed"
    )
    result = played(match, DRAW, discard("KS"), Pass()).round.result
    assert (result.ending, result.winner, result.gains) == ("stock", None, (-8, -11))


def test_ten_circuits_of_taking_and_throwing_are_a_stalemate():
    match, turns = rum("8H 4S", phase="draw", discard="KS"), 0
    while match.round.result is None:
        match, turns = played(match, TAKE, discard(match.round.hand[0])), turns + 1
    assert (turns, match.round.result.ending) == (20, "stalemate")


def test_the_highest_score_wins_and_a_tie_is_played_off():
    assert played(rum("8H", scores=[500, 520]), discard("8H")).champion == 1
    assert played(rum("8H", scores=[500, 511]), discard("8H")).champion is None


def test_a_depth_is_marked_exactly_where_the_solver_can_lay_its_card():
    marked = unmarked = 0
    for seed in range(300):
        rng = random.Random(seed)
        rules = RUM500.seated(rng.choice((2, 6)))
        crowded = crowded_round(rng, rules, rng.randint(3, 7), rng.randint(0, 2))
        pile = (*crowded.hand[2:], *rng.sample(crowded.stock, 4))
        match = rum("", phase="draw")
        ledger = replace(match.round.ledger, laid_by=tuple((None,) * len(each.cards) for each in crowded.melds))
        hands = (crowded.hand[:2], ("2D",))
        round = replace(match.round, rules=rules, hands=hands, discard=pile, melds=crowded.melds, ledger=ledger)
        layable = view(replace(match, round=round), 0).private.layable
        for depth in range(2, len(pile) + 1):
            after = play(round, deep(depth))[0]
            for action in best_turn(after):
                after = play(after, action)[0]
            assert (depth in layable) != owes_taken_card(after), (seed, depth)
            marked, unmarked = marked + (depth in layable), unmarked + (depth not in layable)
    assert min(marked, unmarked) > 300
