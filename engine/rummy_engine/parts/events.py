"""The events of the shared turn."""

from rummy_engine.core.cards import Card, Cards
from rummy_engine.core.moves import CardEvent, Numbered


class Drew(Numbered, frozen=True, tag="drew"):
    seat: int


class Took(CardEvent, frozen=True, tag="took"):
    """Where several cards were taken, `cards` has them all, top first, and `card` is the deepest."""

    cards: Cards = ()


class Melded(Numbered, frozen=True, tag="melded"):
    seat: int
    meld: int
    melds: tuple[Cards, ...]


class _OnMeld(Numbered, frozen=True):
    seat: int
    meld: int
    card: Card


class LaidOff(_OnMeld, frozen=True, tag="laid_off"):
    pass


class Swapped(_OnMeld, frozen=True, tag="swapped"):
    pass


class Returned(_OnMeld, frozen=True, tag="returned"):
    pass


class Undid(Numbered, frozen=True, tag="undid"):
    seat: int
    gained: Cards
    lost: Cards
    claim_again: tuple[int, ...] = ()  # the seats whose claims on the card that is back had lapsed


class Discarded(CardEvent, frozen=True, tag="discarded"):
    pass


class Passed(Numbered, frozen=True, tag="passed"):
    seat: int


class Rebuilt(Numbered, frozen=True, tag="rebuilt"):
    stock: int
