"""Cards as people type and read them."""

import pytest

from rummy_engine.core.cards import DECK, JOKER, parse_card, parse_cards, pretty
from tests.engine.notation import discard, position, verdicts


@pytest.mark.parametrize("typed", ["TH", "th", "10h", "10H", "10♥", "♥10", "10♡", "10♥\ufe0f", " tH "])
def test_the_ten_of_hearts_has_many_spellings(typed):
    assert parse_card(typed) == "TH"


@pytest.mark.parametrize("typed", ["", "1H", "11H", "H", "TX", "THH", "HT", "10", "♥", "JK♥"])
def test_what_is_no_card_is_named(typed):
    with pytest.raises(ValueError, match=f"{typed!r} is not a card"):
        parse_card(typed)


def test_cards_are_apart_by_spaces_or_commas():
    assert parse_cards(" as,10d ;joker\t2♣, ") == ("AS", "TD", "JK", "2C")


def test_every_card_reads_back_as_it_is_shown():
    assert [parse_card(pretty(card)) for card in (*DECK, JOKER)] == [*DECK, JOKER]


def test_an_action_with_no_card_in_it_is_refused_like_any_card_not_held():
    assert verdicts(position("4C 5C"), discard("XY"), discard("")) == "card_not_held card_not_held"
