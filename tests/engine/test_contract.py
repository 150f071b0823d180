"""The rules of Contract Rummy."""

import pytest

from rummy_engine import Claim, Refusal
from rummy_engine.match import apply, next_round, start
from rummy_engine.position import judged
from rummy_engine.solver import preview
from rummy_engine.switches import catalogue, read_rules, write_rules
from rummy_engine.view import view
from tests.engine.notation import DRAW, UNDO, discard, hand, lay_off, meld, played, position, swap, table, verdicts

SETS = ("8H 8D 8S", "KC KD KH")
RUNS = ("2H 3H 4H 5H", "9C TC JC QC", "JS QS KS AS")


def contract(cards, *melds, round=1, opened=False, scores=None, stock="", **switches):
    rules = {"preset": "contract", **switches}
    return position(cards, *melds, other="5C 6D", rules=rules, round=round, opened=opened, scores=scores, stock=stock)


def refused(match, action):
    (refusal,) = judged(match, [action])[1]
    return refusal.code, refusal.details


def test_the_opening_is_exactly_the_contract_and_suits_may_repeat():
    match = contract("8H 8H 8S KC KD JK 3C 3D 3H 4H 5H 6H 2C")
    assert refused(match, meld("8H 8H 8S")) == ("contract_not_met", {"why": "melds", "sets": 1, "runs": 0})
    wrong = meld("8H 8H 8S", "KC KD JK", "3C 3D 3H"), meld("8H 8H 8S", "3H 4H 5H 6H"), meld("8H 8H 8S", "4H 5H 6H")
    assert verdicts(match, *wrong) == "contract_not_met contract_not_met invalid_meld"
    assert verdicts(match, meld("8H 8H 8S", "KC KD JK"), meld("3C 3D 3H")) == "ok already_opened"


@pytest.mark.parametrize(
    ("cards", "verdict"),
    [("7C JK JK TC", "ok"), ("7C JK JK JK", "invalid_meld"), ("AC 2C 3C 4C", "ok"), ("QC KC AC 2C", "invalid_meld")],
)
def test_a_run_has_two_natural_cards_and_does_not_turn_the_corner(cards, verdict):
    assert verdicts(contract(f"{cards} 9D", contracts="R-S"), meld(cards)) == verdict


@pytest.mark.parametrize(
    ("runs", "allowed"),
    [
        (("2H 3H 4H 5H", "6H 7H 8H 9H"), False),
        (("6H 7H 8H 9H", "2H 3H 4H JK"), False),
        (("2H 3H 4H 5H", "7H 8H 9H TH"), True),
        (("2H 3H 4H 5H", "5H 6H 7H 8H"), True),
        (("2H 3H 4H 5H", "6S 7S 8S 9S"), True),
        (("TH JH QH KH", "AH 2H 3H 4H"), True),
    ],
)
def test_two_runs_of_a_suit_need_a_gap_or_an_overlap(runs, allowed):
    match = contract(" ".join(runs) + " 2C", round=3)
    assert verdicts(match, meld(*runs)) == ("ok" if allowed else "contract_not_met")


def test_laying_off_begins_in_the_next_turn_unless_the_switch_says_at_once():
    cards = "8H 8D 8S KC KD KH 8C 2C 3C"
    opened = played(contract(cards, stock="9D 9S"), meld(*SETS))
    assert refused(opened, lay_off("8C")) == ("not_opened", {"why": "just_opened"})
    assert verdicts(opened, discard("2C"), DRAW, discard("5C"), DRAW, lay_off("8C")) == "ok ok ok ok ok"
    assert verdicts(contract(cards, lay_off_at_once=True), lay_off("8C")) == "not_opened"
    assert hand(played(contract(cards, lay_off_at_once=True), meld(*SETS), lay_off("8C"))) == "2C 3C"
    assert verdicts(opened, UNDO, meld(*SETS)) == "ok ok"


def test_a_set_grows_without_end_and_keeps_its_jokers_while_a_run_gives_them_up():
    match = contract("8S 8S 8H 6D 2C 3C", "8H 8D JK", "4D 5D JK 7D", round=2, opened=True)
    assert verdicts(match, swap("8S"), swap("6D", 1), discard("2C")) == "does_not_fit ok joker_owed"
    after = played(match, swap("6D", 1), *map(lay_off, ("JK", "8S", "8S", "8H")))
    assert table(after) == ["8H 8D JK JK 8S 8S 8H", "4D 5D 6D 7D"]


def test_aces_and_jokers_cost_15_nothing_doubles_and_no_score_ends_the_match():
    match = position("8C", *SETS, other="AS JK KD 2C", rules="contract", opened=True, laid=[0], scores=[0, 900])
    over = played(match, lay_off("8C"))
    assert (over.round.result.ending, over.scores, over.champion) == ("out", (0, 942), None)


def test_the_last_contract_takes_the_whole_hand_and_ends_the_match():
    match = contract(" ".join(RUNS) + " 6H", round=7, scores=[120, 100])
    assert refused(match, meld(*RUNS)) == ("contract_not_met", {"why": "whole_hand", "left": 1})
    assert played(match, meld("2H 3H 4H 5H 6H", *RUNS[1:])).champion == 1


