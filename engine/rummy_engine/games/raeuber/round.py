"""A round of Räuber-Rommé: the shared one, and when each meld last changed."""

from msgspec import Struct

from rummy_engine.core.round import Round
from rummy_engine.games.raeuber.rules import RaeuberRules

Turns = tuple[int | None, ...]


class RaeuberRound(Round, frozen=True, tag="raeuber"):
    rules: RaeuberRules
    changed_in: Turns = ()  # for each meld, `turns` when it last changed; None if it was staged
    earlier: tuple[Turns, ...] = ()  # `changed_in` for each entry of `undo`
    passes: int = 0  # in a row, by seats that could not draw and laid nothing

    @property
    def has_laid(self) -> bool:
        """Whether a card has been laid in this turn."""
        return self.turns in self.changed_in


class RaeuberView(Struct, frozen=True):
    changed_in: Turns
    passes: int


class RaeuberPosition(Struct, frozen=True):
    passes: int = 0
