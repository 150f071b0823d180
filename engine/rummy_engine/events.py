"""The events of a match, around those of its game, and a result as everyone gets it."""

from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import asdict

from rummy_engine.core.cards import Card
from rummy_engine.core.moves import Numbered
from rummy_engine.core.result import Result
from rummy_engine.games import GAMES, union, widened


class _BothNames(Result, frozen=True):
    penalties: tuple[int, ...]  # the wire's other name for `gains`


if TYPE_CHECKING:
    PublicResult = _BothNames
else:
    PublicResult = widened("PublicResult", __name__, _BothNames, (game.result_type for game in GAMES.values()))


def published(result: Result) -> PublicResult:
    return PublicResult(**asdict(result), penalties=result.gains)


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


class RoundOver(Numbered, frozen=True, tag="round_over"):
    round: int
    result: PublicResult
    scores: tuple[int, ...]
    champion: int | None
    players: tuple[Participant, ...] = ()
    places: tuple[int, ...] = ()
    rules: dict[str, Any] | None = None  # as they are written; from whoever keeps a log


if TYPE_CHECKING:
    Event = Numbered
else:
    Event = union((Dealt, RoundOver, *(event for game in GAMES.values() for event in game.events)))
