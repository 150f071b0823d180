"""Programs that were written against release 1.0 keep working: its names, and the arguments that they took."""

import inspect

import msgspec
import pytest

import rummy_bots.coach
import rummy_client
import rummy_engine.solver
from rummy_engine import Action, Discard, Draw, LayDown, LayOff, Refusal, ReturnJoker, Swap, Undo, View
from rummy_engine.games import PRESETS
from rummy_engine.match import start
from rummy_engine.view import view

RELEASED = {
    rummy_engine: "JOKER Action Card Discard Draw Event LayDown LayOff Refusal ReturnJoker Swap Undo View",
    rummy_engine.solver: "best_turn",
    rummy_bots: "Bot",
    rummy_bots.coach: "Hint Mark hint review",
    rummy_client: "Stopped play",
}
VIEW = (
    "round dealer turn turns phase stock rebuilds discard taken twins debts melds result champion "
    "rules seats you hand drawn as_dealt needed legal"
)
RULES = (
    "preset decks jokers hand_size opening lay_off_unopened ace ace_penalty joker_penalty jokers_in_meld set_swap "
    "take_discard throw_back discard_joker final_discard doubling whole_hand_opens stock_rebuilds match_points "
    "match_rounds pack cards_dealt penalty penalties"
)


@pytest.mark.parametrize("package", RELEASED)
def test_every_released_name_is_still_exported(package):
    assert set(RELEASED[package].split()) <= set(package.__all__) <= set(dir(package))


@pytest.mark.parametrize(
    ("action", "written"),
    [
        (Draw("discard"), {"type": "draw", "from": "discard"}),
        (Draw(pile="stock"), {"type": "draw", "from": "stock"}),
        (LayDown((("2C", "3C", "4C"),)), {"type": "meld", "melds": [["2C", "3C", "4C"]]}),
        (LayOff(1, "5C"), {"type": "lay_off", "meld": 1, "card": "5C"}),
        (LayOff(1, "JK", "low"), {"type": "lay_off", "meld": 1, "card": "JK", "end": "low"}),
        (Swap(0, "3C"), {"type": "swap", "meld": 0, "card": "3C"}),
        (ReturnJoker(), {"type": "return_joker"}),
        (Discard("KD"), {"type": "discard", "card": "KD"}),
        (Undo(), {"type": "undo"}),
    ],
)
def test_an_action_is_made_and_written_as_before(action, written):
    assert isinstance(action, Action) and msgspec.json.decode(msgspec.json.encode(action)) == written


@pytest.mark.parametrize("preset", PRESETS)
def test_a_view_has_the_released_fields(preset):
    seen = view(start(PRESETS[preset], 2, bytes(32))[0], 0)
    assert isinstance(seen, View) and set(VIEW.split()) <= set(dir(seen))
    assert set(RULES.split()) <= set(dir(seen.rules))


def test_play_and_a_refusal_take_their_released_arguments():
    given = inspect.signature(rummy_client.play).bind("link", "bot", name="Tidy", server=None, rematches=True)
    assert list(given.arguments) == ["link", "bot", "name", "server", "rematches"]
    refusal = Refusal("not_opened", "Not yet.", {"points": 3})
    assert (refusal.code, refusal.message, refusal.details) == ("not_opened", "Not yet.", {"points": 3})
