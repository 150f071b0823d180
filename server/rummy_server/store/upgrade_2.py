"""Rooms of format 2, as they were released. The structs never change; they are read, and turned into today's.

What has kept its shape since then, such as the match, is read with today's types.
"""

import zlib
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, fields, replace

from rummy_server.protocol.requests import FACES
from rummy_server.room.state import Ask, Code, Former, Loss, Person, Room

TOTALS = "totals/"
"""The field of the archive that says how many matches each member had finished."""


class _Ask(Struct, array_like=True):
    number: int
    name: str
    claims_to_be: int | None = None
    until: int = 0


class _Person(Struct, array_like=True):
    id: int
    name: str
    face: int | None = None
    bot: Any = None
    member: bool = False
    tokens: tuple[bytes, ...] = ()
    device: bytes | None = None
    seen: int | None = None
    connection: str | None = None
    last_act: tuple[str, int] | None = None
    stand_in: bool = False
    ready: bool = False
    contribution: str | None = None
    sits_out: bool = False
    ask: _Ask | None = None
    move_code: bytes | None = None
    move_until: int = 0
    subscriptions: tuple[str, ...] = ()
    lost_seat: tuple[int, int] | None = None
    own_tokens: tuple[bytes, ...] = ()  # if others had vouched for the rest


class _Former(Struct, array_like=True):
    why: Loss
    person: int
    name: str
    tokens: tuple[bytes, ...]
    device: bytes | None
    member: bool = False


class _Deposed(Struct, array_like=True):
    """A host as they were when others gave their place away."""

    host: _Person
    successor: int
    at: int


class _Room(Struct, array_like=True):
    code: Raw
    rules: Raw
    options: Raw
    seats: list[_Person | None]
    next_secret: Raw
    title: Raw
    others: list[_Person]
    last_person: Raw
    host: Raw
    host_timed_out: Raw
    deposed: list[_Deposed]
    former: list[_Former]
    last_left: Raw
    played_together: Raw
    version: Raw
    last_event: Raw
    log_bytes: Raw
    talk_bytes: Raw
    marks: Raw
    clocks: Raw
    matches: Raw
    match: Raw
    lineups: Raw
    inputs: Raw
    step: Raw
    turn_step: Raw
    timed_out: Raw
    plan: Raw
    archived: int
    notified_step: Raw


def room_from_2(data: bytes) -> Room:
    """Until `with_finished` has counted, every member of a table with a history is taken to have finished a match."""
    old = msgspec.msgpack.decode(data, type=_Room)
    types = {field.name: field.type for field in fields(Room)}
    same = {
        name: msgspec.msgpack.decode(value, type=types[name])
        for name, value in asdict(old).items()
        if isinstance(value, Raw) and name in types
    }
    finished = min(old.archived, 1)
    room = Room(
        **same,
        seats=tuple(_person(seat, finished) if seat else None for seat in old.seats),
        others=tuple(_person(other, finished) for other in old.others),
        former=tuple(map(_former, old.former)),
        archived=old.archived,
    )
    return _with_host_restored(room, _person(old.deposed[0].host, finished)) if old.deposed else room


def with_finished(room: Room, totals: bytes | None) -> Room:
    """Format 2 counted people's matches only in the archive."""
    try:
        _, people, *_ = msgspec.msgpack.decode(zlib.decompress((totals or b"")[1:]))[""]
        counts = {id: int(total[2]) for id, total in people.items()}
    except (zlib.error, msgspec.DecodeError, LookupError, TypeError, ValueError):
        return room  # the standings say that they are damaged, and the table must still open
    seats = tuple(seat and replace(seat, finished=counts.get(seat.id, 0)) for seat in room.seats)
    others = tuple(replace(other, finished=counts.get(other.id, 0)) for other in room.others)
    return replace(room, seats=seats, others=others)


def _person(old: _Person, finished: int) -> Person:
    """A browser that others had vouched for keeps working, as one that came by the host's word."""
    origin = old.id if old.own_tokens else None
    vouched = {token: old.id for token in old.tokens if old.own_tokens and token not in old.own_tokens}
    same = {name: value for name, value in asdict(old).items() if name in Person.__struct_fields__}
    return replace(
        Person(**same),
        tokens=tuple(dict.fromkeys(old.own_tokens + old.tokens)) if old.tokens else (),
        devices=(old.device,) if old.device and not (origin and old.own_tokens[0] not in old.tokens) else (),
        ask=Ask(old.ask.number, old.ask.name, old.ask.until) if old.ask else None,
        move=Code(old.move_code, old.move_until, origin) if old.move_code else None,
        came_as=origin,
        dealt_to=origin,
        finished=finished if old.member else 0,
        vouched=vouched,
        claims_to_be=old.ask.claims_to_be if old.ask and not old.member else None,
        only_namesake=old.ask is not None,  # how they said it was not kept
    )


def _former(old: _Former) -> Former:
    return Former(old.why, old.person, old.name, old.tokens, (old.device,) if old.device else (), old.member)


def _with_host_restored(room: Room, host: Person) -> Room:
    """Others had given the host's place away. The host has the role again, and their successor keeps the seat.

    A successor who had been let in as the host becomes an entry of its own that says so.
    """
    successor, present = room.last_person + 1, room.person(host.id)
    names = {person.name.casefold() for person in room.everyone}
    name = next(name for n in range(2, 99) if (name := f"{host.name[:21]} {n}").casefold() not in names)

    def moved_on(person: Person) -> Person:
        return replace(person, id=successor, name=name, claims_to_be=host.id) if person is present else person

    seats = tuple(seat and moved_on(seat) for seat in room.seats)
    others = [moved_on(other) for other in room.others if other.tokens or other is not present]
    faces = {person.face for person in (*seats, *others) if person}
    face = next(face for face in (host.face, *range(FACES)) if face not in faces)
    host = replace(host, face=face, connection=None, stand_in=False, ready=False, move=None, subscriptions=())
    former = tuple(each for each in room.former if each.person != host.id)
    return replace(room, seats=seats, others=(*others, host), former=former, host=host.id, last_person=successor)
