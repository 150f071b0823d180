"""Who belongs to a room: leaving, removing, and answering requests for a seat."""

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol import requests
from rummy_server.protocol.errors import Error
from rummy_server.room import connections, host_role, identity, people, seating, tokens
from rummy_server.room.draft import Draft
from rummy_server.room.log import Notice
from rummy_server.room.state import Person, Room

_NAMELESS = "Guest"


def leave(draft: Draft, me: Person) -> None:
    """A member of a named table gives up only their seat."""
    for_good = me.member and not draft.room.title
    if for_good or me.next_seat is not None or draft.room.seat_of(me.id) is not None:
        draft.notice("left", me.id)
    draft.update(me.id, ask=None, next_seat=None)
    seating.vacate(draft, me.id)
    assert me.connection
    connections.disconnect(draft, {me.connection})
    if for_good:
        tokens.drop(draft, me.id, me.came_as)
        if me.id == draft.room.host:
            host_role.bequeath(draft)


def remove(draft: Draft, by: int, person: Person) -> None:
    room = draft.room
    if person.id == by:
        raise Refusal(Error.BAD_SEAT, "That is your own seat: leave the room instead.")
    if person.bot:
        draft.require_status("lobby")
        seating.vacate(draft, person.id)
    elif person.id == room.host:
        if room.status != "lobby" or person.connection or room.seat_of(person.id) is None:
            raise Refusal(Error.BAD_SEAT, "The host cannot be removed. A bot can stand in for them.")
        seating.sit_out(draft, person.id)
    else:
        host_role.require_host(room, by)
        draft.notice("removed", person.id)
        seating.vacate(draft, person.id)
        tokens.end(draft, person.id, "removed")
        people.forget(draft, person.id)


def readmit(draft: Draft, id: int) -> None:
    """A member comes back as one who has left, so that their results are theirs again when they join."""
    removed = next((former for former in people.removed(draft.room) if former.person == id), None)
    if removed is None:
        raise Refusal(Error.NO_SUCH_PERSON, "That person is not among those who were removed.")
    draft.set(former=tuple(former for former in draft.room.former if former != removed))
    if removed.member:
        person = Person(id, removed.name, devices=removed.devices, vouched=removed.vouched, finished=removed.finished)
        draft.set(others=(*draft.room.others, person))
        people.make_member(draft, id, removed.name)


def decline(draft: Draft, ask: int) -> None:
    asker = _asker(draft, ask)
    draft.tell(Notice(what="declined", seat=None, name=None), asker)
    if not asker.member:
        tokens.end(draft, asker.id, "declined")
        draft.update(asker.id, devices=asker.devices, claims_to_be=None)
    draft.update(asker.id, next_seat=None)
    connections.end_ask(draft, asker.id)


def returning_as(room: Room, asker: Person) -> Person | None:
    """The absent member whom this asker says they are."""
    member = None if asker.member else identity.claimed_by(room, asker)
    return member if member and not member.connection else None


def admit(draft: Draft, by: int, request: requests.Admit) -> None:
    asker, holder = _asker(draft, request.ask), None
    if asker.next_seat is not None:
        return
    if request.seat is not None:
        draft.require_seat(request.seat)
        holder = draft.room.seats[request.seat]
    if request.same or (holder and holder.member):
        host_role.require_host(draft.room, by)
    if holder and holder.connection:
        raise Refusal(Error.SEAT_TAKEN, f"{holder.name} is still connected to that seat.")
    if member := _same_as(draft.room, asker, holder, request.same):
        _recognise(draft, by, asker, member, request.seat)
        return
    number = seating.free_seat(draft) if request.seat is None else request.seat
    if number is None:
        raise Refusal(Error.ROOM_FULL, "No seat is free, and no bot has one to give up.")
    _give_seat(draft, by, asker, asker.id if asker.member else _new_member(draft, asker), number)


def _asker(draft: Draft, ask: int) -> Person:
    for person in draft.room.others:
        if person.ask and person.ask.number == ask:
            return person
    raise Refusal(Error.NO_SUCH_ASK, "That person is no longer asking for a seat.")


def _same_as(room: Room, asker: Person, holder: Person | None, same: bool | None) -> Person | None:
    """The member whom the host takes the asker for. By default that is the seat's holder, if the name fits."""
    assert asker.ask
    claimed = returning_as(room, asker)
    if holder and holder.member:
        seems_same = holder == claimed if claimed else not asker.ask.name
        return holder if not asker.member and (seems_same if same is None else same) else None
    if same and claimed is None:
        raise Refusal(Error.NO_SUCH_PERSON, "Nobody of that name is away.")
    return claimed if same else None


def _recognise(draft: Draft, by: int, asker: Person, member: Person, number: int | None) -> None:
    """With the same word the member gets a seat, if they have none and there is one."""
    identity.recognise(draft, asker, member)
    if draft.room.seat_of(member.id) is not None:
        if draft.room.status == "playing" and not draft.room.options.slow:
            seating.stand_in(draft, member.id)
    elif member.next_seat is None:
        number = seating.free_seat(draft) if number is None else number
        if number is not None:
            _give_seat(draft, by, asker, member.id, number)


def _give_seat(draft: Draft, by: int, asker: Person, id: int, number: int) -> None:
    draft.update(id, ask=asker.ask)
    seating.give(draft, id, number, by)


def _new_member(draft: Draft, asker: Person) -> int:
    assert asker.ask
    id, name = asker.id, asker.ask.name or asker.name
    earlier = tokens.member_using(draft.room, next(iter(asker.devices), None))
    if earlier and earlier.has_left:
        id, name = earlier.id, name or earlier.name
        identity.rejoin(draft, asker, earlier)
    elif earlier:
        draft.update(id, devices=())  # the browser stays that member's
    claimed = identity.claimed_by(draft.room, asker)
    people.make_member(draft, id, name or (claimed.name if claimed else _NAMELESS))
    return id
