"""The `view` message, in parts: the room's setting, its moment and the table, which all share, and one person's own."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from rummy_engine.core.shuffle import hash_of
from rummy_engine.games import game_of
from rummy_engine.switches import write_rules
from rummy_engine.view import HandView, SeatView, TableView, hand_view, seat_views, table_view
from rummy_server.protocol.requests import Level
from rummy_server.room import deadlines, host_role, identity, membership, people
from rummy_server.room.awaiting import Need, waiting_for
from rummy_server.room.log import RoomEvent
from rummy_server.room.state import Person, Room

_written_rules = lru_cache(maxsize=256)(write_rules)
_read_by_setting = attrgetter(
    *("title", "rules", "options", "host", "host_timed_out", "others", "former"),
    *("played_together", "matches", "lineups", "inputs", "next_secret", "takeover"),
)
_UNDEALT = SeatView(cards=0, opened=False, laid=False, score=0)


class Me(Struct, gc=False):
    me: int | None


class _Seat(Struct, gc=False):
    person: int
    name: str
    face: int | None
    bot: Level | None
    connected: bool
    stand_in: bool
    ready: bool
    cards: int
    opened: bool
    laid: bool
    score: int


class _Moment(Struct, gc=False):
    version: int
    shared_in: int | None
    heirs: list[int]
    seats: list[_Seat | None]
    asks: list[dict[str, object]]
    host_awaited: Need | None
    countdown: dict[str, object] | None
    step: int
    events: Sequence[RoomEvent]
    last_event: int


def fields_after_setting(room: Room) -> int:
    parts = (_Moment, Me, HandView, TableView) if room.match else (_Moment, Me, HandView)
    return sum(len(part.__struct_fields__) for part in parts)


def setting_key(room: Room) -> tuple[object, ...]:
    """While this is equal, so is `setting`, and every caller is the same person in the same place."""
    return (
        [seat and (seat.id, seat.connection, seat.tokens, seat.claims_to_be, seat.finished) for seat in room.seats],
        _read_by_setting(room),
        room.status,
    )


def setting(room: Room) -> dict[str, object]:
    """What a move hardly ever changes."""
    match, inputs, status, shared = room.match, room.inputs, room.status, room.shared_controls
    # The lobby shows the rules as the host set them.
    rules = room.rules_in_force if match else room.rules
    game = game_of(rules)
    revealed = None
    if inputs and status != "playing":
        revealed = {"secret": inputs.secret.hex(), "contributions": inputs.contributions}
    return {
        "type": "view",
        "room": room.code,
        "title": room.title,
        "daily": room.daily,
        "kept_days": deadlines.kept_for(room) // deadlines.DAY,
        "status": status,
        "game": game.name,
        "wins": game.wins,
        "rules": _written_rules(rules),
        "host": room.seat_of(room.host),
        "host_person": room.host,
        "shared_controls": shared,
        "in_charge": [member.id for member in room.members if member.connection and room.is_in_charge(member)],
        "sharers": [member.id for member in room.members if not member.has_left and room.may_share(member)],
        "takeover": room.takeover,
        "doubles": _doubles(room),
        "settings": room.options,
        "players": room.players_of(match.number) if match and status != "playing" else None,
        "others": [_other(person) for person in room.others if not person.has_left],
        "watchers": sum(bool(person.connection) for person in room.others if not person.has_left),
        "removed": [{"person": each.person, "name": each.name or None} for each in people.removed(room)],
        "hash": hash_of(inputs.secret) if inputs else None,
        "next_hash": None if status == "playing" else hash_of(room.next_secret),
        "shuffle": revealed,
        "match": room.matches,
    }


def moment(room: Room, events: Sequence[RoomEvent], now: int) -> tuple[object, ...]:
    """The rest of what all see."""
    match, clocks = room.match, room.clocks
    counts = seat_views(match) if match else (_UNDEALT,) * len(room.seats)
    part = _Moment(
        version=room.version,
        shared_in=_seconds(clocks.host, now) if clocks.host else None,
        heirs=host_role.heirs(room, now),
        seats=_seats(room, counts),
        asks=_asks(room) if room.others else [],
        host_awaited=_need(room) if room.others or room.between_matches else None,
        countdown=_countdown(room, now) if clocks.deal or clocks.stand_in or clocks.turn else None,
        step=room.step,
        events=events,
        last_event=room.last_event,
    )
    return (part, table_view(match)) if match else (part,)


def hand(room: Room, seat: int | None) -> HandView:
    return HandView(seat) if room.match is None or seat is None else hand_view(room.match, seat)


def _seats(room: Room, counts: Sequence[SeatView]) -> list[_Seat | None]:
    return [
        None
        if seat is None
        else _Seat(
            seat.id,
            seat.name,
            seat.face,
            seat.bot,
            seat.bot is not None or seat.connection is not None,
            seat.stand_in,
            seat.ready,
            count.cards,
            count.opened,
            count.laid,
            count.score,
        )
        for seat, count in zip(room.seats, counts, strict=True)
    ]


def _other(person: Person) -> dict[str, object]:
    return {
        "person": person.id,
        "name": person.name or None,
        "face": person.face,
        "member": person.member,
        "connected": bool(person.connection),
        "next_seat": person.next_seat,
    }


def _doubles(room: Room) -> list[dict[str, int]]:
    claims = [(member, identity.claimed_by(room, member)) for member in room.members if not member.has_left]
    return [{"person": member.id, "into": claimed.id} for member, claimed in claims if claimed]


def _asks(room: Room) -> list[dict[str, object]]:
    asks: list[dict[str, object]] = []
    for person in room.others:
        if person.ask:
            returning = membership.returning_as(room, person)
            asks.append(
                {
                    "ask": person.ask.number,
                    "name": person.ask.name or person.name,
                    "person": person.id,
                    "granted": person.next_seat is not None,
                    "connected": bool(person.connection),
                    "returns": returning and room.seat_of(returning.id),
                    "returns_person": returning and returning.id,
                }
            )
    return asks


def _need(room: Room) -> Need | None:
    wait = waiting_for(room)
    return wait.need if wait else None


def _countdown(room: Room, now: int) -> dict[str, object] | None:
    clocks, late = room.clocks, room.on_turn
    if clocks.deal:
        return {"kind": "deal", "seconds": _seconds(clocks.deal, now), "seat": None}
    if not (late and (clocks.stand_in or clocks.turn)):
        return None
    # For someone who is away, either clock brings a stand-in.
    kind = "stand_in" if clocks.stand_in else "turn"
    at = min(filter(None, (clocks.stand_in, clocks.turn)))
    return {"kind": kind, "seconds": _seconds(at, now), "seat": room.seat_of(late.id)}


def _seconds(at: int, now: int) -> int:
    return max(0, math.ceil((at - now) / 1000))
