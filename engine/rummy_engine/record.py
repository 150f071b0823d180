"""A match's record, built by playing each round again from its secret and its actions. See docs/records.md."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from rummy_engine.core.cards import Card, Cards, surplus
from rummy_engine.core.meld import Meld
from rummy_engine.core.rules import Rules
from rummy_engine.core.shuffle import hash_of, seed_of
from rummy_engine.events import PublicResult, published
from rummy_engine.games import Action, game_of
from rummy_engine.match import Applied, Match, apply, next_round, places, start
from rummy_engine.parts.game import Wins
from rummy_engine.switches import write_rules
from rummy_engine.view import Pile, table_view

FORMAT = "rummy-table-record"
VERSIONS = (1, 2)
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
    """All that it takes to play one round again. `seats` says who made each action; without them, the seat on turn."""

    inputs: Inputs
    actions: Sequence[Action]
    seats: Sequence[int] = ()

    def moves(self) -> Iterator[tuple[int | None, Action]]:
        return zip(self.seats or repeat(None), self.actions, strict=False)


class Deal(Struct, frozen=True):
    hands: tuple[Cards, ...]
    discard: Card | None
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


class Gain(Struct, frozen=True):
    seat: int
    gained: Cards


class StepV2(Step, frozen=True):
    turn: int
    phase: str
    claims: tuple[int, ...]
    public: Any
    others: tuple[Gain, ...]


class RoundRecord(Struct, frozen=True):
    round: int
    dealer: int
    seats: tuple[Player, ...]
    hash: str
    secret: str
    contributions: tuple[str | None, ...]
    deal: Deal
    steps: tuple[Step, ...]
    result: PublicResult
    scores: tuple[int, ...]
    places: tuple[int, ...]


class Record(Struct, frozen=True):
    format: str
    version: int
    rules: dict[str, Any]
    names: tuple[str, ...]
    rounds: tuple[RoundRecord, ...]
    champion: int | None


class RecordV2(Record, frozen=True):
    game: str
    wins: Wins


def dealt(rules: Rules, previous: Match | None, inputs: Inputs) -> Applied:
    """The round that these inputs deal: a match's first, or the one after `previous`."""
    seed = seed_of(inputs.secret, inputs.contributions)
    return start(rules, len(inputs.seats), seed) if previous is None else next_round(previous, seed)


def step(before: Match, action: Action, seat: int | None = None) -> tuple[Match, Step]:
    """The match after an action of this seat, or of the one on turn, and the step that records it."""
    old = before.round
    seat = old.turn if seat is None else seat
    after, _ = apply(before, seat, action)
    game, new, table = game_of(old.rules), after.round, table_view(after)
    made = Step(
        seat,
        game.as_understood(action, old, new),
        gained=surplus(new.hands[seat], old.hands[seat]),
        lost=surplus(old.hands[seat], new.hands[seat]),
        stock=table.stock,
        discard=table.discard,
        melds=None if new.melds == old.melds else new.melds,
        rebuilt=new.stock if new.rebuilds > old.rebuilds else None,
    )
    if game.record_version(old.rules) == 1:
        return after, made
    changed = [other for other, hand in enumerate(new.hands) if other != seat and hand != old.hands[other]]
    others = tuple(Gain(other, surplus(new.hands[other], old.hands[other])) for other in changed)
    return after, StepV2(
        **asdict(made), turn=table.turn, phase=table.phase, claims=table.claims, public=table.public, others=others
    )


def deal_of(match: Match) -> Deal:
    return Deal(match.round.hands, table_view(match).discard.top, match.round.stock)


def replayed(rules: Rules, scripts: Sequence[Script]) -> Iterator[tuple[Match, RoundRecord, Match]]:
    """Each finished round: the match as dealt, the round's record, and the match at its end."""
    match = None
    for script in scripts:
        inputs = script.inputs
        match = first = dealt(rules, match, inputs)[0]
        steps = []
        for seat, action in script.moves():
            match, made = step(match, action, seat)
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
            result=published(match.round.result),
            scores=match.scores,
            places=places(rules, match.scores),
        )
        yield first, recorded, match


def record(rules: Rules, scripts: Sequence[Script]) -> Record:
    """The record of the finished rounds. A last script whose round is still under way is left out whole."""
    played = list(replayed(rules, scripts))
    names = tuple(player.name for player in scripts[-1].inputs.seats) if scripts else ()
    champion = played[-1][2].champion if played else None
    game = game_of(rules)
    made = Record(
        FORMAT, game.record_version(rules), write_rules(rules), names, tuple(each[1] for each in played), champion
    )
    return made if made.version == 1 else RecordV2(**asdict(made), game=game.name, wins=game.wins)
