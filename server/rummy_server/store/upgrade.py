"""Rooms of format 1, as they were released. The structs never change; they are read, and turned into today's.

What has kept its shape since then is read with today's types: its rules and its round were the core's, with no game.
"""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from rummy_engine import Action
from rummy_engine.core.round import Round
from rummy_engine.core.rules import Rules
from rummy_engine.games.romme.round import RommeResult, RommeRound
from rummy_engine.games.romme.rules import RommeRules
from rummy_engine.match import Match
from rummy_engine.record import Inputs
from rummy_server.room.log import Entry
from rummy_server.room.people import BOT_NAMES
from rummy_server.room.state import Ask, Clocks, Code, Lineup, Marks, Options, Person, Room

_Map = dict[str, Any]


class _Round(Round, frozen=True):
    result: Any = None


class _Match(Match, frozen=True):
    round: _Round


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
    rules: Rules
    options: Options
    seats: list[_Seat | None]
    next_secret: bytes
    host: int | None
    shared_controls: bool
    watchers: list[_Watcher]
    version: int
    last_event: int
    log_bytes: int
    marks: Marks
    clocks: Clocks
    matches: int
    match: _Match | None
    inputs: Inputs | None
    step: int
    turn_step: int
    timed_out: bool
    plan: tuple[Action, ...]


def room_from_1(data: bytes) -> Room:
    """Whoever is in seat n becomes person n + 1, and is taken to have played all of the match so far."""
    old = msgspec.msgpack.decode(data, type=_Room)
    seats = tuple(_seated(number, seat) if seat else None for number, seat in enumerate(old.seats))
    watchers = tuple(_watching(id, watcher) for id, watcher in enumerate(old.watchers, len(seats) + 1))
    taken = [seat for seat in seats if seat]
    match = _match(old.match) if old.match else None
    changed: _Map = {"rules": RommeRules(**asdict(old.rules)), "seats": seats, "match": match}
    same = {name: value for name, value in asdict(old).items() if name in Room.__struct_fields__}
    return replace(
        Room(**same | changed),
        others=watchers,
        last_person=len(seats) + len(watchers),
        host=None if old.host is None else old.host + 1,
        host_timed_out=old.shared_controls,
        played_together=bool(match and match.champion is not None and sum(seat.member for seat in taken) > 1),
        lineups=(Lineup(1, tuple(seat.participant for seat in taken)),) if match else (),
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
    face = {name: face for face, name in BOT_NAMES.items()}[old.name] if old.bot else number
    return Person(number + 1, face=face, member=not old.bot, tokens=(token,) if token else (), **fields)


def _watching(id: int, old: _Watcher) -> Person:
    name, tokens = old.name or "", (old.token,) if old.token else ()
    return Person(id, name, tokens=tokens, connection=old.connection, ask=Ask(old.ask, name) if old.ask else None)


def _match(old: _Match) -> Match:
    result = old.round.result and msgspec.convert(_result(old.round.result), RommeResult)
    changed: _Map = {"rules": RommeRules(**asdict(old.round.rules)), "result": result}
    return Match(RommeRound(**asdict(old.round) | changed), old.number, old.scores, old.sheet, old.champion)


def _result(old: _Map) -> _Map:
    return old | {"gains": old["penalties"]}
