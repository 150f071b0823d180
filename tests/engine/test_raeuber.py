"""Räuber-Rommé's rules: rearranging, the turn without a discard pile, and tiles."""

import pytest

from rummy_engine import Pass, Refusal
from rummy_engine.core.cards import parse_cards, without
from rummy_engine.default_move import default_move
from rummy_engine.games import PRESETS
from rummy_engine.games.raeuber.rearranging import Change, Rearrange, Rearranged
from rummy_engine.match import apply, start
from rummy_engine.position import judged
from rummy_engine.record import step
from rummy_engine.switches import read_rules
from rummy_engine.view import view
from tests.engine.notation import (
    DRAW,
    RETURN,
    TAKE,
    UNDO,
    discard,
    hand,
    lay_off,
    meld,
    played,
    position,
    swap,
    table,
    verdicts,
)

PASS = Pass()


def rearrange(*melds):
    return Rearrange(tuple(map(parse_cards, melds)))


def opened(cards, *melds, rules="raeuber", **fields):
    return position(cards, *melds, rules=rules, opened=True, **fields)


def test_the_table_becomes_what_is_named_in_that_order():
    match = played(opened("7S 2C", "9D TD JD", "5S 6S 7S 8S 9S"), rearrange("9S 7S 8S", "9D TD JD", "5S 6S 7S"))
    assert (table(match), hand(match)) == (["7S 8S 9S", "9D TD JD", "5S 6S 7S"], "2C")


@pytest.mark.parametrize(
    ("melds", "code"),
    [
        (["5S 6S 7S"], "table_card_missing"),
        (["JK 5S 6S"], "nothing_laid"),
        (["5S 6S JK 8S"], "card_not_held"),
        (["5S 6S 7S", "JK"], "invalid_meld"),
        (["5S 6S 7S JK", ""], "invalid_meld"),
        (["6S 5S 7S JK"], "ambiguous_meld"),
        (["5S 6S 7S", "QC QD JK"], "ok"),
    ],
)
def test_what_a_rearranging_must_do(melds, code):
    assert verdicts(opened("7S QC QD 2C", "5S 6S JK"), rearrange(*melds)) == code


def test_the_missing_card_is_named():
    _, (refusal,) = judged(opened("7S 2C", "5S 6S JK"), [rearrange("5S 6S 7S")])
    assert refusal.details == {"card": "JK"}


def test_it_needs_the_draw_and_an_opening_from_the_hand_if_only_a_moment_ago():
    split = rearrange("5S 6S 7S", "7S 8S 9S", "QC QD QH")
    match = position("7S QC QD QH", "5S 6S 7S 8S 9S", rules="raeuber", phase="draw", stock="2C")
    assert verdicts(match, split, DRAW, split, meld("QC QD QH"), split) == "wrong_phase ok not_opened ok ok"


def test_each_rearranging_is_undone_by_itself():
    first = played(opened("7S TS 2C", "5S 6S 7S 8S 9S"), rearrange("5S 6S 7S", "7S 8S 9S"))
    assert played(first, rearrange("5S 6S 7S", "7S 8S 9S TS"), UNDO) == first
    assert played(first, UNDO) == opened("7S TS 2C", "5S 6S 7S 8S 9S")


def test_actions_that_the_game_or_its_turn_does_not_have():
    assert verdicts(opened("7S 2C", "5S 6S JK"), swap("7S"), RETURN, PASS) == " ".join(["no_such_action"] * 3)
    assert verdicts(opened("7S 2C", rules="tiles"), discard("2C"), TAKE) == "no_such_action draw_not_allowed"
    assert verdicts(position("7S 2C", opened=True), rearrange()) == "no_such_action"


def test_melds_belong_to_nobody():
    assert played(opened("QC QD QH 2C"), meld("QC QD QH")).round.melds[0].owner is None


