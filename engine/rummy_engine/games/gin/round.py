"""A round of Gin: the shared one, and the offer."""

from rummy_engine.games.gin.rules import GinRules
from rummy_engine.round import Round


class GinRound(Round, frozen=True, tag="gin"):
    rules: GinRules
    first_turn: bool = False  # from the offer to the first discard
