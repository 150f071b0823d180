"""Rommé's bots out of turn, with large hands, and under the other ways of scoring."""

from random import Random

import pytest
from msgspec.structs import replace

from rummy_bots.arena import play_match
from rummy_bots.coach import review
from rummy_bots.games.romme.memory import remember
from rummy_bots.levels import LEVELS
from rummy_bots.masks import BIT
from rummy_engine import Draw, LayDown
from rummy_engine.games import PRESETS
from rummy_engine.match import apply, start
from rummy_engine.parts.claims import Claim
from rummy_engine.parts.events import Discarded
from rummy_engine.view import view
from tests.bots.tables import Hinted, position, turn, turns

EASY, HARD, EXPERT = LEVELS["easy"], LEVELS["hard"], LEVELS["expert"]
OTHERS = ["2C 3D 4S 5H 6C 7D 8S 9H TC JD QS AH AC", "2D 3H 4C 5S 6D 7H 8C 9S TD JH QC AS AD"]
OPEN = {"turn": 2, "phase": "draw", "open": True}
HAND = "KC KD QH QD QS 2H 5D 8H 8D 3S 6S JC 9C"


def offered(top, hand=HAND):
    """Seat 1 has discarded, seat 2 is on turn, and seat 0 may claim."""
    return position(hand, OTHERS, rules="klopfen", discard=f"{top} 7C", **OPEN)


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


def test_a_review_marks_a_useless_claim_of_ones_own_and_no_good_one():
    def marks(top, skip=()):
        late = position("KC KD 4H", ["6H 2S", "AS"], rules="klopfen", opened=[0, 1, 2], discard=top, **OPEN)
        return review(late, [Claim(top), Draw("stock")], 0, "en", skip, [0, 2])

    (mark,) = marks("TS")
    assert (mark.step, mark.kind, mark.better) == (0, "claim", ())
    assert mark.reason == "You claimed 10♠, at the price of a penalty card. It makes no meld with your cards."
    assert marks("KH") == marks("TS", skip={0}) == ()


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


@pytest.fixture(scope="module")
def openings():
    """Positions from real rounds in which the seat on turn can open, each with its events."""
    found = []
    for seed in range(12):
        for match, events, made in turns([HARD], *start(PRESETS["family"], 4, bytes([seed]))):
            if len(made) > 2 and not match.round.opened[match.round.turn]:
                drawn, happened = apply(match, match.round.turn, made[0])
                found.append((drawn, [*events, *happened]))
    return found


def opens(positions, lead=0, **switches):
    """For each position as the fifth round of a match, whether the expert opens or waits for a rummy."""
    choices = []
    for match, events in positions:
        seat, round = match.round.turn, replace(match.round, rules=replace(match.round.rules, **switches))
        scores = tuple(150 - lead if other == seat else 150 for other in range(4))
        actions = EXPERT.choose(view(replace(match, round=round, number=5, scores=scores), seat), events, 0)
        choices.append(any(isinstance(action, LayDown) for action in actions))
    return choices


def test_the_expert_opens_sooner_the_more_it_costs_not_to(openings):
    assert sum(opens(openings, unopened_penalty=200)) > 2 * sum(opens(openings, unopened_penalty=25))


def test_the_expert_waits_longer_for_a_rummy_whose_points_it_would_collect(openings):
    assert 2 * sum(opens(openings, winner_collects=True)) < sum(opens(openings))


def test_in_the_last_round_the_expert_guards_a_lead_and_gambles_from_behind(openings):
    ahead, behind = (opens(openings, lead, match_rounds=5) for lead in (60, -60))
    assert sum(ahead) > 1.5 * sum(behind)
    assert sum(behind) < sum(opens(openings, -60, match_rounds=20))
