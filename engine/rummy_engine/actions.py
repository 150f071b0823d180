"""What a player can do, in any game. Each game says which of these it has."""

from typing import Literal, TypeGuard

from msgspec import Struct, field
from msgspec.structs import replace

from rummy_engine.cards import Card, Cards, parse_card
from rummy_engine.melds import End


class _Action(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Draw(_Action, frozen=True, tag="draw"):
    """`depth` is how many cards are taken from the top of a spread pile."""

    pile: Literal["stock", "discard"] = field(name="from")
    depth: int = 1


class LayDown(_Action, frozen=True, tag="meld"):
    """Puts one or more new melds on the table."""

    melds: tuple[Cards, ...]


class LayOff(_Action, frozen=True, tag="lay_off"):
    meld: int
    card: Card
    end: End | None = None


class Swap(_Action, frozen=True, tag="swap"):
    meld: int
    card: Card


class ReturnJoker(_Action, frozen=True, tag="return_joker"):
    pass


class Discard(_Action, frozen=True, tag="discard"):
    card: Card


class Undo(_Action, frozen=True, tag="undo"):
    pass


class Knock(_Action, frozen=True, tag="knock"):
    """Discards a card and shows the hand."""

    card: Card


class Pass(_Action, frozen=True, tag="pass"):
    pass


class Claim(_Action, frozen=True, tag="claim"):
    """Asks for the top discard out of turn."""

    card: Card


Action = Draw | LayDown | LayOff | Swap | ReturnJoker | Discard | Undo | Knock | Pass | Claim


def is_aside(action: Action) -> TypeGuard[Claim]:
    """Whether this is made out of turn. An aside never spoils what the seat on turn is about to do."""
    return isinstance(action, Claim)


def tidy(action: Action) -> Action:
    """The action with cards typed as `10h` given their proper names; a ValueError for what is no card."""
    match action:
        case LayDown():
            return LayDown(tuple(tuple(map(parse_card, cards)) for cards in action.melds))
        case LayOff() | Swap() | Discard() | Knock() | Claim():
            return replace(action, card=parse_card(action.card))
    return action
