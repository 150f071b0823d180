"""Every preset of every game on the list, for tests that name none."""

from rummy_engine import Refusal
from rummy_engine.games import PRESETS, game_of
from rummy_engine.switches import read_rules

__all__ = ["PRESETS", "most_seats", "with_switches"]


def with_switches(preset, **wanted):
    """The preset's written rules, with those of these switches that its game has."""
    return {"preset": preset} | {name: wanted[name] for name in wanted if name in game_of(PRESETS[preset]).switches}


def most_seats(rules, up_to):
    try:
        read_rules(rules, up_to)
    except Refusal:
        assert up_to > 2, rules
        return most_seats(rules, up_to - 1)
    return up_to
