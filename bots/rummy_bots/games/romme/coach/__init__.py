"""The Rommé expert as a teacher."""

from rummy_bots.games.romme.coach.hints import hint
from rummy_bots.games.romme.coach.mistakes import marks
from rummy_bots.games.romme.coach.sentences import SENTENCES

__all__ = ["SENTENCES", "hint", "marks"]
