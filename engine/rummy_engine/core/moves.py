"""What all actions and all events have in common. The parts and the games define them."""

from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from rummy_engine.core.cards import Card, parse_card
from rummy_engine.core.refusal import Code, Refusal


class Move(Struct, frozen=True, tag_field="type", omit_defaults=True):
    """The base of every action. One that names cards has them in a field `card` or `melds`."""

    aside: ClassVar[bool] = False  # made out of turn, and never spoils what the seat on turn is about to do

    def told(self) -> str:
        """The action in words, for the commands."""
        return str(self.__struct_config__.tag).replace("_", " ").capitalize()

    def foreign_to(self, title: str) -> Refusal:
        """The answer of a game that does not have this action."""
        return Refusal(Code.NO_SUCH_ACTION, f"{title} has no action {self.__struct_config__.tag!r}.")


def tidy(action: Move) -> Move:
    """The action with cards typed as `10h` given their proper names; a ValueError for what is no card."""
    fields: dict[str, Any] = asdict(action)
    if "card" in fields:
        action = replace(action, card=parse_card(fields["card"]))
    if fields.get("melds"):
        action = replace(action, melds=tuple(tuple(map(parse_card, cards)) for cards in fields["melds"]))
    return action


class Numbered(Struct, frozen=True, tag_field="type", omit_defaults=True, kw_only=True):
    """The base of every event. Events are public: none names a card that somebody could not see.

    The engine leaves these fields alone; whoever keeps a log fills them in.
    """

    n: int = 0
    stand_in: bool = False
    person: int | None = None  # who sat in the event's seat
    name: str | None = None  # and their name at the time


class CardEvent(Numbered, frozen=True):
    seat: int
    card: Card
