"""The bots of Gin and 500 Rum: how each level plays, from any moment, and with the match in mind."""

from itertools import islice
from random import Random

import pytest

from rummy_bots.arena import play_match, summary
from rummy_bots.games.gin.expert import learned
from rummy_bots.games.gin.inference import chances, remember
from rummy_bots.games.rum500.features import known_hands
from rummy_bots.levels import LEVELS, REMEMBERS
from rummy_engine import Discard, Draw, Knock, LayDown, Pass
from rummy_engine.core.cards import surplus
from rummy_engine.games import GAMES, PRESETS
from rummy_engine.games.gin.deadwood import mask
from rummy_engine.match import apply, start
from rummy_engine.view import view
from tests.bots.tables import position, turn, turns
from tests.engine.chance import random_move, random_rules

NINE = "2H 3H 4H JC JD JS 8C 8D 8S"
OTHER = "5C 5D 5S KC KD KH 9D 3S 4C AD"


def choice(level, match):
    actions = LEVELS[level].choose(view(match, match.round.turn), (), 0)
    return [Knock(action.card) if isinstance(action, Knock) else action for action in actions]


def gin(hand, **fields):
    return position(hand, [OTHER], **{"rules": "gin"} | fields)


@pytest.mark.parametrize(
    ("game", "players", "matches", "least"),
    [
        ("gin", ["hard", "easy"], 30, 0.7),
        ("gin", ["expert", "hard"], 40, 0.55),
        ("rum500", ["hard", "easy", "easy"], 9, 0.6),
        ("rum500", ["expert", "hard", "hard"], 12, 0.4),
    ],
)
def test_each_level_beats_the_one_below(game, players, matches, least):
    outcomes = [play_match(PRESETS[game], players, 7, number) for number in range(matches)]
    assert summary(outcomes).shares[players[0]] >= least


@pytest.mark.parametrize("game", ["gin", "rum500"])
def test_every_level_finishes_a_turn_that_random_play_left_at_any_point(game):
    finished = 0
    for seed in range(8):
        luck = Random(seed)
        seats = luck.choice(GAMES[game].seats)
        match, events = start(random_rules(luck, seats, preset=game), seats, luck.randbytes(32))
        for level in [*LEVELS] * 15:
            after = turn(LEVELS[level], match, events if level in REMEMBERS else ())[0].round
            finished += bool(after.result or after.turn != match.round.turn)
            match, happened = apply(match, *random_move(luck, match))
            events += happened
            if match.round.result:
                break
    assert finished > 150


def test_gins_hard_is_the_baseline():
    assert choice("hard", gin(f"{NINE} QS", phase="offer", discard="5H")) == [Draw("discard")]
    assert choice("hard", gin(f"{NINE} QS", phase="offer", discard="AC")) == [Pass()]
    assert choice("hard", gin(f"{NINE} QS 9H")) == [Knock("QS")]
    seen = view(gin("2H 3H 4H JC JD JS QS TH 7C 6D 2S"), 0)
    assert {LEVELS["hard"].choose(seen, (), seed)[0] for seed in range(20)} == {Discard("QS"), Discard("TH")}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_declares_gin(level):
    assert choice(level, gin(f"{NINE} 5H QS")) == [Knock("QS")]


def test_gins_expert_plays_on_for_gin_unless_a_knock_wins_the_match():
    hand, middle = (
        f"{NINE} 2S QS",
        {"stock": "TC TD TH TS 9C 9H 9S 7C 7D 7H 7S 6C 6D 6H 6S 5H AH JH 8H QC QD QH", "rest": "discard"},
    )
    assert choice("expert", gin(hand, **middle)) == [Discard("QS")]
    assert choice("expert", gin(hand, scores=[98, 90], **middle)) == [Knock("QS")]
    last_round = {"preset": "gin", "match_rounds": 1}
    assert choice("expert", gin(hand, rules=last_round, **middle)) == [Knock("QS")]


def test_gins_expert_guesses_the_other_hand_better_than_by_lot():
    guessed = by_lot = 0
    for seed in range(20):
        for match, events, _ in islice(turns([LEVELS["hard"]], *start(PRESETS["gin"], 2, bytes([seed]) * 32)), 6, 12):
            memory, other = (
                remember(view(match, match.round.turn), events),
                mask(match.round.hands[1 - match.round.turn]),
            )
            assert memory.held & ~other == 0 and memory.unseen == mask(match.round.stock) | other & ~memory.held
            weights = learned().clue_weights
            guessed += sum(p for card, p in chances(memory, weights).items() if card & other & memory.unseen)
            by_lot += sum(p for card, p in chances(memory, [0] * len(weights)).items() if card & other & memory.unseen)
    assert guessed > 1.15 * by_lot


def test_hard_takes_as_deep_as_gains_most():
    match = position("9C 9D KH KS 2S", ["3H"], rules="rum500", phase="draw", discard="9H 4C KD 2D AS AC")
    assert choice("hard", match) == [Draw("discard", 3)]
    assert choice("hard", position("2C 2H", ["3H"], rules="rum500", phase="draw", discard="KD QS 2D")) == [
        Draw("stock")
    ]


def test_the_expert_of_500_rum_goes_out_to_win_the_match_but_not_to_lose_it():
    def goes_out(scores, **switches):
        rules = {"preset": "rum500", **switches}
        match = position("4D 5D 6D 9C", ["4S 8H 2C"], rules=rules, scores=scores, credit=[60, 60], discard="KS")
        actions = choice("expert", match)
        return isinstance(actions[0], LayDown) and len(actions) == 2

    assert goes_out([470, 465]) and not goes_out([390, 470])
    assert goes_out([100, 90], match_rounds=1) and not goes_out([30, 110], match_rounds=1)


def test_the_expert_of_500_rum_knows_nothing_false_about_a_hand():
    known = 0
    for seed in range(6):
        luck = Random(seed)
        match, events = start(PRESETS["rum500"], 2 + seed % 5, luck.randbytes(32))
        while not match.round.result and len(events) < 80:
            for cards, hand in zip(known_hands(view(match, 0), events), match.round.hands, strict=True):
                assert not surplus(cards, hand)
                known += len(cards)
            match, happened = apply(match, *random_move(luck, match))
            events += happened
    assert known > 100


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_is_played_with_nearly_the_whole_pack_in_the_pile(level):
    match = position("9C 9D KH", ["3H"] * 2 + ["4H"] * 2, rules="rum500", phase="draw", rest="discard")
    after, made, _ = turn(LEVELS[level], match)
    assert after.round.result or after.round.turn == 1
    assert level == "easy" or made[0].depth > 1


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_knocks_with_the_layout_that_takes_the_fewest_lay_offs(level):
    hands = "9C TC JC 9D TD JD 9H TH JH 4S KS", ["QC KC QD 8H 2C 2D 2H 5S 6S 7S"]
    assert turn(LEVELS[level], position(*hands, rules="gin", scores=[98, 90]))[0].round.result.gains == (34, 0)
