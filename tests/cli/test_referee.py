"""`rummy referee`, and the file of positions."""

import json
import random

import pytest

from rummy_engine.games import PRESETS, game_of
from rummy_engine.match import apply, start, turn_ended
from rummy_engine.position import written_out
from tests.cli.terminal import complaint
from tests.engine.chance import random_move

POSITION = {
    "name": "A joker moves up",
    "hands": ["5♣, 10h", ["ad", "Q♠"]],
    "melds": ["4c jk 6c"],
    "opened": [0],
    "discard": "2S",
    "remark": "unknown keys are ignored",
    "actions": [
        {"type": "swap", "meld": 0, "card": "5c"},
        {"type": "discard", "card": "10♥"},
        {"type": "lay_off", "meld": 0, "card": "joker", "end": "high"},
        {"type": "discard", "card": "th"},
    ],
}


@pytest.fixture
def referee(rummy, tmp_path):
    def run(content, *flags):
        path = tmp_path / "positions.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return rummy("referee", path, *flags)

    return run


def test_json_gives_the_verdicts_and_what_stands_after_them(referee):
    hands = [[], ["AD", "QS"]]
    assert json.loads(referee([POSITION], "--json").out) == [
        {
            "verdicts": ["ok", "joker_owed", "ok", "ok"],
            "hands": hands,
            "melds": [["4C", "5C", "6C", "JK"]],
            "stock": 98,
            "discard": {"top": "TH", "count": 2},
            "turn": 0,
            "phase": "over",
            "scores": [0, 21],
            "result": {
                "ending": "out",
                "winner": 0,
                "hands": hands,
                "points": [0, 21],
                "penalties": [0, 21],
                "gains": [0, 21],
            },
            "champion": None,
            "claims": [],
            "public": None,
        }
    ]


def test_people_get_sentences_with_suit_symbols(referee):
    out = referee([POSITION]).out
    assert out.startswith("Position 1: A joker moves up\n  Swap 5♣ for the joker in meld 0: ok\n")
    assert "Discard 10♥: joker_owed." in out and "Meld 0: 4♣ 5♣ 6♣ Joker" in out and "Penalties: 0, 21." in out


def test_a_meld_in_an_action_may_be_one_string_and_a_lone_position_needs_no_list(referee):
    lone = {"rules": "classic", "hands": ["8h 9h 10h 2c", ""], "actions": [{"type": "meld", "melds": ["8h,9h 10♥"]}]}
    assert json.loads(referee(lone, "--json").out)[0]["melds"] == [["8H", "9H", "TH"]]


def test_numbers_may_be_quoted_or_have_a_point(referee):
    assert referee([POSITION | {"opened": ["0"], "turn": 0.0}]).out == referee([POSITION]).out


def test_a_name_keeps_its_emoji_and_loses_its_terminal_codes(referee):
    assert referee([POSITION | {"name": "👩\u200d🔧\x1b[2J\ud800"}]).out.startswith("Position 1: 👩\u200d🔧 [2J \n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_are_read(referee, encoding):
    saved = json.dumps([POSITION], ensure_ascii=False, indent=1).replace("\n", "\r\n").encode(encoding)
    assert referee(saved, "--json").out == referee([POSITION], "--json").out != ""


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"[{", "not valid JSON"),
        (b"\x89PNG\xff\xfe", "not text"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
        (7, "a list of positions"),
        ([POSITION, {}], "position 2: Object missing required field `hands`"),
        ([{"hands": ["5C"]}], "Two to six"),
        ([{"hands": ["5C 1X", ""]}], "'1X' is not a card"),
        ([{"hands": ["5C 5C", "5C"]}], "5♣ is named 3×"),
        ([POSITION | {"melds": ["4C 6C 8C"]}], "neither a set nor a run"),
        ([POSITION | {"turn": 2}], "turn names seat 2"),
        ([POSITION | {"scores": [1]}], "2 hands but 1 scores"),
        ([POSITION | {"rules": {"jokerz": 1}}], "Did you mean jokers?"),
        ([POSITION | {"actions": [{"type": "shout"}]}], "'shout'"),
        ([POSITION | {"actions": [{"type": "undo", "seat": 2}]}], "an action names seat 2"),
        ([POSITION | {"phase": "offer"}], "Rommé has no phase offer"),
        ([POSITION | {"credit": [1, 2]}], "credit has no meaning"),
        ([POSITION | {"rules": "rum500", "credit": [1]}], "2 hands but 1 credits"),
        ([POSITION | {"rules": "gin", "melds": ["4C 5C 6C"]}], "no melds on the table"),
        ([{"rules": "gin", "hands": ["", "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC"]}], "seat 1 has 11 cards"),
        pytest.param([POSITION | {"scores": [10**4300 - 1, 0]}], "scores[0]", id="a score of 4,300 digits"),
        ([POSITION | {"actions": [{"type": "discard", "card": "1X"}]}], "'1X' is not a card"),
    ],
)
def test_a_broken_file_gets_one_line_with_the_cause(referee, content, cause):
    assert cause in complaint(referee(content, "--json"))


def test_a_missing_file_is_named(rummy, tmp_path):
    assert "nowhere.json: No such file" in complaint(rummy("referee", tmp_path / "nowhere.json"))


def test_an_action_with_a_seat_is_made_by_that_seat(referee):
    claim = {"type": "claim", "card": "8d", "seat": 2}
    actions = [{"type": "discard", "card": "8D"}, claim, {"type": "draw", "from": "stock", "seat": 2}]
    position = {"rules": "klopfen", "hands": ["8D 3H", "4H", "5H"], "actions": actions}
    (outcome,) = json.loads(referee([position], "--json").out)
    assert (outcome["verdicts"], outcome["claims"]) == (["ok", "ok", "not_your_turn"], [2])
    assert "Claim 8♦ (seat 2): ok" in referee([position]).out


@pytest.mark.parametrize("preset", PRESETS)
def test_a_turn_of_any_game_can_be_written_out_and_played_again(referee, preset):
    rng = random.Random(3)
    match, _ = start(PRESETS[preset], game_of(PRESETS[preset]).default_seats, bytes(32))
    positions, ends = [], []
    while not match.round.result and len(positions) < 12:
        first, moves = match, []
        while not turn_ended(first, match):
            moves.append(random_move(rng, match))
            match, _ = apply(match, *moves[-1])
        positions.append(written_out(first, moves))
        ends.append((["ok"] * len(moves), list(map(list, match.round.hands))))
    assert [(each["verdicts"], each["hands"]) for each in json.loads(referee(positions, "--json").out)] == ends
