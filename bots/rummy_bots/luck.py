"""The luck of the easy bots."""

from random import Random

from rummy_engine import View


def luck_in_turn(view: View, seed: int, occasion: str | int) -> Random:
    """Random numbers that are fixed by the seed, the turn, and the occasion within that turn."""
    return Random(f"{seed}/{view.round}/{view.turns}/{occasion}")
