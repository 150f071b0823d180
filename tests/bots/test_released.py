"""Under the rules of the first release, its bots still play as they did, so the published results hold."""

import json
from pathlib import Path

import pytest

from rummy_bots.arena import play_match
from rummy_engine.switches import read_rules

# Played by the arena of commit e43c3fc with seed 1. One different move all but surely changes the rest of a round.
MATCHES = [json.loads(line) for line in Path(__file__).with_name("released-matches.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("then", MATCHES, ids=lambda then: f"{then['rules']['preset']}-{'-'.join(then['players'])}")
def test_a_match_has_the_same_scores_and_rounds_of_the_same_lengths(then):
    now = play_match(read_rules(then["rules"], len(then["players"])), then["players"], 1, then["number"])
    assert (list(now.scores), now.turns) == (then["scores"], then["turns"])
