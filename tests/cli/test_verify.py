"""`rummy verify`: its three exit statuses."""

import json
from pathlib import Path

import pytest

from rummy_engine.record import LARGEST_FILE
from tests.cli.terminal import complaint

RECORD = Path(__file__).parents[1] / "engine/record-v1.json"


def test_a_true_record_passes(rummy):
    run = rummy("verify", RECORD)
    assert run.status == 0 and run.out.startswith("Verified: 2 rounds with 59 steps")


def test_a_changed_record_fails_with_round_and_step(rummy, tmp_path):
    record = json.loads(RECORD.read_text())
    record["rounds"][1]["steps"][4]["seat"] = 5
    (tmp_path / "changed.json").write_text(json.dumps(record))
    run = rummy("verify", tmp_path / "changed.json")
    assert run.status == 1 and run.err.startswith("Round 2, step 5: seat is 5, but should be")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-20], "not valid JSON"),
        (lambda text: '[{"hands": []}]', "not a record"),
        (lambda text: text.replace('"version":1', '"version":2'), "its version is 2"),
        (lambda text: text + " " * LARGEST_FILE, "larger than the limit of 32 MiB"),
    ],
)
def test_what_is_no_record_is_bad_input(rummy, tmp_path, change, cause):
    (tmp_path / "other.json").write_text(change(RECORD.read_text()))
    assert cause in complaint(rummy("verify", tmp_path / "other.json"))
