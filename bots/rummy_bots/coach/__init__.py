"""The expert as a teacher: a hint for the move at hand, and a look back at a finished round."""

from rummy_bots.games.romme.coach.hints import Hint, hint
from rummy_bots.games.romme.coach.marks import Mark, review

__all__ = ["Hint", "Mark", "hint", "review"]
