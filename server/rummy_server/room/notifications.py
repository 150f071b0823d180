"""Who has asked to be told of their turn, and when that is due. A subscription itself lies in the room's archive."""

import hashlib

import msgspec

from rummy_server.protocol.requests import Subscribe
from rummy_server.room.draft import Draft
from rummy_server.room.state import Person, Room

MOST_DEVICES = 3


def field_for(person: int, endpoint: str) -> str:
    return f"push/{person}/{hashlib.sha256(endpoint.encode()).hexdigest()[:12]}"


def subscribe(draft: Draft, me: Person, request: Subscribe) -> None:
    field = field_for(me.id, request.endpoint)
    earlier = [each for each in me.subscriptions if each != field]
    draft.update(me.id, subscriptions=(*earlier, field)[-MOST_DEVICES:])
    draft.archive[field] = msgspec.msgpack.encode(msgspec.structs.replace(request, id=""))


def unsubscribe(draft: Draft, me: Person, field: str) -> None:
    draft.update(me.id, subscriptions=tuple(each for each in me.subscriptions if each != field))


def follow(draft: Draft, before: Room) -> None:
    """Once in a turn, as soon as its player is away. Being part of the commit, it is decided by one node alone."""
    room = draft.room
    awaited = room.on_turn
    away = awaited and awaited.subscriptions and not awaited.connection and not room.bot_on_turn
    if away and room.notified_step != room.turn_step:
        draft.set(notified_step=room.turn_step)
        draft.notify = awaited
    if not draft.move:
        draft.archive |= dict.fromkeys(_fields(before) - _fields(room))


def _fields(room: Room) -> set[str]:
    return {field for person in room.everyone for field in person.subscriptions}
