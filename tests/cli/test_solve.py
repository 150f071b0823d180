"""`rummy solve`, and the option `--rules`."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.cli.terminal import complaint


def test_the_example_in_the_manual(rummy):
    page = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
    command, printed = re.search(r"\$ rummy (solve .*)\n([^`]*)```", page).groups()
    assert rummy(*shlex.split(command)).out == printed


def test_cards_may_be_typed_in_any_way(rummy):
    run = rummy("solve", "10h,jh", "Q♥ kh", "4c", "--json")
    assert json.loads(run.out) == [{"actions": [{"type": "meld", "melds": [["TH", "JH", "QH", "KH"]]}]}]


def test_it_says_why_nothing_is_laid(rummy):
    assert rummy("solve", "2h 3h 4h 9c").out.startswith("Nothing can be laid: the opening takes 40 points.\nLeft: 2♥")
    assert rummy("solve", "2h 3h 4h", "--opened").out.endswith("a rummy, which doubles.\n")


def test_positions_are_solved_after_their_own_actions(rummy, tmp_path):
    waiting = {"hands": ["7C 2H", "9D"], "melds": ["4C 5C 6C"], "opened": [0], "phase": "draw", "stock": "8C"}
    path = tmp_path / "positions.json"
    path.write_text(json.dumps([waiting, waiting | {"actions": [{"type": "draw", "from": "stock"}]}]))
    first, second = json.loads(rummy("solve", "--positions", path, "--json").out)
    assert (first["actions"], [action["card"] for action in second["actions"]]) == ([], ["7C", "8C"])
    assert rummy("solve", "--positions", path).out.startswith("Position 1\nA card must be drawn first.\n\nPosition 2\n")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ours.toml", 'preset = "romme"\r\nopening = 9\r\nstock_rebuilds = "none"\r\n'),
        ("ours.json", '\ufeff{"opening": 9}'),
        ("ours", '{"preset": "classic"}'),
    ],
)
def test_rules_come_from_a_file(rummy, tmp_path, monkeypatch, name, text):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert rummy("solve", "2h 3h 4h 9c", "--rules", name).out.startswith("Lay down 2♥ 3♥ 4♥")


@pytest.mark.parametrize("rules", ["Classic", '{"opening": 9}'])
def test_rules_come_as_a_preset_or_as_json(rummy, rules):
    assert rummy("solve", "2h 3h 4h 9c", "--rules", rules).out.startswith("Lay down 2♥ 3♥ 4♥")


def test_a_mistake_in_a_file_of_rules_names_the_nearest_word(rummy, tmp_path):
    (tmp_path / "ours.toml").write_text('ace = "arond"')
    assert "Did you mean around?" in complaint(rummy("solve", "2h", "--rules", tmp_path / "ours.toml"))
    (tmp_path / "ours.toml").write_text("ace = around")
    assert "not valid TOML" in complaint(rummy("solve", "2h", "--rules", tmp_path / "ours.toml"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "Name the cards"),
        (["2h", "1x"], "'1x' is not a card"),
        (["jk", "--rules", "classic"], "the pack has 0"),
        (["2h", "--table", "4c 6c"], "neither a set nor a run"),
        (["2h", "--rules", "famly"], "Did you mean family?"),
        (["2h", "--rules", "nowhere.toml"], "Cannot read nowhere.toml"),
        (["2h", "--rules", "{jokers: 6}"], "not valid JSON"),
        (["2h", "--positions", "some.json"], "--positions takes"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(rummy, words, cause):
    assert cause in complaint(rummy("solve", *words))


def test_a_typed_hand_may_come_from_the_three_decks_of_a_large_table(rummy):
    hand = ["8h", "8h", "8h", "kc", "kd", "ks", "2c", "--rules", "contract"]
    assert "the pack has 2" in complaint(rummy("solve", *hand))
    assert "8♥ 8♥ 8♥" in rummy("solve", *hand, "--seats", "5").out


@pytest.mark.parametrize(
    ("text", "cause"),
    [("jokers = 0x" + "f" * 5000, "jokers cannot be"), ("a." * 20_000 + "a = 1", "more than 1000 dots")],
    ids=["a number too long to print", "a dotted key of 40 KB"],
)
def test_a_monstrous_file_of_rules_gets_one_line(rummy, tmp_path, text, cause):
    (tmp_path / "ours.toml").write_text(text)
    assert cause in complaint(rummy("solve", "2h", "--rules", tmp_path / "ours.toml"))


def test_gin_gets_the_discard_that_leaves_the_least_deadwood(rummy):
    assert rummy("solve", "2h 3h 4h jc jd js 8c 8d 8s 6d qs", "--rules", "gin").out == (
        "Knock with Q♠\nMelds: 2♥ 3♥ 4♥ and 8♣ 8♦ 8♠ and J♣ J♦ J♠\nDeadwood: 6♦ (6 points)\n"
    )
    assert rummy("solve", "2h 3h 4h jc 9d 8s", "--rules", "gin").out.startswith("Discard J♣\n")


def test_500_rum_needs_no_opening_and_wins_no_joker(rummy):
    assert rummy("solve", "2h 3h 4h 10s", "--table", "9s jk js", "--rules", "rum500").out == (
        "Lay down 2♥ 3♥ 4♥\nLeft: 10♠ (10 penalty points)\n"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("knock_limit = 7", 'Did you mean preset = "gin"?'),
        ("opening = 30\njokers\u00a0= 4\n", "line 2 has a no-break space (U+00A0). Type a plain space."),
        ("jokers =\u202f4", "line 1 has a narrow no-break space"),
        ('{"jokers":\u00a04}', "line 1 has a no-break space"),
        ("preset = \u201egin\u201c", "line 1 has a double low-9 quotation mark"),
        ("# unsere\u00a0Regeln\njokers 4\n", "Expected '=' after a key"),
    ],
)
def test_a_file_of_rules_that_looks_right_is_told_what_is_wrong(rummy, tmp_path, text, cause):
    (tmp_path / "ours.toml").write_text(text, encoding="utf-8")
    assert cause in complaint(rummy("solve", "2h", "--rules", tmp_path / "ours.toml"))


def test_the_round_chooses_the_contract(rummy):
    hand = ("solve", "8h 8h 8s 4d 5d jk 7d kc", "--rules", "contract")
    assert rummy(*hand).out.startswith("Nothing can be laid: the opening takes two sets.\n")
    assert rummy(*hand, "--round", 2).out == "Lay down 8♥ 8♥ 8♠ and 4♦ 5♦ Joker 7♦\nLeft: K♣ (10 penalty points)\n"


def test_a_rearranging_is_told_one_move_at_a_time(rummy):
    run = rummy(
        "solve", "6h ts js 2c", "--rules", "tiles", "--opened", "--table", "4h 5h 6h 7h 8h", "--table", "9c 9d 9h 9s"
    )
    assert run.out.splitlines() == [
        "Rearrange the table:",
        "  6♥ from the hand to 4♥ 5♥ 6♥ 7♥ 8♥, which splits it",
        "  9♠ from 9♣ 9♦ 9♥ 9♠ to a new meld",
        "  10♠ J♠ from the hand to 9♠",
        "  That makes 4♥ 5♥ 6♥ and 9♣ 9♦ 9♥ and 6♥ 7♥ 8♥ and 9♠ 10♠ J♠",
        "Left: 2♣ (2 penalty points)",
    ]
