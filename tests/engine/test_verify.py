"""Records: what they hold, and that no change to one goes unnoticed."""

import json
import random
import re
from pathlib import Path

import pytest

from rummy_engine.core.cards import DECK, JOKER
from rummy_engine.games.romme.rules import CLASSIC
from rummy_engine.parts.actions import LayDown, LayOff
from rummy_engine.record import Script, record, step
from rummy_engine.switches import read_rules
from rummy_engine.verify import Discrepancy, NotARecord, verify
from tests.engine.chance import random_scripts
from tests.engine.notation import lay_off, meld, position

VERSION_1 = Path(__file__).with_name("record-v1.json")
VERSION_2 = json.loads(Path(__file__).with_name("records-v2.json").read_text())
# Straight after a swap, a return and an undo are the same move, so neither is changed into the other.
OTHER_WORD = {"low": "high", "high": "low", "stock": "discard", "discard": "stock", "return_joker": "draw"}


@pytest.fixture
def document():
    return json.loads(VERSION_1.read_text())


def complaint(document):
    with pytest.raises(Discrepancy) as found:
        verify(document)
    return str(found.value)


def test_a_record_of_version_1_stays_valid(document):
    assert (verify(document).rounds, verify(document).champion) == (2, document["names"][document["champion"]])


@pytest.mark.parametrize(
    ("written", "version"),
    [
        ("family", 1),
        ({"jokers": 6}, 1),
        ({"winner_collects": True}, 2),
        ({"preset": "klopfen", "claims": 0}, 2),
        ("gin", 2),
    ],
)
def test_a_record_has_the_oldest_version_that_can_hold_its_rules(written, version):
    assert record(read_rules(written), []).version == version


def test_rules_that_version_1_cannot_hold_are_found_in_it(document):
    document["rules"]["claims"] = 1
    assert "version 1 cannot have these rules" in complaint(document)


def test_gains_may_be_missing_in_version_1_but_not_wrong(document):
    document["rounds"][0]["result"]["gains"] = [0, 0]
    assert "result.gains" in complaint(document)


@pytest.mark.parametrize("name", VERSION_2)
def test_a_record_of_version_2_stays_valid_and_no_change_to_a_step_passes(name):
    document, rng = VERSION_2[name], random.Random(0)
    assert verify(document).rounds == 1
    for node, key, path in rng.sample(list(leaves(document["rounds"][0]["steps"])), 25):
        true = node[key]
        node[key] = rng.choice([changed for changed in changes(rng, true) if repr(changed) != repr(true)])
        assert complaint(document).startswith(f"Round 1, step {path[0] + 1}"), path
        node[key] = true


def test_a_round_under_way_leaves_no_trace():
    first, second = random_scripts(random.Random(1), CLASSIC, 2, rounds=2)
    assert record(CLASSIC, [first, Script(second.inputs, second.actions[:-1])]) == record(CLASSIC, [first])


def test_a_move_is_recorded_as_the_engine_understood_it():
    match = position("7C 6S 9H 8H TH 2H", "4C 5C 6C", "6C 6D 6H", opened=True)
    assert step(match, meld("9H 8H TH"))[1].action == LayDown((("8H", "9H", "TH"),))
    assert step(match, lay_off("7C"))[1].action == LayOff(0, "7C", "high")
    assert step(match, lay_off("6S", 1, "low"))[1].action == LayOff(1, "6S")


def leaves(node, path=()):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(child, dict | list) and child:
            yield from leaves(child, (*path, key))
        else:
            yield node, key, (*path, key)


def changes(rng, value):
    if value in (*DECK, JOKER):
        return [rng.choice([card for card in (*DECK, JOKER) if card != value]), rng.choice(("ZZ", value.lower(), 7))]
    if isinstance(value, str) and len(value) == 64:
        return [("0" if value[0] != "0" else "1") + value[1:], value.upper(), value[1:], "z" * 64, None]
    if isinstance(value, str):
        return [OTHER_WORD.get(value, "undo"), "?"]
    if isinstance(value, int):
        return [value + 1, rng.choice((value - 1, str(value), bool(value), None))]
    return [["AS"], rng.choice((0, ""))]


def test_every_changed_value_is_found_and_its_round_and_step_named(document):
    rng = random.Random(0)
    for node, key, path in list(leaves(document["rounds"])):
        true = node[key]
        if path[1] == "seats":
            continue  # names and levels are labels
        for node[key] in (changed for changed in changes(rng, true) if repr(changed) != repr(true)):
            round, number = map(int, re.match(r"Round (\d+), step (\d+)", complaint(document)).groups())
            assert round == path[0] + 1, path
            assert path[1] != "steps" or number == path[2] + 1, path
        node[key] = true


def first_set_lay_off(document):
    actions = (each["action"] for round in document["rounds"] for each in round["steps"])
    return next(action for action in actions if action["type"] == "lay_off" and "end" not in action)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda d: d["rounds"].reverse(), "Round 1, step 0"),
        (lambda d: d["rounds"].pop(0), "Round 1, step 0"),
        (lambda d: d["rounds"].pop(), "champion is"),
        (lambda d: d["rounds"].append(d["rounds"][0]), "the match was over"),
        (lambda d: d["rounds"][0]["steps"].pop(), "before the round is over"),
        (lambda d: d["rounds"][0]["steps"].pop(0), "Round 1, step 1"),
        (lambda d: d["rounds"][0]["steps"].append(d["rounds"][0]["steps"][0]), "wrong_phase"),
        (lambda d: d["rounds"][1]["steps"][2].pop("gained"), "Round 2, step 3: gained is missing"),
        (lambda d: d["rounds"][0]["seats"][0].update(bot="hard"), "a bot never contributes"),
        (lambda d: d["rounds"][0]["contributions"].append(None), "do not fit"),
        (lambda d: d["rounds"][0]["deal"]["stock"].pop(), "deal.stock"),
        (lambda d: first_set_lay_off(d).update(end="low"), "action.end"),
        (lambda d: d["rules"].update(jokers=3), "Round 1, step 0 (the deal)"),
        (lambda d: d["rules"].update(jokers=30), "bad_rules"),
        (lambda d: d.update(champion=1 - d["champion"]), "champion is"),
        (lambda d: d["names"].pop(), "1 names for 2 seats"),
    ],
)
def test_a_change_of_shape_is_found(document, change, said):
    change(document)
    assert said in complaint(document)


def test_fields_of_later_releases_are_passed_over(document):
    document["club"] = document["rounds"][0]["note"] = document["rounds"][0]["steps"][0]["seconds"] = 3
    assert verify(document).rounds == 2


@pytest.mark.parametrize(
    "change", [{"format": "pgn"}, {"version": 2}, {"version": 3}, {"version": True}, {"rounds": None}]
)
def test_what_is_no_record(document, change):
    with pytest.raises(NotARecord):
        verify(document | change)
