"""The `view` message, in parts: the room and the table, which all share, and a seat's own."""

import math
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from rummy_engine.shuffle import hash_of
from rummy_engine.switches import Value, write_rules
from rummy_engine.view import HandView, SeatView, hand_view, seat_views, table_view
from rummy_server.protocol.requests import Level
from rummy_server.room.log import RoomEvent
from rummy_server.room.state import Options, Room, Seat, Status

OWN_FIELDS = len(HandView.__struct_fields__)

_written_rules = lru_cache(maxsize=256)(write_rules)
_UNDEALT = SeatView(cards=0, opened=False, laid=False, score=0)


class _Seat(Struct, gc=False):
    name: str
    bot: Level | None
    connected: bool
    stand_in: bool
    ready: bool
    cards: int
    opened: bool
    laid: bool
    score: int


class _Room(Struct, tag_field="type", tag="view", gc=False):
    room: str
    version: int
    status: Status
    rules: dict[str, Value]
    host: int | None
    shared_controls: bool
    settings: Options
    seats: list[_Seat | None]
    watchers: int
    asks: list[dict[str, object]]
    countdown: dict[str, object] | None
    hash: str | None
    next_hash: str | None
    shuffle: dict[str, object] | None
    match: int
    step: int
    events: Sequence[RoomEvent]
    last_event: int


def shared_parts(room: Room, events: Sequence[RoomEvent], now: int) -> tuple[object, ...]:
    match, inputs, status = room.match, room.inputs, room.status
    counts = seat_views(match) if match else (_UNDEALT,) * len(room.seats)
    revealed: dict[str, object] | None = None
    if inputs and status != "playing":
        revealed = {"secret": inputs.secret.hex(), "contributions": inputs.contributions}
    part = _Room(
        room=room.code,
        version=room.version,
        status=status,
        rules=_written_rules(room.rules),
        host=room.host,
        shared_controls=room.shared_controls,
        settings=room.options,
        seats=list(map(_seat, room.seats, counts)),
        watchers=len(room.watchers),
        asks=[{"ask": watcher.ask, "name": watcher.name} for watcher in room.watchers if watcher.ask],
        countdown=_countdown(room, now),
        hash=hash_of(inputs.secret) if inputs else None,
        next_hash=None if status == "playing" else hash_of(room.next_secret),
        shuffle=revealed,
        match=room.matches,
        step=room.step,
        events=events,
        last_event=room.last_event,
    )
    return (part, table_view(match)) if match else (part,)


def own_part(room: Room, seat: int | None) -> HandView:
    return HandView(seat) if room.match is None or seat is None else hand_view(room.match, seat)


def _seat(seat: Seat | None, count: SeatView) -> _Seat | None:
    if seat is None:
        return None
    connected = bool(seat.bot or seat.connection)
    return _Seat(
        seat.name, seat.bot, connected, seat.stand_in, seat.ready, count.cards, count.opened, count.laid, count.score
    )


def _countdown(room: Room, now: int) -> dict[str, object] | None:
    clocks = room.clocks
    if not (clocks.stand_in or clocks.turn or clocks.deal):
        return None
    at, kind = min((at, kind) for kind in ("stand_in", "turn", "deal") if (at := getattr(clocks, kind)))
    return {"kind": kind, "seconds": max(0, math.ceil((at - now) / 1000))}
