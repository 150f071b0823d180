"""`rummy arena`, and the match-ups that would notice a broken bot."""

import json
import subprocess
import sys

import pytest

from rummy_bots.arena import play_match, summary, wilson
from rummy_engine.games.romme.rules import CLASSIC, ROMME

pytestmark = pytest.mark.extended

OWN_BOTS = """
from rummy_engine.default_move import default_move
from rummy_engine import Discard, Draw, Undo

class Plain:
    def choose(self, view, events, seed):
        return [default_move(view)]

class Cheat:
    def choose(self, view, events, seed):
        return [Draw("stock"), Draw("stock")]

class Crash:
    def choose(self, view, events, seed):
        return 1 / 0

class Mute:
    def choose(self, view, events, seed):
        return []

class Dither:
    def choose(self, view, events, seed):
        return [Draw("discard"), Undo()]
"""


@pytest.fixture
def rummy(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)

    def run(*arguments):
        command = [sys.executable, "-P", "-m", "rummy_server", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return run


def played(rules, players, matches):
    return summary([play_match(rules, players.split(), 7, number) for number in range(matches)])


def test_hard_beats_three_easy():
    assert played(ROMME, "hard easy easy easy", 30).shares["hard"] > 0.55


def test_the_expert_beats_hard_without_dragging_rounds_out():
    result = played(CLASSIC, "expert hard", 24)
    assert result.shares["expert"] > 0.7
    assert result.turns["mean"] < 22


def test_the_players_move_on_one_seat_with_each_match():
    seatings = [play_match(ROMME, ["hard", "easy", "easy"], 0, number).players for number in range(3)]
    assert [players.index("hard") for players in seatings] == [0, 1, 2]


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_seed_gives_the_same_result_on_any_number_of_cores(rummy):
    def result(seed, jobs):
        players = ["--players", "Expert, easy,mine:Plain", "--matches", "3"]
        printed = json.loads(rummy("arena", *players, "--seed", seed, "--jobs", jobs, "--json").stdout)
        assert printed.pop("thinking_ms")["expert"]["mean"] > 0
        return printed

    alone = result("1", "1")
    assert alone == result("1", "3") != result("2", "1")
    assert sum(alone["shares"].values()) == pytest.approx(1)
    assert alone["shares"]["mine:Plain"] == 0


def test_the_table_for_people_has_a_line_for_each_player(rummy):
    lines = rummy("arena", "--players", "hard,mine:Plain,mine:Plain", "--matches", "2").stdout.splitlines()
    assert lines[1].split()[:7] == ["hard", "1", "100.0%", "34.2%", "to", "100.0%", "33.3%"]
    assert lines[2].split()[:3] == ["mine:Plain", "2", "0.0%"]


def test_an_illegal_move_is_reported_with_a_position_that_the_referee_reads(rummy, tmp_path):
    ran = rummy("arena", "--players", "hard,mine:Cheat")
    assert ran.returncode == 1
    assert "In match 1, round 1, Cheat in seat 1 played Draw(pile='stock', depth=1), which is wrong_phase" in ran.stderr
    (tmp_path / "foul.json").write_text(ran.stderr.splitlines()[-1])
    assert json.loads(rummy("referee", "foul.json", "--json").stdout)[0]["verdicts"] == ["ok", "wrong_phase"]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("Crash", "raised ZeroDivisionError"), ("Mute", "answered [] instead"), ("Dither", "had not ended its turn")],
)
def test_a_broken_bot_is_reported_with_the_position(rummy, bot, cause):
    ran = rummy("arena", "--players", f"hard,mine:{bot}")
    assert ran.returncode == 1
    assert cause in ran.stderr
    assert json.loads(ran.stderr.splitlines()[-1])[0]["turn"] == 1


@pytest.mark.parametrize(("players", "cause"), [("hard", "Two to six"), ("hard,harder", "no bot 'harder'")])
def test_bad_players_get_one_line(rummy, players, cause):
    ran = rummy("arena", "--players", players)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (2, 1)
    assert cause in ran.stderr
