"""The expert as a teacher: a hint for the move at hand, and a look back at a finished round."""

from rummy_bots.coach.advice import Hint, Mark
from rummy_bots.coach.coaches import hint, review

__all__ = ["Hint", "Mark", "hint", "review"]
