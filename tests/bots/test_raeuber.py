"""What each level of Räuber-Rommé's bots does, and what its coach shows."""

from random import Random

import pytest

from rummy_bots.arena import Clock, play_round
from rummy_bots.coach import hint, review
from rummy_bots.levels import LEVELS
from rummy_engine import Discard, Pass
from rummy_engine.games.raeuber.rearranging import Rearrange
from rummy_engine.games.raeuber.walk import walked
from rummy_engine.match import start, turn_ended
from rummy_engine.position import Position, set_up
from rummy_engine.view import view
from tests.engine.chance import random_rules
from tests.engine.notation import DRAW, TAKE, hand, lay_off, played, position, table

MANY = "2D 9C 4S 7D JC QD KC AS"


def turn(level, match, seed=0):
    return played(match, *LEVELS[level].choose(view(match, 0), (), seed))


def opened(cards, *melds, rules="tiles", other=MANY, **fields):
    return position(cards, *melds, rules=rules, opened=True, other=other, **fields)


def test_easy_splits_a_run_but_takes_no_card_from_a_meld():
    match = opened("6H TS JS", "4H 5H 6H 7H 8H", "9C 9D 9H 9S")
    tables = {tuple(table(turn("easy", match, seed))) for seed in range(20)}
    assert tables == {tuple(table(match)), ("4H 5H 6H", "9C 9D 9H 9S", "6H 7H 8H")}
    assert turn("hard", match).round.result.winner == 0


@pytest.mark.parametrize("rules", ["raeuber", "tiles"])
def test_the_expert_keeps_its_cards_back_until_somebody_is_nearly_out(rules):
    cards = ("JK 7H 2C KD 9S", "4H 5H 6H")
    assert table(turn("expert", opened(*cards, rules=rules))) == ["4H 5H 6H"]
    assert "JK" not in hand(turn("expert", opened(*cards, rules=rules, other="2D 9C")))
    assert turn("expert", opened("JK 7H", "4H 5H 6H", rules=rules)).round.result.winner == 0


def test_the_expert_leaves_a_discard_that_would_only_take_another_cards_place():
    match = opened("JK KC KD 2S", "4H 5H 6H", rules="raeuber", phase="draw", discard="8H")
    assert [LEVELS[level].choose(view(match, 0), (), 0) for level in ("hard", "expert")] == [(TAKE,), (DRAW,)]
    assert hint(view(match, 0), (), "en").actions == (DRAW,)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_finishes_a_turn_in_which_a_person_has_laid(level):
    match = played(opened("7H 2C KD", "4H 5H 6H"), lay_off("7H"))
    assert LEVELS[level].choose(view(match, 0), (), 0) == (Pass(),)
    assert turn_ended(match, turn(level, match))


@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(n, marks=pytest.mark.extended) for n in range(4, 40))])
def test_all_levels_play_a_round_under_random_rules(seed):
    seats = 3 + seed % 4
    rules = random_rules(Random(seed), seats, preset="raeuber")
    bots = ([*LEVELS.values()] * 2)[:seats]
    match = play_round(*start(rules, seats, bytes([seed])), bots, seed, [Clock() for _ in bots])
    assert match.round.result.ending in ("out", "stock")


def test_a_hint_speaks_of_tiles_and_walks_through_its_rearranging():
    seen = view(opened("5H KC KD 2S", "4H JK 6H"), 0)
    given = hint(seen, (), "en")
    assert given.reason == (
        "Take one row or group apart, and you can lay red 5, black 13, orange 13. "
        "That frees a joker for another place. Then your turn is done."
    )
    assert hint(seen, (), "de").reason.startswith("Zerleg eine Reihe oder Gruppe, dann wirst du Rot 5, Schwarz 13, ")
    (walk,) = given.walks
    assert [(step.cards, step.source, step.to) for step in walk.steps] == [
        ((3,), None, 0),
        ((1,), 0, 1),
        ((4, 5), None, 1),
    ]


def test_the_replay_marks_a_turn_in_which_more_could_have_been_laid():
    match = opened("6H 9H 2S KD", "4H 5H 6H 7H 8H", rules="raeuber")
    (mark,) = review(match, [lay_off("9H"), Discard("KD")], 0, "en")
    assert (mark.step, mark.kind, len(mark.walks)) == (0, "laying", 1)
    assert mark.reason.startswith("You could have laid one more card.")
    assert review(match, mark.better, 0, "en") == ()


def test_a_walk_empties_a_place_before_it_builds_something_else_there():
    melds = ["KC KD KH", "JC JD JH JS", "QC QD QH QS", "TD JD QD", "TH JH QH"]
    round = set_up(Position(["2S 9C", "3S"], "raeuber", melds, opened=[0])).round
    goal = ["JC QC KC", "JD JH JS", "QD QH QS", "TD JD QD KD", "TH JH QH KH"]
    walk = walked(round, Rearrange(tuple(tuple(meld.split()) for meld in goal)))
    for step in walk.steps:
        built = [walk.cards[id] for id in step.melds[step.to]]
        assert len({card[0] for card in built}) == 1 or len({card[1] for card in built}) == 1, built


def test_with_tiles_and_two_piles_the_coach_says_from_which_to_draw():
    match = position("2C 9D", rules={"preset": "tiles", "turn": "discard"}, phase="draw", discard="KS")
    assert hint(view(match, 0), (), "en").reason == "Draw from the stock."
