"""Under random rules and table sizes, every level plays legally, from any moment, and only on what it may see."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from rummy_bots.games.romme.memory import remember
from rummy_bots.levels import LEVELS, REMEMBERS
from rummy_bots.masks import bag_of
from rummy_engine import Discard, Draw, LayDown, LayOff, ReturnJoker, Swap, Undo
from rummy_engine.default_move import default_move
from rummy_engine.match import apply
from rummy_engine.parts.allowed import owes_taken_card
from rummy_engine.solver import best_turn
from rummy_engine.view import view
from tests.bots.tables import Hinted, any_match, position, turn, turns


class Simple:
    def choose(self, view, events, seed):
        return [default_move(view)]


STAND_INS = [*LEVELS.values(), Simple(), Hinted()]


def fumbled(match, events, luck):
    """The moments of a turn in which someone draws, lays, swaps and undoes at random."""
    seat = match.round.turn
    for _ in range(8):
        moves = [action for action in view(match, seat).legal if not isinstance(action, Discard)]
        moves += [action for action in moves if isinstance(action, Swap)] * 3 + [*best_turn(match.round)[:1]]
        if not moves:
            return
        match, happened = apply(match, seat, luck.choice(moves))
        events = [*events, *happened]
        if match.round.result:
            return
        yield match, events


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_every_round_to_an_end_that_is_seldom_a_stalemate(level):
    endings = Counter()
    for seed in range(25):
        *_, (match, events, _) = turns([LEVELS[level]], *any_match(seed), claims=True)
        endings[turn(LEVELS[level], match, events)[0].round.result.ending] += 1
    assert endings["stalemate"] <= 2
    assert endings["out"] + endings["rummy"] >= 18


def test_every_stand_in_finishes_a_turn_that_a_person_left_at_any_point():
    met = Counter()
    for seed in range(20):
        luck = Random(seed)
        dealt = any_match(seed) if seed % 4 else any_match(seed, take_discard="must_lay")
        for match, events, _ in islice(turns([LEVELS["hard"]], *dealt, claims=True), 4, 30, 2):
            for left, seen in fumbled(match, events, luck):
                owed = {"joker": bool(left.round.debts), "taken card": owes_taken_card(left.round)}
                met.update(owed)
                for bot in STAND_INS if any(owed.values()) else [luck.choice(STAND_INS)]:
                    after = turn(bot, left, seen)[0].round
                    assert after.result or after.turn != left.round.turn
    assert min(met.values()) >= 10, met


@pytest.mark.parametrize("bot", STAND_INS)
def test_a_joker_that_neither_fits_nor_returns_is_undone(bot):
    rules = {"preset": "romme", "take_discard": "must_lay"}
    match = position("2H 7C", melds=["9S 9D 9H JK"], discard="9C", opened=[0], phase="draw", rules=rules)
    for action in (Draw("discard"), Swap(0, "9C")):
        match, _ = apply(match, 0, action)
    assert turn(bot, match)[1][:3] == [Undo(), Undo(), Draw("stock")]


def test_the_simple_move_puts_an_owed_joker_back_and_keeps_what_was_laid():
    match = position("TS 8S 4C 4D 4H 2D", melds=["9S JK JS"], opened=[0])
    for action in (LayDown((("4C", "4D", "4H"),)), LayOff(0, "8S"), Swap(0, "TS")):
        match, _ = apply(match, 0, action)
    assert turn(Simple(), match)[1] == [ReturnJoker(), Discard("TS")]


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_is_the_same_whatever_the_hidden_cards_are(level):
    bot = LEVELS[level]
    for seed in range(6):
        for match, events, made in islice(turns([bot], *any_match(seed), claims=True), 15):
            seat = match.round.turn
            moments = [(match, events, made)]
            if match.round.phase == "draw":
                drawn, happened = apply(match, seat, made[0])
                moments = [(match, events, made[:1]), (drawn, [*events, *happened], made[1:])]
            for moment, seen, expected in moments:
                other = view(redealt(moment, Random(seed)), seat)
                assert list(bot.choose(other, seen if level in REMEMBERS else (), 0)) == expected


def redealt(match, luck):
    round = match.round
    hidden = [*round.stock, *(card for seat, hand in enumerate(round.hands) if seat != round.turn for card in hand)]
    cards = iter(luck.sample(hidden, len(hidden)))
    hands = [hand if seat == round.turn else tuple(islice(cards, len(hand))) for seat, hand in enumerate(round.hands)]
    return replace(match, round=replace(round, hands=tuple(hands), stock=tuple(cards)))


def test_memory_knows_the_discard_pile_and_nothing_false_about_a_hand():
    known = 0
    for seed in range(20):
        luck = Random(seed)
        for before, events, _ in islice(turns([LEVELS["hard"]], *any_match(seed), claims=True), 40):
            for match, seen in [(before, events), *fumbled(before, events, luck)]:
                round = match.round
                memory = remember(view(match, (round.turn + 1) % len(round.hands)), seen)
                assert memory.buried == bag_of(round.discard)
                for held, hand in zip(memory.held, round.hands, strict=True):
                    assert not Counter(held) - Counter(hand)
                known += len(memory.held[round.turn])
    assert known > 100
