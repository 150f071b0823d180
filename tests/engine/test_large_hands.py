"""Hands of 21 to 100 cards: the solver and the preview stop in time, and what they answer still holds."""

import random

import pytest

from rummy_engine.games.rum500.rules import RUM500
from rummy_engine.parts.actions import Draw, LayDown
from rummy_engine.parts.allowed import owes_taken_card
from rummy_engine.parts.solver import best_turn
from rummy_engine.parts.spread import layable
from rummy_engine.position import Position, set_up
from rummy_engine.solver import preview
from tests.engine.notation import played


def drawn(seed, cards, pile=0):
    """One of five seats of 500 Rum holds so many of the 108 cards, and draws next if there is a pile."""
    some = random.Random(seed).sample(RUM500.seated(5).pack, cards + pile)
    return set_up(Position([some[:cards], *[""] * 4], "rum500", discard=some[cards:], phase="draw" if pile else "play"))


@pytest.mark.parametrize("cards", [45, 70, 100])
def test_most_of_a_huge_hand_is_laid_and_its_preview_can_be(cards):
    match = drawn(cards, cards)
    assert len(played(match, *best_turn(match.round)).round.hand) < 15
    shown = preview(match.round, 0, match.round.hand)
    assert shown.can_lay and len(shown.unused) < 15
    assert sorted(played(match, LayDown(shown.melds)).round.hand) == sorted(shown.unused)


def test_up_to_thirty_cards_the_limit_costs_nothing():
    for seed in range(20):
        match = drawn(seed, 21 + seed % 10)
        limited, whole = (played(match, *best_turn(match.round, *visits)) for visits in ((), (10**9,)))
        assert len(limited.round.hand) == len(whole.round.hand)


def test_a_deep_card_is_laid_however_soon_the_search_stops():
    for seed in range(10):
        match = drawn(seed, 10, pile=40)
        taken = played(match, Draw("discard", layable(match.round)[-1]))
        assert not owes_taken_card(played(taken, *best_turn(taken.round, visits=0)).round)
