"""Who is connected. A watcher lasts as long as their connection, or as their request for a seat."""

from collections.abc import Container

from msgspec.structs import replace

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.room import people, seating
from rummy_server.room.draft import Caller, Draft
from rummy_server.room.state import Origin, Person, Room

ASK_KEPT_FOR = 5 * 60 * 1000
# Over days that is long enough for the host to be missed, and for the others to answer then.
SLOW_ASK_KEPT_FOR = 14 * 24 * 60 * 60 * 1000


def connect(draft: Draft, id: int, connection: str, origin: Origin) -> None:
    """The person is now at that connection, and whoever was watching from there is not."""
    room, person = draft.room, draft.person(id)
    without_hand = room.status == "playing" and room.seat_of(id) is not None and not person.may_see_hand(origin)
    if without_hand and person.connection not in (None, connection) and person.may_see_hand(person.came_as):
        message = "This round's cards are being played in another browser. You can come in here when the round is over."
        raise Refusal(Error.SEAT_TAKEN, message, {"why": "hand"})
    other = room.person_at(connection)
    if other and other.id != id:
        draft.update(other.id, ask=None)
        disconnect(draft, {connection})
    draft.update(id, connection=connection, came_as=origin, ask=person.ask and replace(person.ask, until=0))
    if id == room.host or not room.host_seen:
        draft.set(host_seen=draft.now)
    if not without_hand:
        seating.come_back(draft, id)
    seating.keep_seat(draft, id)


def disconnect(draft: Draft, connections: Container[str]) -> None:
    for person in draft.room.everyone:
        if person.connection not in connections:
            continue
        if person.member or person.ask:
            kept_for = SLOW_ASK_KEPT_FOR if draft.room.options.slow else ASK_KEPT_FOR
            ask = person.ask and replace(person.ask, until=draft.now + kept_for)
            draft.update(person.id, connection=None, seen=draft.room.last_event, ask=ask)
        else:
            people.forget(draft, person.id)
        if person.member:
            draft.set(last_left=draft.now)
        if person.id == draft.room.host:
            draft.set(host_seen=draft.now)


def reconnect(draft: Draft, caller: Caller) -> Person:
    """Who the caller is. A node that was taken for dead, and was not, gets its people back this way."""
    person = caller.person_in(draft.room)
    if person and person.connection == caller.connection:
        return person
    if person and person.connection:
        raise Refusal(Error.NOT_SEATED, "Your seat is now played from another window.")
    if person is None and has_lost_place(draft.room, caller):
        raise Refusal(Error.NOT_SEATED, "You no longer have a place in this room.")
    id = person.id if person else add_watcher(draft)
    connect(draft, id, caller.connection, draft.person(id).origin_of(caller.token))
    return draft.person(id)


def has_lost_place(room: Room, caller: Caller) -> bool:
    """For a caller whom the room does not list: whether that is on purpose."""
    ended = [former for former in room.former if former.why != "declined"]
    return any(former.person == caller.person or caller.token in former.tokens for former in ended)


def add_watcher(draft: Draft) -> int:
    if len(draft.room.watchers) >= draft.world.most_watchers:
        raise Refusal(Error.RATE_LIMITED, f"At most {draft.world.most_watchers} people can watch one room.")
    return people.add(draft)


def end_ask(draft: Draft, id: int) -> None:
    draft.update(id, ask=None)
    person = draft.person(id)
    if not (person.member or person.connection):
        people.forget(draft, id)


def end_lapsed_asks(draft: Draft) -> None:
    for person in draft.room.others:
        if person.ask and 0 < person.ask.until <= draft.now:
            end_ask(draft, person.id)
