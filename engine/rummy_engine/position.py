"""A position: a moment of a match written out by hand, for the referee, the solver and tests."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, convert
from msgspec.structs import replace

from rummy_engine.actions import Action, tidy
from rummy_engine.cards import Cards, parse_card, parse_cards, pretty, without
from rummy_engine.match import Match, apply
from rummy_engine.melds import read
from rummy_engine.refusal import Refusal
from rummy_engine.round import Round
from rummy_engine.rules import ROMME
from rummy_engine.switches import read_rules

Written = str | list[str]
_Count = Annotated[int, Meta(ge=0)]


class Position(Struct, frozen=True):
    """Piles are top first, and the cards that are not named lie under the pile `rest`."""

    hands: list[Written]
    rules: Any = ROMME.preset
    melds: list[Written] = []
    opened: list[int] = []
    laid: list[int] | None = None
    stock: Written = ""
    discard: Written = ""
    rest: Literal["stock", "discard"] = "stock"
    turn: int = 0
    phase: Literal["draw", "play"] = "play"
    scores: list[_Count] | None = None
    rebuilds: _Count = 0
    actions: list[Action] = []
    name: Any = None


def read_position(written: object) -> Position:
    """A position from its JSON, with the cards of its actions as people type them; else a ValueError."""
    if isinstance(written, dict) and isinstance(written.get("actions"), list):
        written = written | {"actions": [_with_melds_split(action) for action in written["actions"]]}
    position = convert(written, Position, strict=False)
    return replace(position, actions=[tidy(action) for action in position.actions])


def judged(match: Match, actions: Iterable[Action]) -> tuple[Match, list[Refusal | None]]:
    """The match after these actions, each made by the seat then on turn, and why each was refused, if it was."""
    verdicts: list[Refusal | None] = []
    for action in actions:
        try:
            match, _ = apply(match, match.round.turn, action)
            verdicts.append(None)
        except Refusal as refusal:
            verdicts.append(refusal)
    return match, verdicts


def set_up(position: Position) -> Match:
    """The match at this position, before its actions; a ValueError names what is wrong with it."""
    seats = range(len(position.hands))
    try:
        rules = read_rules(position.rules, len(seats))
        melds = tuple(read(_cards(meld), rules) for meld in position.melds)
    except Refusal as refusal:
        raise ValueError(f"{refusal.code}: {refusal.message}") from None
    laid = position.opened if position.laid is None else position.laid
    for field, listed in (("turn", [position.turn]), ("opened", position.opened), ("laid", laid)):
        if strangers := [seat for seat in listed if seat not in seats]:
            raise ValueError(f"{field} names seat {strangers[0]}, but the seats are 0 to {seats[-1]}")
    scores = [0] * len(seats) if position.scores is None else position.scores
    if len(scores) != len(seats):
        raise ValueError(f"there are {len(seats)} hands but {len(scores)} scores")

    hands, stock, discard = tuple(map(_cards, position.hands)), _cards(position.stock), _cards(position.discard)
    named = [card for cards in (*hands, stock, discard, *(meld.cards for meld in melds)) for card in cards]
    for card in Counter(named) - Counter(rules.pack):
        raise ValueError(f"{pretty(card)} is named {named.count(card)}×, but the pack has {rules.pack.count(card)}")
    rest = without(rules.pack, named)
    round = Round(
        rules,
        seed=bytes(32),
        dealer=(position.turn - 1) % len(seats),
        hands=hands,
        stock=stock + rest if position.rest == "stock" else stock,
        discard=discard + rest if position.rest == "discard" else discard,
        melds=melds,
        opened=tuple(seat in position.opened for seat in seats),
        laid=tuple(seat in laid for seat in seats),
        turn=position.turn,
        phase=position.phase,
        rebuilds=position.rebuilds,
    )
    return Match(round, 1, tuple(scores))


def _with_melds_split(action: object) -> object:
    if not (isinstance(action, dict) and isinstance(action.get("melds"), list)):
        return action
    return action | {"melds": [parse_cards(meld) if isinstance(meld, str) else meld for meld in action["melds"]]}


def _cards(written: Written) -> Cards:
    return parse_cards(written) if isinstance(written, str) else tuple(map(parse_card, written))