def test_the_event_says_which_cards_travelled():
    match = opened("7S 4C 2C", "9D 9H 9C", "5S 6S 7S 8S 9S", "4D 4H 4S")
    _, events = apply(match, 0, rearrange("9D 9H 9C", "5S 6S 7S", "4D 4H 4S 4C", "7S 8S 9S"))
    changes = (
        Change(1, ("5S", "6S", "7S"), (1, 1, 1)),
        Change(2, ("4D", "4H", "4S", "4C"), (2, 2, 2, None)),
        Change(3, ("7S", "8S", "9S"), (None, 1, 1)),
    )
    assert events == (Rearranged(0, ("4C", "7S"), (0, 1, 2, None), changes),)


def test_everyone_sees_in_which_turn_each_meld_last_changed():
    match = opened("8S 2C", "9D 9H 9C", "5S 6S 7S", rules="tiles", other="QC QD QH 9S 3C")
    match = played(match, lay_off("8S", 1), PASS, meld("QC QD QH"))
    assert view(match, 0).public.changed_in == (None, 0, 1)
    match = played(match, rearrange("QC QD QH", "5S 6S 7S 8S", "9D 9H 9C 9S"))
    assert view(match, 0).public.changed_in == (1, 0, 1)
    assert view(played(match, UNDO), 0).public.changed_in == (None, 0, 1)


def test_a_record_writes_each_meld_in_its_order():
    _, made = step(opened("8S 2C", "5S 6S 7S"), rearrange("8S 5S 6S 7S"))
    assert made.action == rearrange("5S 6S 7S 8S")


@pytest.mark.parametrize("last", [rearrange("5S 6S 7S 8S"), lay_off("8S"), discard("8S")])
def test_going_out_doubles_nothing(last):
    result = played(opened("8S", "5S 6S 7S", other="AD JK"), last).round.result
    assert (result.ending, result.gains) == ("out", (0, 31))


def test_without_a_discard_pile_a_seat_lays_or_draws():
    match = opened("8S 2C", "5S 6S 7S", rules="tiles", stock="KH")
    assert (
        verdicts(match, PASS, lay_off("8S"), DRAW, UNDO, PASS, DRAW)
        == "wrong_phase ok draw_not_allowed ok wrong_phase ok"
    )
    drawn, laid = played(match, DRAW), played(match, lay_off("8S"))
    assert (hand(drawn), drawn.round.turn, drawn.round.phase) == ("8S 2C KH", 1, "play")
    assert (default_move(view(match, 0)), default_move(view(laid, 0))) == (DRAW, PASS)


def test_without_a_discard_pile_no_card_is_turned_up():
    round = start(PRESETS["tiles"], 4, bytes(32))[0].round
    assert (round.discard, len(round.stock), round.phase) == ((), 106 - 4 * 14, "play")
    with pytest.raises(ValueError, match="no discard pile"):
        position("2C", rules="tiles", discard="3C")


def test_with_the_stock_empty_only_a_whole_circuit_of_passes_ends_the_round():
    rest = without(PRESETS["tiles"].pack, parse_cards("8S 2C 5S 6S 7S"))
    match = opened("8S 2C", "5S 6S 7S", rules="tiles", other=list(rest), turn=1)
    match = played(match, PASS, lay_off("8S"), PASS, PASS)
    assert (match.round.result, verdicts(match, DRAW)) == (None, "draw_not_allowed")
    result = played(match, PASS).round.result
    assert (result.ending, result.winner, result.gains[0]) == ("stock", None, 2)


@pytest.mark.parametrize(
    ("cards", "as_cards", "as_tiles"),
    [("AC AD AH", "ok", "opening_too_low"), ("9S TS JK", "opening_too_low", "ok"), ("QS KS AS", "ok", "invalid_meld")],
)
def test_a_tile_counts_its_number_towards_the_opening(cards, as_cards, as_tiles):
    assert verdicts(position(cards + " 2C", rules="raeuber"), meld(cards)) == as_cards
    assert verdicts(position(cards + " 2C", rules="tiles"), meld(cards)) == as_tiles


def test_a_tile_counts_its_number_at_the_end_and_the_winner_collects():
    assert played(opened("8S", "5S 6S 7S", rules="tiles", other="AD QD JK"), lay_off("8S")).scores == (-43, 43)


def test_tiles_have_no_high_ace():
    with pytest.raises(Refusal, match="only be low") as refused:
        read_rules({"preset": "raeuber", "pieces": "tiles"})
    assert refused.value.code == "bad_rules"
