"""The move that is made when there is no time or no way to think."""

from rummy_engine.view import simple_move

__all__ = ["simple_move"]
