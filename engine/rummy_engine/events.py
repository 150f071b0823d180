"""What happens at the table. Every event is public: none names a card that somebody could not see."""

from typing import Any

from msgspec import Struct

from rummy_engine.cards import Card, Cards
from rummy_engine.result import Result


class Numbered(Struct, frozen=True, tag_field="type", omit_defaults=True, kw_only=True):
    """The engine leaves these fields alone; whoever keeps a log fills them in."""

    n: int = 0
    stand_in: bool = False
    person: int | None = None  # who sat in the event's seat
    name: str | None = None  # and their name at the time


class Participant(Struct, frozen=True):
    """Who sat in a seat. Like an event's number, it comes from whoever keeps a log."""

    person: int
    name: str
    bot: str | None
    face: int | None


class Dealt(Numbered, frozen=True, tag="dealt"):
    round: int
    dealer: int
    top: Card | None
    players: tuple[Participant, ...] = ()


class Drew(Numbered, frozen=True, tag="drew"):
    seat: int


class Took(Numbered, frozen=True, tag="took"):
    """Where several cards were taken, `cards` has them all, top first, and `card` is the deepest."""

    seat: int
    card: Card
    cards: Cards = ()


class Melded(Numbered, frozen=True, tag="melded"):
    seat: int
    meld: int
    melds: tuple[Cards, ...]


class LaidOff(Numbered, frozen=True, tag="laid_off"):
    seat: int
    meld: int
    card: Card


class Swapped(Numbered, frozen=True, tag="swapped"):
    seat: int
    meld: int
    card: Card


class Returned(Numbered, frozen=True, tag="returned"):
    seat: int
    meld: int
    card: Card


class Undid(Numbered, frozen=True, tag="undid"):
    seat: int
    gained: Cards
    lost: Cards


class Discarded(Numbered, frozen=True, tag="discarded"):
    seat: int
    card: Card


class Knocked(Numbered, frozen=True, tag="knocked"):
    seat: int
    card: Card


class Passed(Numbered, frozen=True, tag="passed"):
    seat: int


class Claimed(Numbered, frozen=True, tag="claimed"):
    seat: int
    card: Card


class ClaimWon(Numbered, frozen=True, tag="claim_won"):
    """The seat also gets the top card of the stock, which nobody else sees."""

    seat: int
    card: Card


class ClaimLapsed(Numbered, frozen=True, tag="claim_lapsed"):
    seat: int
    card: Card


class Rebuilt(Numbered, frozen=True, tag="rebuilt"):
    stock: int


class RoundOver(Numbered, frozen=True, tag="round_over"):
    round: int
    result: Result
    scores: tuple[int, ...]
    champion: int | None
    players: tuple[Participant, ...] = ()
    places: tuple[int, ...] = ()
    rules: dict[str, Any] | None = None  # as they are written; from whoever keeps a log


Event = (
    Dealt
    | Drew
    | Took
    | Melded
    | LaidOff
    | Swapped
    | Returned
    | Undid
    | Discarded
    | Knocked
    | Passed
    | Claimed
    | ClaimWon
    | ClaimLapsed
    | Rebuilt
    | RoundOver
)
