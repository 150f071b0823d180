"""A position: a moment of a match written out by hand, for the referee, the solver and tests."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct, convert, to_builtins
from msgspec.structs import replace

from rummy_engine.core.cards import Cards, parse_card, parse_cards, pretty, without
from rummy_engine.core.meld import cards_of
from rummy_engine.core.moves import tidy
from rummy_engine.core.refusal import Refusal
from rummy_engine.games import DEFAULT_PRESET, GAMES, Action, game_of, widened
from rummy_engine.match import Match, apply
from rummy_engine.parts.actions import LayDown
from rummy_engine.parts.melds import read
from rummy_engine.switches import read_rules, write_rules

Written = str | list[str]
LARGEST_NUMBER = 1_000_000
_Count = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]
_Score = Annotated[int, Meta(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]


class _Shared(Struct, frozen=True):
    """Piles are top first, and the cards that are not named lie under the pile `rest`."""

    hands: list[Written]
    rules: Any = DEFAULT_PRESET
    melds: list[Written] = []
    opened: list[int] = []
    laid: list[int] | None = None
    stock: Written = ""
    discard: Written = ""
    rest: Literal["stock", "discard"] = "stock"
    turn: int = 0
    phase: str = "play"
    scores: list[_Score] | None = None
    rebuilds: _Count = 0
    actions: list[Action] = []
    name: Any = None
    round: Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)] = 1
    actors: list[int | None] = []  # the `seat` of each action, where it names one


if TYPE_CHECKING:
    Position = _Shared
else:
    Position = widened("Position", __name__, _Shared, (game.position_type for game in GAMES.values()))


class _Actor(Struct):
    seat: int | None = None


def read_position(written: object) -> Position:
    """A position from its JSON, with the cards of its actions as people type them; else a ValueError."""
    actions = []
    if isinstance(written, dict) and isinstance(written.get("actions"), list):
        actions = [_with_melds_split(action) for action in written["actions"]]
        written = written | {"actions": actions}
    position = convert(written, Position, strict=False)
    actors = convert(actions, list[_Actor], strict=False)
    return replace(position, actions=list(map(tidy, position.actions)), actors=[actor.seat for actor in actors])


def judged(
    match: Match, actions: Iterable[Action], actors: Sequence[int | None] = ()
) -> tuple[Match, list[Refusal | None]]:
    """The match after these actions, each by its actor or the seat then on turn, and the refusal of each, if any."""
    verdicts: list[Refusal | None] = []
    for action, actor in zip(actions, chain(actors, repeat(None)), strict=False):
        try:
            match, _ = apply(match, match.round.turn if actor is None else actor, action)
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
    game = game_of(rules)
    if melds and LayDown not in game.actions:
        raise ValueError(f"{game.title} has no melds on the table")
    if position.phase not in game.phases:
        raise ValueError(f"{game.title} has no phase {position.phase[:20]}: it has {', '.join(game.phases)}")
    actors = [actor for actor in position.actors if actor is not None]
    laid = position.opened if position.laid is None else position.laid
    for field, listed in (
        ("turn", [position.turn]),
        ("opened", position.opened),
        ("laid", laid),
        ("an action", actors),
    ):
        if strangers := [seat for seat in listed if seat not in seats]:
            raise ValueError(f"{field} names seat {strangers[0]}, but the seats are 0 to {seats[-1]}")
    scores = [0] * len(seats) if position.scores is None else position.scores
    if len(scores) != len(seats):
        raise ValueError(f"there are {len(seats)} hands but {len(scores)} scores")

    hands, stock, discard = tuple(map(_cards, position.hands)), _cards(position.stock), _cards(position.discard)
    named = [*chain(*hands), *stock, *discard, *cards_of(melds)]
    for card in Counter(named) - Counter(rules.pack):
        raise ValueError(f"{pretty(card)} is named {named.count(card)}×, but the pack has {rules.pack.count(card)}")
    rest = without(rules.pack, named)
    round = game.round_type(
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
    for name in Position.__struct_fields__[len(_Shared.__struct_fields__) :]:
        if getattr(position, name) and name not in game.written_out(round):
            raise ValueError(f"{name} has no meaning under these rules of {game.title}")
    return Match(game.staged(round, position), position.round, tuple(scores))


def written_out(match: Match, moves: Iterable[tuple[int, Action]]) -> dict[str, object]:
    """The JSON of a position at the start of a turn, with these actions of these seats."""
    round, seats = match.round, range(len(match.scores))
    return {
        "hands": [" ".join(hand) for hand in round.hands],
        "rules": write_rules(round.rules),
        "melds": [" ".join(meld.cards) for meld in round.melds],
        "opened": [seat for seat in seats if round.opened[seat]],
        "laid": [seat for seat in seats if round.laid[seat]],
        "stock": " ".join(round.stock),
        "discard": " ".join(round.discard),
        "turn": round.turn,
        "phase": round.phase,
        "scores": match.scores,
        "rebuilds": round.rebuilds,
        "round": match.number,
        **game_of(round.rules).written_out(round),
        "actions": [to_builtins(action, enc_hook=repr) | {"seat": seat} for seat, action in moves],
    }


def _with_melds_split(action: object) -> object:
    if not (isinstance(action, dict) and isinstance(action.get("melds"), list)):
        return action
    return action | {"melds": [parse_cards(meld) if isinstance(meld, str) else meld for meld in action["melds"]]}


def _cards(written: Written) -> Cards:
    return parse_cards(written) if isinstance(written, str) else tuple(map(parse_card, written))
