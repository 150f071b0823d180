"""Claims out of turn, and the other switches that change how a round of Rommé starts and is paid."""

import pytest

from rummy_engine.core.refusal import Refusal
from rummy_engine.games.romme.rules import FAMILY, KLOPFEN
from rummy_engine.match import apply, off_turn, start, without_asides
from rummy_engine.parts.claims import Claim, Claimed, ClaimLapsed, ClaimWon
from rummy_engine.parts.events import Drew, Took
from rummy_engine.position import Position, set_up
from rummy_engine.switches import read_rules, write_rules
from rummy_engine.view import view
from tests.engine.notation import DRAW, TAKE, UNDO, discard, hand, meld, played

CLAIM = Claim("8D")
HANDS = ["8D 3H", "JC JD JH 2S", "4H", "5H"]


def table(rules="klopfen", stock="AS KS QS JS TS", **fields):
    """Seat 0 has just discarded 8♦ on 6♣, and seat 1 is to draw."""
    return played(set_up(Position(HANDS, rules, discard="6C", stock=stock, **fields)), discard("8D"))


def claimed(match, *seats):
    for seat in seats:
        match, _ = apply(match, seat, CLAIM)
    return match


def why(match, seat, claim=CLAIM):
    with pytest.raises(Refusal) as refused:
        apply(match, seat, claim)
    assert refused.value.code == "claim_not_allowed"
    return refused.value.details["why"]


def test_klopfen_is_the_family_game_with_three_claims():
    assert write_rules(without_asides(KLOPFEN)) == {"preset": "klopfen", "claims": 0}
    assert start(KLOPFEN, 4, bytes(32))[0].round.hands == start(FAMILY, 4, bytes(32))[0].round.hands


def test_claims_wait_for_the_draw_and_the_nearest_wins_with_a_penalty_card():
    match = claimed(table(), 3, 2)
    assert (view(match, 0).claims, off_turn(match)) == ((3, 2), ())
    match, events = apply(match, 1, DRAW)
    assert events == (Drew(1), ClaimWon(2, "8D"), ClaimLapsed(3, "8D", "nearer", to=2))
    seen = view(match, 2)
    assert (seen.hand, seen.as_dealt, seen.turn, seen.discard.top) == (("4H", "8D", "KS"), False, 1, "6C")
    assert (seen.claims, seen.public.claims_left, seen.public.open) == ((), (3, 3, 2, 3), False)


def test_taking_the_card_lets_claims_lapse_and_an_undo_opens_it_anew():
    match, events = apply(claimed(table(), 2), 1, TAKE)
    assert events == (Took(1, "8D"), ClaimLapsed(2, "8D", "taken", to=1)) and why(match, 3) == "too_late"
    match = played(match, UNDO)
    assert (view(match, 2).claims, view(match, 2).legal) == ((), (CLAIM,))
    assert hand(played(match, DRAW), 2) == "4H"


def test_the_undo_that_puts_the_card_back_names_all_who_must_claim_it_anew():
    def reopened(match):
        match, (undid,) = apply(match, match.round.turn, UNDO)
        return match, undid.claim_again

    match, named = reopened(played(claimed(table(opened=[1]), 2), TAKE, meld("JC JD JH")))
    assert named == (), "the card is still in the hand"
    match, named = reopened(match)
    assert named == (2,)
    match, named = reopened(played(claimed(match, 3), TAKE))
    assert named == (2, 3)
    assert reopened(played(match, TAKE, discard("2S"), TAKE))[1] == (), "that was another card"


def test_after_the_draw_the_first_claim_wins_at_once_and_an_undo_leaves_it():
    match, events = apply(played(table(opened=[1]), DRAW, meld("JC JD JH")), 3, CLAIM)
    assert events == (Claimed(3, "8D"), ClaimWon(3, "8D"))
    assert why(match, 2) == why(match, 2, Claim("6C")) == "too_late"
    assert hand(played(match, UNDO), 3) == "5H 8D KS"


def test_each_refused_claim_says_why():
    assert [why(table(), seat) for seat in (0, 1)] == ["own_discard", "on_turn"]
    assert why(claimed(table(), 2), 2) == "waiting"
    assert why(table(won=[2, 2, 2]), 2) == "none_left"
    assert why(table("family"), 2) == "no_claims"
    assert why(table(stock="AS", rest="discard"), 2) == "stock_low"
    assert why(played(table(), DRAW, discard("2S")), 3) == "too_late"


def test_the_turned_up_card_is_never_open():
    assert off_turn(start(KLOPFEN, 4, bytes(32))[0]) == ()


def test_claims_lapse_if_the_draw_leaves_one_card():
    assert apply(claimed(table(stock="AS KS", rest="discard"), 2), 1, DRAW)[1] == (
        Drew(1),
        ClaimLapsed(2, "8D", "stock_low"),
    )


def test_take_discard_has_no_say():
    assert off_turn(table({"claims": 1, "take_discard": "never"})) == (2, 3)


def test_the_extra_card_is_the_one_that_would_have_been_turned_up():
    plain = start(FAMILY, 3, bytes(32))[0].round
    match, (dealt,) = start(read_rules({"preset": "family", "first_turn": "extra_card"}), 3, bytes(32))
    round = match.round
    assert (round.hand, round.stock) == (plain.hand + plain.discard, plain.stock)
    assert (round.discard, round.phase, dealt.top) == ((), "play", None)


@pytest.mark.parametrize(
    ("switches", "last", "gains", "flat"),
    [
        ({"unopened_penalty": 60}, discard("7S"), (0, 14, 60), (2,)),
        ({"unopened_penalty": 60, "doubling": "one_turn"}, discard("7S"), (0, 28, 120), (2,)),
        ({"winner_collects": True}, discard("7S"), (-17, 14, 3), ()),
    ],
)
def test_the_flat_penalty_and_the_collecting_winner(switches, last, gains, flat):
    match = played(set_up(Position(["7S", "KD 4C", "3H"], switches, opened=[1])), last)
    result = match.round.result
    assert (result.gains, view(match, 0).result.penalties, match.scores) == (gains,) * 3
    assert (result.flat, result.points) == (flat, (0, 14, 3))


def test_with_no_winner_all_who_have_not_opened_pay_the_flat_sum_and_nobody_collects():
    rules = {"unopened_penalty": 25, "winner_collects": True, "stock_rebuilds": 0}
    match = played(set_up(Position(["7S 2S", "KD"], rules, opened=[1], rest="discard")), discard("7S"))
    assert (match.round.result.ending, match.scores) == ("stock", (25, 10))
