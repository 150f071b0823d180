"""Rooms of format 1, as they were released. These structs never change; they are read, and turned into today's."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from rummy_engine import Action
from rummy_engine.core.cards import Cards
from rummy_engine.core.meld import Meld
from rummy_engine.core.round import Before, Debt
from rummy_engine.games.romme.round import RommeResult, RommeRound
from rummy_engine.games.romme.rules import RommeRules
from rummy_engine.match import Line, Match
from rummy_engine.record import Inputs
from rummy_server.room.log import Entry
from rummy_server.room.people import BOT_NAMES
from rummy_server.room.state import Ask, Clocks, Code, Lineup, Marks, Options, Person, Room

_Map = dict[str, Any]


class _Rules(Struct, array_like=True):
    preset: str
    decks: int
    jokers: int
    hand_size: int | str
    opening: int
    lay_off_unopened: bool
    ace: str
    ace_penalty: int
    joker_penalty: int
    jokers_in_meld: str
    set_swap: str
    take_discard: str
    throw_back: bool
    discard_joker: bool
    final_discard: bool
    doubling: str
    whole_hand_opens: bool
    stock_rebuilds: int | None
    match_points: int | None
    match_rounds: int | None


class _Before(Struct, array_like=True):
    hand: Cards
    melds: list[_Map]
    debts: list[_Map]
    opened: bool


class _Round(Struct, array_like=True):
    rules: _Rules
    seed: bytes
    dealer: int
    hands: tuple[Cards, ...]
    stock: Cards
    discard: Cards
    melds: list[_Map]
    opened: tuple[bool, ...]
    laid: tuple[bool, ...]
    turn: int
    phase: str
    turns: int
    rebuilds: int
    idle_turns: int
    dry_turns: int
    drawn: str | None
    taken: str | None
    twins: int
    debts: list[_Map]
    undo: list[_Before]
    result: _Map | None


class _Match(Struct, array_like=True):
    round: _Round
    number: int
    scores: tuple[int, ...]
    sheet: list[tuple[Any, int | None, tuple[int, ...]]]
    champion: int | None


class _Seat(Struct, array_like=True):
    name: str
    bot: Any
    token: bytes | None
    connection: str | None
    stand_in: bool
    ready: bool
    contribution: str | None
    last_act: tuple[str, int] | None
    move_code: bytes | None
    move_until: int


class _Watcher(Struct, array_like=True):
    connection: str
    name: str | None
    ask: int | None
    token: bytes | None


class _Room(Struct, array_like=True):
    code: str
    rules: _Rules
    options: _Map
    seats: list[_Seat | None]
    next_secret: bytes
    host: int | None
    shared_controls: bool
    watchers: list[_Watcher]
    version: int
    last_event: int
    log_bytes: int
    marks: tuple[int, int, int]
    clocks: tuple[int, ...]
    matches: int
    match: _Match | None
    inputs: _Map | None
    step: int
    turn_step: int
    timed_out: bool
    plan: list[_Map]


def room_from_1(data: bytes) -> Room:
    """Whoever is in seat n becomes person n + 1, and is taken to have played all of the match so far."""
    old = msgspec.msgpack.decode(data, type=_Room)
    seats = tuple(_seated(number, seat) if seat else None for number, seat in enumerate(old.seats))
    watchers = tuple(_watching(id, watcher) for id, watcher in enumerate(old.watchers, len(seats) + 1))
    taken = [seat for seat in seats if seat]
    match = _match(old.match) if old.match else None
    return Room(
        code=old.code,
        rules=_rules(old.rules),
        options=Options(**old.options),
        seats=seats,
        next_secret=old.next_secret,
        others=watchers,
        last_person=len(seats) + len(watchers),
        host=None if old.host is None else old.host + 1,
        host_timed_out=old.shared_controls,
        played_together=bool(match and match.champion is not None and sum(seat.member for seat in taken) > 1),
        version=old.version,
        last_event=old.last_event,
        log_bytes=old.log_bytes,
        marks=Marks(*old.marks),
        clocks=Clocks(*old.clocks),
        matches=old.matches,
        match=match,
        lineups=(Lineup(1, tuple(seat.participant for seat in taken)),) if match else (),
        inputs=msgspec.convert(old.inputs, Inputs | None),
        step=old.step,
        turn_step=old.turn_step,
        timed_out=old.timed_out,
        plan=msgspec.convert(old.plan, tuple[Action, ...]),
    )


def entry_from_1(data: bytes) -> Entry:
    """Its events name no person, and its action no seat: that was always the one on turn."""
    events, *rest = msgspec.msgpack.decode(data)
    events = [event | {"result": _result(event["result"])} if "result" in event else event for event in events]
    return msgspec.convert([events, *rest], Entry)


def _seated(number: int, old: _Seat) -> Person:
    fields = asdict(old)
    token, code, until = fields.pop("token"), fields.pop("move_code"), fields.pop("move_until")
    fields["move"] = Code(code, until) if code else None
    face = next(face for face, name in BOT_NAMES.items() if name == old.name) if old.bot else number
    return Person(number + 1, face=face, member=not old.bot, tokens=(token,) if token else (), **fields)


def _watching(id: int, old: _Watcher) -> Person:
    name, tokens = old.name or "", (old.token,) if old.token else ()
    return Person(id, name, tokens=tokens, connection=old.connection, ask=Ask(old.ask, name) if old.ask else None)


def _rules(old: _Rules) -> RommeRules:
    return RommeRules(**asdict(old))


def _match(old: _Match) -> Match:
    return Match(_round(old.round), old.number, old.scores, tuple(Line(*line) for line in old.sheet), old.champion)


def _round(old: _Round) -> RommeRound:
    changed: _Map = {
        "rules": _rules(old.rules),
        "melds": _melds(old.melds),
        "debts": _debts(old.debts),
        "undo": tuple(Before(each.hand, _melds(each.melds), _debts(each.debts), each.opened) for each in old.undo),
        "result": old.result and msgspec.convert(_result(old.result), RommeResult),
    }
    return RommeRound(**asdict(old) | changed)


def _result(old: _Map) -> _Map:
    return old | {"gains": old["penalties"]}


def _melds(old: list[_Map]) -> tuple[Meld, ...]:
    return msgspec.convert(old, tuple[Meld, ...])


def _debts(old: list[_Map]) -> tuple[Debt, ...]:
    return msgspec.convert(old, tuple[Debt, ...])
