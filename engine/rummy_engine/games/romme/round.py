"""A round of Rommé: the shared one, and the claims."""

from rummy_engine.games.romme.rules import RommeRules
from rummy_engine.round import Round


class RommeRound(Round, frozen=True, tag="romme"):
    rules: RommeRules
    unclaimed: bool = False  # nobody has won the last discard; false all along without `claims`
    claims: tuple[int, ...] = ()  # the seats that wait for the draw
    won: tuple[int, ...] = ()  # the seat of each claim that was won in this round
