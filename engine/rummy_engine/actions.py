"""SHIM: moved."""

from rummy_engine.core.moves import tidy
from rummy_engine.games import Action

__all__ = ["Action", "is_aside", "tidy"]


def is_aside(action: Action) -> bool:
    return action.aside
