"""Hints and reviews name the move and the reason that the cards give, in both languages."""

import pytest
from msgspec.structs import replace

from rummy_bots.coach import hint, review
from rummy_bots.levels import LEVELS
from rummy_engine import Discard, Draw, LayOff, Undo
from rummy_engine.games import PRESETS
from rummy_engine.match import apply, start
from rummy_engine.view import view
from tests.bots.tables import Hinted, any_match, position, turns

STOCK, TAKE = Draw("stock"), Draw("discard")
MELDS = ["5D 6D 7D", "2S 3S 4S 5S", "5C 6C 7C 8C", "QC QD QH", "2C 2D 2H"]
NEARLY_OUT = {"others": ["6H", "AS", "8H 3H"], "opened": [0, 1, 2, 3], "melds": MELDS}
UNOPENED = {"opened": [1, 2, 3]}


@pytest.mark.parametrize(
    ("match", "english", "german"),
    [
        (
            position("JS 4H 5H", **NEARLY_OUT),
            "Best to discard J♠: it has no partner in your hand. It would cost you 10 points.",
            "Am besten B♠ abwerfen: Die Karte hat in deinem Blatt keinen Partner. "
            "Die Karte würde dich 10 Punkte kosten.",
        ),
        (
            position("QS KD 4H 5H", **NEARLY_OUT),
            "Lay off Q♠. That saves you 10 penalty points. "
            "Best to discard K♦: it has no partner in your hand. It would cost you 10 points.",
            "Leg D♠ an. Das spart dir 10 Minuspunkte. "
            "Am besten K♦ abwerfen: Die Karte hat in deinem Blatt keinen Partner. "
            "Die Karte würde dich 10 Punkte kosten.",
        ),
        (
            position("KC KD 4H 5H 6H 9S JC TH", discard="KH", phase="draw", **NEARLY_OUT | UNOPENED),
            "Best to take K♥: with it you can open.",
            "Am besten K♥ aufnehmen: Damit schaffst du die Erstauslage.",
        ),
        (
            # Two each of 9♦ and 9♥, and two jokers.
            position("9C 9S", discard="KH", phase="draw", opened=[0]),
            "Best to draw from the stock: K♥ makes no meld with your cards. "
            "6 hidden cards would make a meld with two of your loose cards.",
            "Am besten vom Talon ziehen: K♥ ergibt mit deinen Karten keine Auslage. "
            "6 verdeckte Karten ergäben mit zwei deiner losen Karten eine Auslage.",
        ),
        (
            position("AS 2S 3S KC KD KH"),
            "Best to discard 3♠, although it belongs to A♠ 2♠ 3♠. It would cost you 3 points.",
            "Am besten 3♠ abwerfen, obwohl die Karte zu A♠ 2♠ 3♠ gehört. Die Karte würde dich 3 Punkte kosten.",
        ),
        (
            position("8D 9D", **NEARLY_OUT),
            "You can go out with a rummy: the others pay double. Lay off 8♦ 9♦.",
            "Du kannst Rommé machen: Die anderen bekommen doppelte Minuspunkte. Leg 8♦ 9♦ an.",
        ),
    ],
)
def test_a_hint_is_the_experts_move_with_its_reason(match, english, german):
    seen = view(match, 0)
    assert [hint(seen, (), lang).reason for lang in ("en", "de")] == [english, german]
    assert hint(seen, (), "en").actions == LEVELS["expert"].choose(seen, (), 0)


def marks_of(hand, *actions, lang="en", skip=(), **fields):
    fields = {"stock": "2D", "discard": "JH", "phase": "draw"} | NEARLY_OUT | fields
    return review(position(hand, **fields), actions, 0, lang, skip)


@pytest.mark.parametrize(
    ("kind", "step", "hand", "actions", "fields"),
    [
        ("opening", 1, "KC KD KH TC TD TH 9S 4H", [STOCK, Discard("9S")], UNOPENED),
        ("opening", 1, "TC JC QC 3H TS AD AD 3D 9D 9D TD JD JK", [STOCK, Discard("3H")], UNOPENED | {"discard": "6H"}),
        ("meld", 1, "KC KD KH 9S 4H", [STOCK, Discard("9S")], {}),
        ("lay_off", 1, "8D 9D KS 4H", [STOCK, Discard("KS")], {}),
        ("joker", 1, "TS KC KD 4H 7H", [STOCK, Discard("7H")], {"melds": [*MELDS, "9S JK JS"]}),
        (
            "rummy",
            1,
            "8D",
            [STOCK, LayOff(0, "8D"), Discard("9D")],
            {"stock": "9D", "others": ["KS", "KC", "KD"]},
        ),
        ("draw", 0, "JC JD 4H 9S", [STOCK, Discard("9S")], {}),
        ("draw", 2, "JC JD 4H 9S", [TAKE, Undo(), STOCK, Discard("9S")], {}),
        ("discard", 1, "KS 3C", [STOCK, Discard("3C")], {}),
    ],
)
def test_a_review_marks_each_kind_of_mistake(kind, step, hand, actions, fields):
    (english,), (german,) = (marks_of(hand, *actions, lang=lang, **fields) for lang in ("en", "de"))
    assert (english.kind, english.step) == (kind, step)
    assert replace(german, reason=english.reason) == english != german


def test_a_review_says_what_was_done_and_what_was_better():
    (mark,) = marks_of("KS 3C", STOCK, Discard("3C"), lang="de")
    assert mark.better == (Discard("KS"),)
    assert mark.reason.startswith("Du hast 3♣ abgeworfen. Am besten K♠ abwerfen")


def test_a_review_leaves_out_a_stand_ins_moves():
    assert marks_of("KS 3C", STOCK, Discard("3C"), skip={1}) == ()
    assert marks_of("JC JD 4H 9S", STOCK, Discard("9S"), skip={0}) == ()


def test_a_review_marks_what_was_left_of_a_turn_that_somebody_else_began():
    (mark,) = marks_of("KS 3C", STOCK, Discard("3C"), skip={0})
    assert (mark.step, mark.better) == (1, (Discard("KS"),))


def test_a_review_does_not_know_the_hidden_cards():
    played = ("KS 3C", STOCK, Discard("3C"))
    marks = marks_of(*played, others=["KC", "KD", "9H"], stock="2D 5C")
    assert marks == marks_of(*played, others=["3H", "3D", "AD"], stock="2D KH") != ()


@pytest.mark.parametrize("preset", ["romme", "classic", "family", "klopfen"])
def test_a_review_finds_no_fault_with_following_the_hints(preset):
    for seed in range(3):
        dealt, events = start(PRESETS[preset], 3, bytes([seed]))
        actions = [action for *_, made in turns([Hinted()], dealt, events) for action in made]
        assert review(dealt, actions, 0, "en") == ()


def test_the_better_moves_of_a_review_are_few_and_could_have_been_played():
    marked = 0
    for seed in range(15):
        dealt, events = any_match(seed)
        actions = [action for *_, made in turns([LEVELS["easy"], LEVELS["hard"]], dealt, events) for action in made]
        marks = review(dealt, actions, 0, ("en", "de")[seed % 2])
        assert len(marks) <= 3
        marked += len(marks)
        for mark in marks:
            match = dealt
            for action in actions[: mark.step]:
                match, _ = apply(match, match.round.turn, action)
            for action in mark.better:
                match, _ = apply(match, 0, action)
    assert marked > 15
