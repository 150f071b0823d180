"""The Contract Rummy expert as a teacher."""

from rummy_bots.games.contract.hints import hint
from rummy_bots.games.contract.mistakes import marks
from rummy_bots.games.contract.sentences import SENTENCES

__all__ = ["SENTENCES", "hint", "marks"]
