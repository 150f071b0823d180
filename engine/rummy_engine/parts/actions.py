"""The actions of the shared turn."""

from typing import Literal

from msgspec import field

from rummy_engine.core.cards import Card, Cards, pretty, shown
from rummy_engine.core.meld import End
from rummy_engine.core.moves import Move


class Draw(Move, frozen=True, tag="draw"):
    """`depth` is how many cards are taken from the top of a spread pile."""

    pile: Literal["stock", "discard"] = field(name="from")
    depth: int = 1

    def told(self) -> str:
        if self.pile == "stock":
            return "Draw from the stock"
        return "Take the discard" if self.depth == 1 else f"Take {self.depth} discards"


class LayDown(Move, frozen=True, tag="meld"):
    """Puts one or more new melds on the table."""

    melds: tuple[Cards, ...]

    def told(self) -> str:
        return "Lay down " + (" and ".join(map(shown, self.melds)) or "nothing")


class LayOff(Move, frozen=True, tag="lay_off"):
    meld: int
    card: Card
    end: End | None = None

    def told(self) -> str:
        return f"Lay off {pretty(self.card)} on meld {self.meld}" + (f", at the {self.end} end" if self.end else "")


class Swap(Move, frozen=True, tag="swap"):
    meld: int
    card: Card

    def told(self) -> str:
        return f"Swap {pretty(self.card)} for the joker in meld {self.meld}"


class ReturnJoker(Move, frozen=True, tag="return_joker"):
    def told(self) -> str:
        return "Return the joker"


class Discard(Move, frozen=True, tag="discard"):
    card: Card

    def told(self) -> str:
        return f"Discard {pretty(self.card)}"


class Undo(Move, frozen=True, tag="undo"):
    pass


class Pass(Move, frozen=True, tag="pass"):
    """What it means is each game's affair."""
