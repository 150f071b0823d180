"""Gin's own action, its event and its refusal."""

from rummy_engine.core.cards import Card, Cards, pretty
from rummy_engine.core.moves import CardEvent, Move

DEADWOOD_TOO_HIGH = "deadwood_too_high"


class Knock(Move, frozen=True, tag="knock"):
    """Discards a card and shows the hand: in these `melds`, or else in some that leave the least deadwood."""

    card: Card
    melds: tuple[Cards, ...] | None = None

    def told(self) -> str:
        return f"Knock with {pretty(self.card)}"


class Knocked(CardEvent, frozen=True, tag="knocked"):
    pass