def test_the_last_contract_is_played_again_while_the_lowest_total_is_shared():
    match = contract(" ".join(RUNS) + " 8D", round=7, scores=[111, 100], last_whole_hand=False)
    tied = played(match, meld(*RUNS), discard("8D"))
    again = view(next_round(tied, bytes(32))[0], 0)
    assert (tied.champion, again.round, again.public.contract, len(again.hand)) == (None, 8, "RRR", 12)


@pytest.mark.parametrize(("round", "cards"), [(1, 10), (3, 10), (4, 12), (7, 12)])
def test_a_deal_follows_its_contract(round, cards):
    over = played(contract("2C", round=max(round - 1, 1)), discard("2C"))
    match = next_round(over, bytes(32))[0] if round > 1 else start(read_rules("contract"), 2, bytes(32))[0]
    seen = view(match, 0)
    assert (len(seen.hand), seen.public.whole_hand) == (cards, round == 7)
    assert [each.size for each in seen.public.outlines] == [{"S": 3, "R": 4}[each] for each in seen.public.contract]


@pytest.mark.parametrize(("seats", "jokers", "cards"), [(4, 2, 108), (5, 2, 162), (6, 3, 165), (2, 0, 104)])
def test_five_or_six_play_with_three_decks(seats, jokers, cards):
    round = start(read_rules({"preset": "contract", "jokers": jokers}), seats, bytes(32))[0].round
    assert sum(map(len, (*round.hands, round.stock, round.discard))) == cards


def test_a_claim_costs_a_card_from_the_stock():
    match = start(read_rules("contract"), 3, bytes(32))[0]
    match = played(match, DRAW)
    match = played(match, discard(match.round.hand[0]), DRAW)
    seat = (match.round.turn + 1) % 3
    seen = view(apply(match, seat, Claim(match.round.discard[0]))[0], seat)
    assert (len(seen.hand), seen.public.claims_left[seat]) == (12, 2)


@pytest.mark.parametrize("typed", ["SS-SR-RR", "ss, sr, rr", " Ss sR\u00a0rr ", "SS – SR – RR", ["ss", "sr", "rr"]])
def test_contracts_may_be_typed_in_many_ways(typed):
    rules = read_rules({"preset": "contract", "contracts": typed})
    assert write_rules(rules) == {"preset": "contract", "contracts": "SS-SR-RR"}


@pytest.mark.parametrize(
    ("switches", "cause"),
    [
        ({"contracts": "SS, SX"}, "'SX' is no contract"),
        ({"contracts": "SSSSS"}, "'SSSSS' is no contract"),
        ({"contracts": 7}, "'7' is no contract"),
        ({"contracts": " , "}, "1 to 15 contracts"),
        ({"contracts": "S " * 16}, "not 16"),
        ({"contracts": "SS-SSRR"}, "SSRR needs 14 cards, but a hand has only 13"),
        ({"hand_size": 10}, "RRR needs 12 cards"),
        ({"match_rounds": 3}, "no switch 'match_rounds'"),
    ],
)
def test_a_bad_contract_is_named(switches, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        read_rules({"preset": "contract", **switches})
    assert refusal.value.code == "bad_rules"


def test_the_catalogue_has_the_pattern_of_the_contracts():
    (choice,) = catalogue()["games"]["contract"]["switches"]["contracts"]
    assert choice["pattern"] == "[SR]{1,4}(-[SR]{1,4}){0,14}"


@pytest.mark.parametrize(
    ("round", "selected", "slots", "obstacle"),
    [
        (2, "", "_ _ _ | _ _ _ _", None),
        (2, "4H 5H 7H", "_ _ _ | 4H 5H _ 7H", None),
        (2, "4H 5H 6H 7H 8H", "_ _ _ | 4H 5H 6H 7H 8H", None),
        (2, "8H 8S JK 4H 5H", "8H 8S JK | 4H 5H _ _", None),
        (2, "8H 8S 8S JK 4H 5H 6H", "8H 8S 8S | JK 4H 5H 6H", None),
        (2, "8H 8S 8S 4H 5H 6H JK", "8H 8S 8S | 4H 5H 6H JK", None),
        (1, "8H 8S", "8H 8S _ | _ _ _", None),
        (3, "2H 3H 4H 5H 6H 7H 8H 9H", "2H 3H 4H 5H | 6H 7H 8H 9H", "runs_follow_on"),
    ],
)
def test_a_preview_fills_the_contracts_slots(round, selected, slots, obstacle):
    match = contract("2H 3H 4H 5H 6H 7H 8H 9H 8S 8S JK", round=round)
    found = preview(match.round, 0, tuple(selected.split()))
    assert " | ".join(" ".join(card or "_" for card in slot.cards) for slot in found.slots) == slots
    assert (found.obstacle, found.can_lay) == (obstacle, "_" not in slots and not obstacle)


def test_after_the_opening_a_preview_has_only_lay_offs():
    found = preview(contract("8C 8C 8H 2C", *SETS, opened=True).round, 0, ("8C", "8C", "8H"))
    assert (found.slots, found.melds, found.can_lay, [chain.meld for chain in found.lay_offs]) == ((), (), False, [0])
