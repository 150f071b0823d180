"""The bit masks say what the engine says."""

from itertools import combinations, permutations

import pytest

from rummy_bots.games.romme.arrangements import arrangements
from rummy_bots.games.romme.shapes import completions, shapes_of
from rummy_bots.masks import BIT, bag_of, mask_of
from rummy_engine.core.cards import DECK, parse_cards
from rummy_engine.games.romme.rules import ROMME
from rummy_engine.parts.melds import as_written
from rummy_engine.switches import read_rules


@pytest.mark.parametrize("ace", ["low", "low_or_high", "around"])
def test_the_outs_of_a_pair_are_the_cards_that_make_a_meld_with_it(ace):
    rules = read_rules({"ace": ace})
    shapes = shapes_of(rules)
    partners = dict.fromkeys(DECK, 0)
    for one, other in combinations(DECK, 2):
        related = [card for card in DECK if card[0] == one[0] == other[0] or card[1] == one[1] == other[1]]
        melds = {
            card: meld
            for card in related
            for cards in permutations((one, other, card))
            if (meld := as_written(cards, rules))
        }
        pair = mask_of((one, other))
        assert shapes.outs(pair) == shapes.between(BIT[one], BIT[other]) == mask_of(melds)
        assert shapes.reaching(completions(pair), 25) == mask_of(card for card in melds if melds[card].points >= 25)
        if melds:
            partners[one] |= BIT[other]
            partners[other] |= BIT[one]
    assert {card: shapes.partners(BIT[card]) for card in DECK} == partners


@pytest.mark.parametrize(
    ("hand", "loose", "points"),
    [
        ("7C 7D 7H 8H 9H 7H", "", 45),
        ("4S 5S 6S 4S 5S 6S KD", "KD", 30),
        ("QS KS JK 2D 2C", "2D 2C", 31),
        ("3H 4H 5H 6H 7H 8H 9H", "", 42),
    ],
)
def test_the_best_arrangement_melds_the_most_cards_and_then_the_most_points(hand, loose, points):
    best = arrangements(bag_of(parse_cards(hand)), shapes_of(ROMME))[0]
    assert (best.once, best.points) == (mask_of(parse_cards(loose)), points)
