"""What Contract Rummy's expert remembers, infers and chooses."""

from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from bots.training.contract import uses_of
from rummy_bots.games.contract import reach
from rummy_bots.games.contract.expert import learned
from rummy_bots.games.contract.finale import winning_chance
from rummy_bots.games.contract.memory import Memory
from rummy_bots.levels import LEVELS
from rummy_bots.plans import after
from rummy_engine import JOKER, Discard, Draw
from rummy_engine.core.cards import DECK
from rummy_engine.events import Dealt
from rummy_engine.games.contract import frames
from rummy_engine.games.contract.frames import BIT
from rummy_engine.match import start
from rummy_engine.parts.events import Discarded, Drew, Took
from rummy_engine.solver import best_turn
from rummy_engine.switches import read_rules
from rummy_engine.view import view
from tests.bots.tables import discard_of, position, turn, turns

EXPERT, HARD = LEVELS["expert"], LEVELS["hard"]
OTHERS = ("2C 3C 3S 4D 6H 6S 9D TC JD QD", "2D 3D 4H 5C 6D 9S TD TH JC JS", "AC 2H 2S 3H 4S 5S 9C TS JH QC")
LONG_OTHERS = tuple(f"{hand} {more}" for hand, more in zip(OTHERS, ("7C 8C", "7D 8D", "7S 8S"), strict=True))


def contract(hand, others=OTHERS, **fields):
    return position(hand, others, rules="contract", **fields)


@pytest.mark.parametrize(("near", "steps"), [(reach.beside, 1), (reach.two_from, 2)])
def test_neighbours_in_a_run_count_the_ace_at_both_ends_and_never_go_round(near, steps):
    order = "A23456789TJQKA"
    for card in DECK:
        places = [place + way for place, rank in enumerate(order) if rank == card[0] for way in (-steps, steps)]
        assert near(BIT[card]) == sum(BIT[order[place] + card[1]] for place in places if 0 <= place < len(order))


def test_the_cards_that_it_counts_as_stuck_are_those_that_the_solver_cannot_lay():
    luck, melds = Random(1), ["KD KH KS", "AH 2H 3H 4H", "9S TS JS QS", "5C 6C 7C 8C"]
    for _ in range(100):
        hand = luck.sample([card for card in DECK if card[0] != "K" or card == "KC"], 9)
        round = contract(" ".join(hand), ["JK"], melds=melds, opened=[0]).round
        stuck = reach.of_melds(round.melds).stuck(frames.held(hand))
        assert sorted(frames.named(stuck)) == sorted(after(round, best_turn(round)).hand)


def test_it_gives_up_the_pair_whose_rank_it_saw_buried():
    def thrown(rank):
        events = [Dealt(1, 0, None)]
        for at, card in enumerate((*(rank + suit for suit in "CCSSHD"), "2D")):
            events += [Drew(1 + at % 3), Discarded(1 + at % 3, card)]
        return discard_of(EXPERT, contract("8H 8D 7H 7D KC KD KH", discard="2D"), events)

    assert (thrown("8")[0], thrown("7")[0]) == ("8", "7")


def test_it_keeps_back_the_rank_that_the_next_seat_took():
    def thrown(rank):
        events = [Dealt(1, 0, rank + "D"), Took(1, rank + "D"), Discarded(1, "AD")]
        return discard_of(EXPERT, contract("5H 5D 5C 4C 4D QH JH", discard="AD"), events)

    assert (thrown("Q"), thrown("J")) == ("JH", "QH")


def test_it_does_not_hand_the_next_seat_its_last_lay_off():
    match = contract("QH QS 5D 5H KC 4C", ["2C", *OTHERS[1:]], melds=["KD KH KS", "6C 6D 6S"], opened=[1])
    assert discard_of(HARD, match) == "KC" != discard_of(EXPERT, match)


def test_it_opens_so_that_the_rest_can_be_laid_off():
    match = contract("7C 7D 7H KC KC 4C 4H JK 9H 8S", melds=["KD KH KS", "6C 6D 6S"], opened=[1])
    hard, expert = (turn(bot, match)[0].round.hands[0] for bot in (HARD, EXPERT))
    assert (hard.count("KC"), expert.count("KC")) == (0, 2)


def test_with_its_contract_complete_it_takes_a_card_to_lay_off_later():
    table = {"melds": ["KD KH KS", "6C 6D 6S"], "opened": [1], "phase": "draw"}
    draws = [turn(EXPERT, contract("7C 7D 7H 4C 4H 4D 9H 8S", discard=top, **table))[1][0] for top in ("KC", "QH")]
    assert draws == [Draw("discard"), Draw("stock")]


def test_in_the_last_round_it_sheds_points_when_ahead_and_collects_when_behind():
    def thrown(own):
        match = contract("KH QH JH KS QS AS 8H 4C 5C 2D 5D 9C 2H", LONG_OTHERS, round=7)
        return turn(EXPERT, replace(match, scores=(own, 250, 250, 250)))[1]

    dear = [[Discard(card)] for card in ("KH", "QH", "JH", "KS", "QS", "AS")]
    assert thrown(170) in dear and thrown(310) not in dear


def test_the_chance_to_win_follows_the_scores_and_the_hand():
    def chance(own, out, pays):
        match = contract("KH QH JH KS QS AS 8H 4C 5C 2D 5D 9C", LONG_OTHERS, round=7)
        return winning_chance(view(replace(match, scores=(own, 250, 250, 250)), 0), out, pays)

    assert chance(250, 1, 0) > 0.99 > 0.01 > chance(250, 0, 60)
    assert chance(170, 0, 50) > 0.9 > 0.1 > chance(170, 0, 110)
    assert chance(400, 1, 0) < 0.01


def test_the_cards_that_it_thinks_wanted_are_wanted_more_often():
    guesses = []
    for seed, letters in enumerate(("SS", "SR", "RR", "SSR") * 2):
        rules = read_rules({"preset": "contract", "contracts": letters, "last_whole_hand": False}, 4)
        for match, events, _ in turns([HARD], *start(rules, 4, Random(seed).randbytes(32)), claims=True):
            memory = Memory(view(match, match.round.turn), events)
            for card in sorted(set(match.round.hand) - {JOKER}):
                for seat, clues in memory.clues(card).items():
                    guesses.append((learned().read(clues)[0], bool(BIT[card] & uses_of(match.round, seat)[0])))
    wanted, quarter = [truth for _, truth in sorted(guesses, key=lambda each: each[0])], len(guesses) // 4
    assert mean(wanted[-quarter:]) > 3 * mean(wanted[:quarter]) > 0
