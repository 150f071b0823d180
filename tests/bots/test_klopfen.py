"""Rommé's bots out of turn, with large hands, and under the other ways of scoring."""

from random import Random

import pytest
from msgspec.structs import replace

from rummy_bots.arena import play_match
from rummy_bots.games.romme.memory import remember
from rummy_bots.levels import LEVELS
from rummy_bots.masks import BIT
from rummy_engine import Draw
from rummy_engine.actions import Claim
from rummy_engine.events import Discarded
from rummy_engine.games import PRESETS
from rummy_engine.match import apply
from rummy_engine.view import view
from tests.bots.tables import Hinted, position, turn

EASY, HARD, EXPERT = LEVELS["easy"], LEVELS["hard"], LEVELS["expert"]
OTHERS = ["2C 3D 4S 5H 6C 7D 8S 9H TC JD QS AH AC", "2D 3H 4C 5S 6D 7H 8C 9S TD JH QC AS AD"]
HAND = "KC KD QH QD QS 2H 5D 8H 8D 3S 6S JC 9C"


def offered(top, hand=HAND):
    """Seat 1 has discarded, seat 2 is on turn, and seat 0 may claim."""
    return position(hand, OTHERS, rules="klopfen", discard=f"{top} 7C", turn=2, phase="draw", open=True)


@pytest.mark.parametrize("bot", [HARD, EXPERT])
def test_a_card_that_completes_the_opening_is_claimed_and_a_useless_one_is_not(bot):
    assert bot.off_turn(view(offered("KH"), 0), (), 0) == Claim("KH")
    assert bot.off_turn(view(offered("4H"), 0), (), 0) is None


def test_hard_does_not_pay_a_penalty_card_for_a_longer_meld():
    assert HARD.off_turn(view(offered("QC", "QH QD QS 2H 5D 8H 8D 3S 6S"), 0), (), 0) is None


def test_easy_overlooks_most_claims_and_makes_no_useless_one():
    useful, useless = ([EASY.off_turn(view(offered(top), 0), (), seed) for seed in range(40)] for top in ("KH", "4H"))
    assert 0 < useful.count(Claim("KH")) < 20
    assert set(useless) == {None}


@pytest.mark.parametrize("bot", LEVELS.values())
def test_a_seat_that_may_not_claim_does_not(bot):
    seen = view(offered("KH"), 0)
    assert {bot.off_turn(replace(seen, legal=()), (), seed) for seed in range(20)} == {None}


def test_a_claimed_card_is_remembered_in_its_new_hand_and_not_in_the_pile():
    match, claimed = apply(offered("KH"), 0, Claim("KH"))
    match, drew = apply(match, 2, Draw("stock"))
    memory = remember(view(match, 2), (Discarded(0, "7C"), Discarded(1, "KH"), *claimed, *drew))
    assert (memory.held[0], memory.buried.once) == (["KH"], BIT["7C"])


def test_a_bot_without_the_method_plays_a_match_with_claims():
    rules = replace(PRESETS["klopfen"], match_points=100)
    outcome = play_match(rules, ["tests.bench.never_claims:NeverClaims", "hard", "expert"], 0, 0)
    assert max(outcome.scores) >= 100


@pytest.mark.parametrize("bot", [*LEVELS.values(), Hinted()])
def test_a_hand_of_21_cards_is_played(bot):
    # No two of the first hand's cards make a meld with a third.
    hands = ["AC AC 2C 2C 3D 3D 4D 4D 5H 5H 6H 6H 7S 7S 8S 8S 9C 9C TC TC JD"]
    hands += [" ".join(Random(seed).sample(PRESETS["klopfen"].pack, 21)) for seed in range(5)]
    for hand in hands:
        after = turn(bot, alone_with(hand))[0]
        assert len(after.round.hands[0]) <= 20


def alone_with(hand):
    other = [card for card in PRESETS["klopfen"].pack[:52] if card not in hand][:13]
    return position(hand, [" ".join(other)], rules="klopfen")
