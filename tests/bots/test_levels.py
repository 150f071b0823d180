"""What each level does in a given position, and how bots are found by name."""

import pytest
from msgspec.structs import replace

from rummy_bots.games.romme.expert.options import HOLD_BACK_CIRCUITS
from rummy_bots.levels import LEVELS, load_bot
from rummy_engine import Draw, LayDown, Swap
from rummy_engine.events import Dealt
from rummy_engine.parts.events import Discarded, Drew
from rummy_engine.view import view
from tests.bots.tables import discard_of, position, turn

EASY, HARD, EXPERT = LEVELS["easy"], LEVELS["hard"], LEVELS["expert"]


@pytest.mark.parametrize(
    ("hand", "top", "opened", "pile"),
    [
        ("KC KD 4H 9S", "KH", [0], "discard"),
        ("KC KD 4H 9S", "8D", [0], "discard"),
        ("KC 9D 4H 9S", "TD", [0], "stock"),
        ("KC 8D 4H 9S", "8D", [0], "stock"),
        ("KC KD 4H 9S", "KH", [], "discard"),
        ("KC KD 4H 9S", "8D", [], "stock"),
    ],
    ids=["meld", "lay-off", "only a pair", "twin of a lay-off", "meld that must wait", "lay-off that must wait"],
)
def test_hard_takes_only_what_gets_more_laid_or_completes_a_meld(hand, top, opened, pile):
    match = position(hand, melds=["5D 6D 7D"], discard=top, opened=opened, phase="draw")
    assert HARD.choose(view(match, 0), (), 0) == (Draw(pile),)


def test_hard_throws_the_dearest_of_the_cards_least_likely_to_be_melded():
    assert discard_of(HARD, position("KC KD 9S 4H JK AS AH")) == "9S"
    assert discard_of(HARD, position("KC KD 4H 4H 5H")) == "4H"


@pytest.mark.parametrize("bot", [HARD, EXPERT])
def test_a_swap_leads_to_a_doubled_finish(bot):
    after, made, _ = turn(bot, position("TS 4C 4D", melds=["9S JK JS"], opened=[0]))
    assert Swap(0, "TS") in made
    assert after.round.result.ending == "rummy"


def test_easy_overlooks_melds_but_neither_breaks_them_up_nor_throws_a_joker():
    match = position("KC KD KH JK 9S 4H 2D 7C", opened=[0])
    played = [turn(EASY, match, seed=seed)[1] for seed in range(40)]
    assert {isinstance(made[0], LayDown) for made in played} == {True, False}
    assert {made[-1].card for made in played} == {"9S", "4H", "2D", "7C"}


def test_the_expert_holds_a_meld_back_for_a_rummy_but_only_for_so_long():
    match = position("AC 2C 3C 4H 4S 4D 7H 8H 9S 9D KD", ["2D 3H 5S 6C 7D 8S TC JH QS KC"], rules="classic")
    assert turn(EXPERT, match)[0].round.melds == ()
    late = replace(match, round=replace(match.round, turns=2 * HOLD_BACK_CIRCUITS))
    assert len(turn(EXPERT, late)[0].round.melds) == 2


@pytest.mark.parametrize("dead", ["T", "K"])
def test_the_expert_gives_up_the_pair_whose_outs_it_saw_discarded(dead):
    pile = f"3S {dead}C {dead}D"
    match = position("TH TS KH KS", ["2D 3H 5S 6C 7D 8S 9C"], rules="classic", discard=pile)
    events = [Dealt(1, 1, dead + "D"), Drew(0), Discarded(0, dead + "C"), Drew(1), Discarded(1, "3S"), Drew(0)]
    assert discard_of(EXPERT, match, events)[0] == dead


def test_the_expert_does_not_hand_a_player_with_one_card_the_lay_off_that_ends_the_round():
    match = position("8D 8S 2C 3C 4H 5H JC JH QS QD AS AH KC KH", ["6S"], melds=["5D 6D 7D"], opened=[1])
    assert discard_of(EXPERT, match) != "8D"


def test_a_level_is_found_however_it_is_typed():
    assert load_bot(" Expert ") is EXPERT


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("harder", "no bot 'harder': choose easy, hard, expert"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("json:Bot", "has no attribute 'Bot'"),
        ("json:JSONDecoder", "needs a method choose"),
    ],
)
def test_a_name_that_is_no_bot_gets_the_cause(name, cause):
    with pytest.raises(ValueError, match=cause):
        load_bot(name)
