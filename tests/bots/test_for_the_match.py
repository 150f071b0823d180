"""An expert ends no round that loses it the match while playing on might not."""

import pytest

from rummy_bots.coach import hint, review
from rummy_bots.levels import LEVELS
from rummy_engine import Discard, Draw, Knock, LayDown
from rummy_engine.view import view
from tests.bots.tables import FULL_HAND, position, turn

EXPERT = LEVELS["expert"]
MELD = LayDown((("9C", "9D", "9S"),))


def romme(scores, hand="9C 9D 9S 2H", switches=None, **fields):
    rules = {"preset": "romme", "match_points": 500, **(switches or {})}
    fields = {"melds": ["5D 6D 7D"], "opened": [0, 2], "discard": "KS"} | fields
    return position(hand, [FULL_HAND, "3C 4D"], rules=rules, scores=scores, **fields)


def goes_out(match):
    return turn(EXPERT, match)[0].round.result is not None


@pytest.mark.parametrize("hand", ["9C 9D 9S 2H", "9C 9D 9S", "8D 9D 4D", "8D 2H"])
def test_it_waits_for_a_full_hand_to_shrink_that_would_end_the_match_with_another_ahead(hand):
    assert not goes_out(romme([300, 470, 200], hand))
    assert goes_out(romme([190, 470, 200], hand)), "that wins the match"
    assert goes_out(romme([300, 200, 200], hand)), "the match goes on"


def test_it_does_not_take_the_card_with_which_it_would_go_out_and_lose():
    assert not goes_out(romme([300, 470, 200], "9C 9D 2H", phase="draw", discard="9S", stock="KH KD"))
    assert goes_out(romme([190, 470, 200], "9C 9D 2H", phase="draw", discard="9S", stock="KH KD"))


def test_it_goes_out_where_waiting_cannot_help():
    assert goes_out(romme([300, 499, 200])), "any card ends the match"
    assert goes_out(romme([300, 300, 100], switches={"match_rounds": 1}))


def test_in_the_last_round_it_waits_for_a_rummy_that_would_turn_the_match():
    def last_round(doubling):
        rules = {"preset": "romme", "match_rounds": 1, "doubling": doubling}
        return position("9C 9D 9S 2H", rules=rules, scores=[150, 0], opened=[0])

    assert not goes_out(last_round("no_discard"))
    assert goes_out(last_round("none"))


def test_the_coach_says_why_it_waits_and_does_not_mark_the_waiting():
    match = romme([300, 470, 200])
    given = hint(view(match, 0), (), "en")
    assert given.reason.startswith("Best not to go out yet: that could end the match, and you are 100 points behind.")
    assert review(match, given.actions, 0, "en") == ()
    assert review(match, [MELD, Discard("2H")], 0, "en") == ()


@pytest.mark.parametrize("ending", ["discard", "lay_or_draw"])
def test_the_expert_of_raeuber_romme_waits_too(ending):
    def raeuber(scores, **switches):
        rules = {"preset": "raeuber", "turn": ending, **switches}
        fields = {"melds": ["5D 6D 7D"], "opened": [0, 2], "stock": "KH KD QH QD"}
        return position("9C 9D 9S 8D", [FULL_HAND, "3C 4D"], rules=rules, scores=scores, **fields)

    assert not goes_out(raeuber([150, 170, 60]))
    assert goes_out(raeuber([50, 170, 60])), "that wins the match"
    assert goes_out(raeuber([150, 20, 60])), "the match goes on"
    assert goes_out(raeuber([150, 199, 60])), "any card ends the match"
    assert goes_out(raeuber([150, 170, 60], match_rounds=1)), "it is the last round"


def test_gins_expert_waits_for_gin_in_a_last_round_that_a_knock_cannot_win():
    stock = "TC TD TH TS 9C 9H 9S 7C 7D 7H 7S 6C 6D 6H 6S 5H AH JH 8H QC QD QH"

    def move(scores):
        hands = "2H 3H 4H JC JD JS 8C 8D 8S 2S QS", ["5C 5D 5S KC KD KH 9D 3S 4C AD"]
        match = position(*hands, rules={"preset": "gin", "match_rounds": 1}, scores=scores, stock=stock, rest="discard")
        return type(EXPERT.choose(view(match, 0), (), 0)[0])

    assert move([0, 0]) is Knock
    assert {move([0, behind]) for behind in (35, 45, 60, 80)} == {Discard}


@pytest.mark.parametrize("scores", [[390, 470], [300, 470], [100, 470], [0, 480]])
@pytest.mark.parametrize("hand", ["4D 5D 6D 9C", "4D 5D 6D", "4D 5D 6D KC KD KH 9C"])
def test_the_expert_of_500_rum_waits_however_far_it_is_behind(scores, hand):
    behind = [scores[0] - 30 * ("KC" in hand), scores[1]]
    match = position(hand, ["4S 8H 2C"], rules="rum500", scores=behind, credit=[60, 60], discard="KS")
    assert not goes_out(match)
    assert "Best not to go out yet" in hint(view(match, 0), (), "en").reason


def test_the_expert_of_500_rum_does_not_dig_for_the_card_that_loses_it_the_match():
    match = position("4D 5D", ["4S"], rules="rum500", scores=[0, 480], credit=[60, 60], discard="KS 6D", phase="draw")
    assert EXPERT.choose(view(match, 0), (), 0) != (Draw("discard", 2),)


def test_gins_expert_tries_a_knock_where_a_void_round_would_lose_the_match():
    hands = "2H 3H 4H JC JD JS 8C 8D 8S TD QS", ["5C 5D 5S KC KD KH 9D 3S 4C AD"]
    rules = {"preset": "gin", "match_rounds": 1, "undercut_bonus": 50}
    match = position(*hands, rules=rules, scores=[20, 60], stock="TC TS", rest="discard")
    assert isinstance(EXPERT.choose(view(match, 0), (), 0)[0], Knock)
