"""Gin Rummy: the offer, the knock and the showdown."""

import random
from functools import cache
from itertools import combinations

import pytest

from rummy_engine.core.cards import DECK, RANK, parse_cards, without
from rummy_engine.games.gin.deadwood import deadwood, mask, split
from rummy_engine.games.gin.knock import Knock, Knocked
from rummy_engine.games.gin.round import Addition, Showdown
from rummy_engine.games.gin.rules import GIN
from rummy_engine.match import apply, next_round, places, start
from rummy_engine.parts.actions import Draw, Pass
from rummy_engine.parts.claims import Claim
from rummy_engine.parts.melds import as_written, extended, read
from rummy_engine.solver import preview
from rummy_engine.view import view
from tests.engine.notation import DRAW, TAKE, UNDO, discard, meld, played, position, verdicts

NINE = "2H 3H 4H JC JD JS 8C 8D 8S"
SEVENTEEN = "5C 5D 5S KC KD KH 9D 3S 4C AD"


def gin(hand, other=SEVENTEEN, switches=(), **fields):
    return position(hand, other=other, rules={"preset": "gin", **dict(switches)}, **fields)


def outcome(match, card):
    result = played(match, Knock(card)).round.result
    return result.ending, result.winner, result.gains


def test_the_deal_is_ten_each_with_an_offer_and_alternates():
    match, _ = start(GIN, 2, bytes(32))
    round = match.round
    assert (list(map(len, round.hands)), len(round.stock), round.phase) == ([10, 10], 31, "offer")
    assert view(match, round.turn).legal == (TAKE, Pass()) and round.turn != round.dealer
    over = played(gin(f"{NINE} 6D QS"), Knock("QS"))
    assert next_round(over, bytes(32))[0].round.dealer == 1 - over.round.dealer


def test_after_two_passes_only_the_stock_is_open_and_only_for_that_turn():
    offered = gin(f"{NINE} 6D", phase="offer", discard="QS", stock="QH")
    assert verdicts(offered, DRAW, discard("6D"), Pass(), Pass(), Pass(), TAKE, DRAW, discard("QH"), TAKE) == (
        "draw_not_allowed wrong_phase ok ok wrong_phase draw_not_allowed ok ok ok"
    )


def test_taking_the_offer_can_be_undone_back_to_the_offer():
    offered = played(gin(f"{NINE} 6D", phase="offer", discard="QS"), Pass())
    assert played(offered, TAKE, UNDO) == offered


def test_the_taken_card_leaves_neither_by_a_discard_nor_by_a_knock():
    match = gin(f"{NINE} 6D", phase="draw", discard="QS")
    assert verdicts(match, TAKE, discard("QS"), Knock("QS"), Knock("6D")) == (
        "ok discard_not_allowed discard_not_allowed ok"
    )


def test_a_knock_needs_no_more_than_the_limit():
    match = gin(f"{NINE} 6D 7H", switches={"knock_limit": 6})
    assert [action for action in view(match, 0).legal if isinstance(action, Knock)] == [Knock("7H")]
    assert verdicts(match, Knock("6D"), Knock("AS"), Knock("7H")) == "deadwood_too_high card_not_held ok"
    assert apply(match, 0, Knock("7H"))[1][0] == Knocked(0, "7H")


@pytest.mark.parametrize(
    ("hand", "other", "expected"),
    [
        (f"{NINE} 6D QS", SEVENTEEN, ("knock", 0, (11, 0))),
        (f"{NINE} 6D QS", "5C 5D 5S KC KD KH 9D 9H 9S 6C", ("undercut", 1, (0, 10))),
        (f"{NINE} 6D QS", "5C 5D 5S KC KD KH 9D 9H 9S JH", ("undercut", 1, (0, 16))),
        (f"{NINE} 5H QS", "5C 5D 5S KC KD KH 9D 9H 9S JH", ("gin", 0, (30, 0))),
        (f"{NINE} 5H QS", "5C 5D 5S KC KD KH 9D 9H 9S 9C", ("gin", 0, (20, 0))),
    ],
)
def test_who_gains_what(hand, other, expected):
    assert outcome(gin(hand, other, {"gin_bonus": 20, "undercut_bonus": 10}), "QS") == expected


def test_the_defender_lays_off_chains_but_no_card_that_melds_anyway():
    result = played(gin(f"{NINE} AC QS", "5H 6H 7H 5C 5D 5S KC KD 2S 8H"), Knock("QS")).round.result
    assert result.points == (1, 22) and result.showdown.lay_offs == ()
    result = played(gin(f"{NINE} AC QS", "5H 6H 5C 5D 5S AH KC KD 2S 9C"), Knock("QS")).round.result
    assert result.showdown == Showdown(
        knocker=0,
        melds=(tuple(map(parse_cards, ("2H 3H 4H", "8C 8D 8S", "JC JD JS"))), (("5C", "5D", "5S"),)),
        lay_offs=(Addition(0, "AH", "low"), Addition(0, "5H", "high"), Addition(0, "6H", "high")),
        unmelded=(("AC",), ("2S", "9C", "KC", "KD")),
        bonus=0,
    )


def test_a_hand_is_void_at_two_cards_but_a_knock_still_counts():
    last = gin(f"{NINE} 6D QS", stock="TC TD", rest="discard")
    void = played(last, discard("QS")).round.result
    assert (void.ending, void.winner, void.gains, void.showdown) == ("stock", None, (0, 0), None)
    assert outcome(last, "QS")[0] == "knock"


