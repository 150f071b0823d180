"""Who is connected. A watcher lasts as long as their connection, or as their request for a seat."""

from collections.abc import Container

from msgspec.structs import replace

from rummy_engine.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.room import people, seating
from rummy_server.room.draft import Caller, Draft
from rummy_server.room.state import Person, Room

ASK_KEPT_FOR = 5 * 60 * 1000


def connect(draft: Draft, id: int, connection: str) -> None:
    """The person is now at that connection, and whoever was watching from there is not."""
    other = draft.room.person_at(connection)
    if other and other.id != id:
        draft.update(other.id, ask=None)
        disconnect(draft, {connection})
    ask = draft.person(id).ask
    draft.update(id, connection=connection, ask=ask and replace(ask, until=0))
    seating.come_back(draft, id)


def disconnect(draft: Draft, connections: Container[str]) -> None:
    for person in draft.room.everyone:
        if person.connection not in connections:
            continue
        if person.member or person.ask:
            ask = person.ask and replace(person.ask, until=draft.now + ASK_KEPT_FOR)
            draft.update(person.id, connection=None, seen=draft.room.last_event, ask=ask)
        else:
            people.forget(draft, person.id)
        if person.member:
            draft.set(last_left=draft.now)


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
    connect(draft, id, caller.connection)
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
