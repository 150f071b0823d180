"""The engine's way of saying no."""

from collections.abc import Mapping
from enum import StrEnum, auto


class Code(StrEnum):
    """The codes of the shared turn. A game lists any others as its `refusals`."""

    AMBIGUOUS_MELD = auto()
    BAD_RULES = auto()
    CARD_NOT_HELD = auto()
    DISCARD_NOT_ALLOWED = auto()
    DOES_NOT_FIT = auto()
    DRAW_NOT_ALLOWED = auto()
    INVALID_MELD = auto()
    JOKER_OWED = auto()
    MUST_KEEP_DISCARD = auto()
    MUST_LAY_TAKEN = auto()
    NO_JOKER_OWED = auto()
    NO_SUCH_ACTION = auto()
    NO_SUCH_MELD = auto()
    NOT_OPENED = auto()
    NOT_YOUR_TURN = auto()
    NOTHING_TO_UNDO = auto()
    OPENING_TOO_LOW = auto()
    WRONG_PHASE = auto()


class Refusal(Exception):
    """Something was not allowed, and nothing changed. `message` is a sentence for the player."""

    def __init__(self, code: str, message: str, details: Mapping[str, str | int] | None = None) -> None:
        super().__init__(code, message, details)
        self.code = code
        self.message = message
        self.details = details or {}

    def __str__(self) -> str:
        return self.message
