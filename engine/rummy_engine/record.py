"""A match's record, built by playing each round again from its secret and its actions. See docs/records.md."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from rummy_engine.actions import Action, LayDown, LayOff
from rummy_engine.cards import Card, Cards
from rummy_engine.match import Applied, Match, apply, next_round, start
from rummy_engine.melds import Meld, fits
from rummy_engine.round import Result, Round
from rummy_engine.rules import Rules
from rummy_engine.shuffle import hash_of, seed_of
from rummy_engine.switches import write_rules
from rummy_engine.turn import surplus
from rummy_engine.view import Pile, table_view

FORMAT = "rummy-table-record"
VERSION = 1
LARGEST_FILE = 32 * 2**20


class Player(Struct, frozen=True):
    name: str
    bot: str | None


class Inputs(Struct, frozen=True):
    """All that went into one deal."""

    secret: bytes
    contributions: tuple[str | None, ...]
    seats: tuple[Player, ...]


class Script(Struct, frozen=True):
    """All that it takes to play one round again."""

    inputs: Inputs
    actions: Sequence[Action]


class Deal(Struct, frozen=True):
    hands: tuple[Cards, ...]
    discard: Card
    stock: Cards


class Step(Struct, frozen=True):
    seat: int
    action: Action
    gained: Cards
    lost: Cards
    stock: int
    discard: Pile
    melds: tuple[Meld, ...] | None
    rebuilt: Cards | None


class RoundRecord(Struct, frozen=True):
    round: int
    dealer: int
    seats: tuple[Player, ...]
    hash: str
    secret: str
    contributions: tuple[str | None, ...]
    deal: Deal
    steps: tuple[Step, ...]
    result: Result
    scores: tuple[int, ...]


class Record(Struct, frozen=True):
    format: str
    version: int
    rules: dict[str, Any]
    names: tuple[str, ...]
    rounds: tuple[RoundRecord, ...]
    champion: int | None


def dealt(rules: Rules, previous: Match | None, inputs: Inputs) -> Applied:
    """The round that these inputs deal: a match's first, or the one after `previous`."""
    seed = seed_of(inputs.secret, inputs.contributions)
    return start(rules, len(inputs.seats), seed) if previous is None else next_round(previous, seed)


def step(before: Match, action: Action) -> tuple[Match, Step]:
    old = before.round
    after, _ = apply(before, old.turn, action)
    new = after.round
    return after, Step(
        old.turn,
        _as_understood(action, old, new),
        gained=surplus(new.hands[old.turn], old.hand),
        lost=surplus(old.hand, new.hands[old.turn]),
        stock=len(new.stock),
        discard=table_view(after).discard,
        melds=None if new.melds == old.melds else new.melds,
        rebuilt=new.stock if new.rebuilds > old.rebuilds else None,
    )


def _as_understood(action: Action, old: Round, new: Round) -> Action:
    """The one way in which a record writes this move, so that no other spelling passes for it."""
    if isinstance(action, LayDown):
        return LayDown(tuple(meld.cards for meld in new.melds[len(old.melds) :]))
    if isinstance(action, LayOff):
        ends = fits(old.melds[action.meld], old.rules).lay_offs[action.card]
        return action if action.end in ends else LayOff(action.meld, action.card, ends[0])
    return action


def deal_of(match: Match) -> Deal:
    return Deal(match.round.hands, match.round.discard[0], match.round.stock)


def replayed(rules: Rules, scripts: Sequence[Script]) -> Iterator[tuple[Match, RoundRecord, Match]]:
    """Each finished round: the match as dealt, the round's record, and the match at its end."""
    match = None
    for script in scripts:
        inputs = script.inputs
        match = first = dealt(rules, match, inputs)[0]
        steps = []
        for action in script.actions:
            match, made = step(match, action)
            steps.append(made)
        if match.round.result is None:
            return
        recorded = RoundRecord(
            round=match.number,
            dealer=match.round.dealer,
            seats=inputs.seats,
            hash=hash_of(inputs.secret),
            secret=inputs.secret.hex(),
            contributions=inputs.contributions,
            deal=deal_of(first),
            steps=tuple(steps),
            result=match.round.result,
            scores=match.scores,
        )
        yield first, recorded, match


def record(rules: Rules, scripts: Sequence[Script]) -> Record:
    """The record of the finished rounds. A last script whose round is still under way is left out whole."""
    played = list(replayed(rules, scripts))
    names = tuple(player.name for player in scripts[-1].inputs.seats) if scripts else ()
    champion = played[-1][2].champion if played else None
    return Record(FORMAT, VERSION, write_rules(rules), names, tuple(each[1] for each in played), champion)