def test_fifty_turns_without_the_stock_are_a_stalemate():
    match, turns = gin(f"{NINE} 6D", phase="draw", discard="QS"), 0
    while match.round.result is None:
        match, turns = played(match, TAKE, discard(match.round.hand[0])), turns + 1
    assert (turns, match.round.result.ending) == (50, "stalemate")


def test_the_highest_score_leads_and_wins():
    match = played(gin(f"{NINE} 6D QS", scores=[95, 99]), Knock("QS"))
    assert (match.scores, places(GIN, match.scores), match.champion) == ((106, 99), (1, 2), 0)


def test_actions_of_other_games_are_refused():
    assert verdicts(gin(f"{NINE} 6D QS"), meld("2H 3H 4H"), Claim("QS")) == "no_such_action claim_not_allowed"
    assert verdicts(gin(NINE, phase="draw", discard="QS QH"), Draw("discard", 2)) == "draw_not_allowed"
    assert verdicts(position("2H 3H"), Knock("2H"), Pass()) == "no_such_action no_such_action"


def test_the_view_and_the_preview_show_melds_and_deadwood():
    match = gin(f"{NINE} QS 6D")
    own = view(match, 0).private
    assert (own.unmelded, own.deadwood, own.after["QS"], own.after["2H"]) == (("6D", "QS"), 16, 6, 23)
    assert view(match, 1).private.after == {}
    shown = preview(match.round, 0, match.round.hand)
    assert (shown.melds, shown.left, shown.can_lay) == (own.melds, 16, False)


@cache
def least(cards, table=()):
    """The least deadwood, by trying every meld and every lay-off with the shared rules of melds."""
    best = GIN.penalties(cards)
    for size in (3, 4, 5):
        for some in combinations(cards, size):
            if as_written(some, GIN):
                best = min(best, least(without(cards, some), table))
    for index, laid in enumerate(table):
        for card in cards:
            if longer := extended(laid, card, "low", GIN) or extended(laid, card, "high", GIN):
                best = min(best, least(without(cards, [card]), (*table[:index], longer, *table[index + 1 :])))
    return best


def test_deadwood_and_showdowns_agree_with_trying_everything():
    rng, knocks = random.Random(0), 0
    while knocks < 40:
        low = rng.randint(1, 8)
        cards = rng.sample([card for card in DECK if low <= RANK[card] < low + 6], 21)
        hand, other = (tuple(sorted(part, key=RANK.get)) for part in (cards[:10], cards[10:20]))
        melds, loose = split(mask(hand))
        assert sorted(sum(melds, loose)) == sorted(hand) and all(as_written(each, GIN) for each in melds)
        assert deadwood(mask(hand)) == GIN.penalties(loose) == least(hand)
        if 0 < least(hand) <= 10:
            knocks += 1
            result = played(gin([*hand, cards[20]], list(other)), Knock(cards[20])).round.result
            assert result.showdown.melds[0] == melds
            assert result.points[1] == least(other, tuple(read(each, GIN) for each in melds))


SQUARE, WAITING = "9C TC JC 9D TD JD 9H TH JH 4S KS", "QC KC QD 8H 2C 2D 2H 5S 6S 7S"
SETS = (("9C", "9D", "9H"), ("TC", "TD", "TH"), ("JC", "JD", "JH"))
RUNS = (("9C", "TC", "JC"), ("9D", "TD", "JD"), ("9H", "TH", "JH"))


def test_a_knock_is_laid_out_as_its_melds_say_and_without_them_in_runs():
    results = [played(gin(SQUARE, WAITING), Knock("KS", melds)).round.result for melds in (SETS, RUNS, None)]
    assert [result.gains for result in results] == [(34, 0), (0, 29), (0, 29)]
    assert [result.showdown.melds[0] for result in results] == [SETS, RUNS, RUNS]


def test_what_the_named_melds_leave_is_the_deadwood():
    match = gin("AC 2C 3C 4C JC JD JS 8C 8D 8S QS", WAITING.replace("2C", "2S"))
    short = (("AC", "2C", "3C"), ("JC", "JD", "JS"), ("8C", "8D", "8S"))
    result = played(match, Knock("QS", short)).round.result
    assert (result.ending, result.showdown.unmelded[0]) == ("knock", ("4C",))
    wrong = [short[:2], (), (*short, ("4C", "QS")), (*short, short[0]), (("AC", "2C", "4C"), *short[1:]), ((),)]
    assert verdicts(match, *(Knock("QS", melds) for melds in wrong)) == (
        "deadwood_too_high deadwood_too_high card_not_held card_not_held invalid_meld invalid_meld"
    )


def test_the_view_has_the_equally_good_layouts_with_the_fewest_lay_offs_first_whatever_the_other_holds():
    layouts = [view(gin(SQUARE, other), 0).private.knocks for other in (WAITING, "9S TS JS 2C 2D 2H 5S 6S 7S AC")]
    assert layouts[0] == layouts[1] == {"KS": (SETS, RUNS), "4S": (SETS, RUNS)}
    assert view(gin(SQUARE, WAITING), 1).private.knocks == {}
    long_run = view(gin("2H 3H 4H 5H 6H 7H JC JD JS AS QS", WAITING.replace("2H", "2S")), 0).private.knocks["QS"]
    assert [[len(meld) for meld in layout] for layout in long_run] == [[6, 3], [3, 3, 3]]


def test_the_view_says_when_any_discard_ends_the_round():
    for stock, last in (("AC AD", True), ("AC AD AH", False)):
        match = gin(SQUARE, WAITING, stock=stock, rest="discard")
        assert view(match, 0).private.last_turn == last == bool(played(match, discard("KS")).round.result)
        assert not view(match, 1).private.last_turn
