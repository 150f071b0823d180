"""Who belongs to a room: leaving, removing, answering requests for a seat, and joining two entries of one person."""

from rummy_engine.refusal import Refusal
from rummy_server.protocol import requests
from rummy_server.protocol.errors import Error
from rummy_server.protocol.lookalikes import look_alike
from rummy_server.room import connections, host_role, people, seating
from rummy_server.room.draft import Draft
from rummy_server.room.log import Notice
from rummy_server.room.state import Person, Room


def leave(draft: Draft, me: Person) -> None:
    """A member of a named table gives up only their seat."""
    draft.update(me.id, ask=None)
    if me.member:
        draft.notice("left", me.id)
        seating.vacate(draft, me.id)
    assert me.connection
    connections.disconnect(draft, {me.connection})
    if me.member and not draft.room.title:
        draft.update(me.id, tokens=(), move_code=None, subscriptions=())
        if me.id == draft.room.host:
            host_role.bequeath(draft)


def remove(draft: Draft, by: int, person: Person) -> None:
    room = draft.room
    if person.id == by:
        raise Refusal(Error.BAD_SEAT, "That is your own seat: leave the room instead.")
    if person.id == room.host and (room.status != "lobby" or person.connection):
        raise Refusal(Error.BAD_SEAT, "The host cannot be removed. A bot can stand in for them.")
    if person.bot:
        draft.require_status("lobby")
        seating.vacate(draft, person.id)
    elif person.id == room.host or (person.member and room.title and by != room.host):
        # Shared controls can free such a seat, but cost nobody the role or the table.
        if room.seat_of(person.id) is None:
            host_role.require_host(room, by)
        seating.sit_out(draft, person.id)
    else:
        draft.notice("removed", person.id)
        seating.vacate(draft, person.id)
        people.end_tokens(draft, person.id, "removed")
        people.forget(draft, person.id)


def readmit(draft: Draft, id: int) -> None:
    """A member comes back as one who has left, so that their results are theirs again when they join."""
    removed = next((former for former in people.removed(draft.room) if former.person == id), None)
    if removed is None:
        raise Refusal(Error.NO_SUCH_PERSON, "That person is not among those who were removed.")
    draft.set(former=tuple(former for former in draft.room.former if former != removed))
    if removed.member:
        draft.set(others=(*draft.room.others, Person(id, removed.name, device=removed.device)))
        people.make_member(draft, id, removed.name)


def decline(draft: Draft, ask: int) -> None:
    asker = _asker(draft, ask)
    draft.tell(Notice(what="declined", seat=None, name=None), asker)
    if not asker.member:
        people.end_tokens(draft, asker.id, "declined")
        draft.update(asker.id, device=asker.device)
    connections.end_ask(draft, asker.id)


def returning_as(room: Room, asker: Person) -> Person | None:
    """The absent member whom this asker says they are."""
    if asker.member or asker.ask is None:
        return None
    for member in room.members:
        named = member.id == asker.ask.claims_to_be or look_alike(member.name, asker.ask.name)
        if named and not member.connection and not people.has_left(member):
            return member
    return None


def admit(draft: Draft, by: int, request: requests.Admit) -> None:
    asker = _asker(draft, request.ask)
    assert asker.ask
    claimed = returning_as(draft.room, asker)
    if request.seat is None and request.same:
        if claimed is None:
            raise Refusal(Error.NO_SUCH_PERSON, "Nobody of that name is away.")
        _give_back(draft, by, asker, claimed)
        return
    number = seating.free_seat(draft) if request.seat is None else request.seat
    if number is None:
        raise Refusal(Error.ROOM_FULL, "No seat is free, and no bot has one to give up.")
    draft.require_seat(number)
    holder = draft.room.seats[number]
    if holder and holder.connection:
        raise Refusal(Error.SEAT_TAKEN, f"{holder.name} is still connected to that seat.")
    if holder and holder.member and not asker.member:
        seems_same = holder == claimed if claimed else not asker.ask.name
        if request.same or (request.same is None and seems_same):
            _give_back(draft, by, asker, holder)
            return
    _seat_asker(draft, asker, number)


def merge(draft: Draft, id: int, into: int) -> None:
    """The first entry ends. The second keeps its name, and gains the first's tokens, seat and results."""
    double, person = draft.person(id), draft.person(into)
    if id == into or not (double.member and person.member):
        raise Refusal(Error.BAD_SEAT, "Choose two different members.")
    draft.require_status("lobby", "match_over")
    if double.connection and person.connection:
        raise Refusal(Error.SEAT_TAKEN, "Both are here at once. One of them has to close the page first.")
    draft.notice("merged", into)
    number = draft.room.seat_of(id)
    if number is not None and draft.room.seat_of(into) is None:
        seating.sit(draft, into, number)
    seating.vacate(draft, id)
    people.forget(draft, id)
    if double.tokens:
        people.add_tokens(draft, into, double.tokens)
        people.rename(draft, into, person.name)  # which another may have taken, if this entry had left
    if double.connection:
        draft.update(into, device=double.device)
        connections.connect(draft, into, double.connection)
    if draft.room.host == id:
        draft.set(host=into)
    draft.merged = (id, into)


def _asker(draft: Draft, ask: int) -> Person:
    for person in draft.room.others:
        if person.ask and person.ask.number == ask:
            return person
    raise Refusal(Error.NO_SUCH_ASK, "That person is no longer asking for a seat.")


def _give_back(draft: Draft, by: int, asker: Person, member: Person) -> None:
    """The asker is this member, on a new device. At a named table only the host's word ends the old tokens."""
    room = draft.room
    if member.id == room.host:
        host_role.depose(draft, member.id)
    if member.id == room.host or by == room.host or not room.title:
        people.end_tokens(draft, member.id, "given_away")
        draft.update(member.id, own_tokens=())
        _become(draft, asker, member.id)
    else:
        _become(draft, asker, member.id)
        draft.update(member.id, own_tokens=member.own_tokens or member.tokens, device=member.device)
    draft.notice("admitted", member.id)


def shut_out_vouched(draft: Draft, token: bytes) -> None:
    """A member who still has a token of their own did not need vouching for, so nobody else keeps their seat."""
    for member in draft.room.members:
        if token in member.own_tokens:
            draft.update(member.id, tokens=tuple(each for each in member.tokens if each not in member.own_tokens))
            people.end_tokens(draft, member.id, "given_away")
            draft.update(member.id, tokens=member.own_tokens, own_tokens=(), device=member.device)


def _become(draft: Draft, asker: Person, id: int) -> None:
    people.forget(draft, asker.id)
    people.add_tokens(draft, id, asker.tokens)
    draft.update(id, device=asker.device, sits_out=False)
    if asker.connection:
        connections.connect(draft, id, asker.connection)


def _seat_asker(draft: Draft, asker: Person, number: int) -> None:
    """Someone who left, and asks from the same browser, is the person who they were."""
    assert asker.ask
    id, name = asker.id, asker.ask.name or asker.name
    earlier = people.member_with(draft.room, asker.device)
    if not asker.member and earlier and people.has_left(earlier):
        id, name = earlier.id, name or earlier.name
        _become(draft, asker, id)
    holder = draft.room.seats[number]
    if holder and holder.member:
        _take_seat_from(draft, holder, successor=id)
    seating.stand_up(draft, number)
    if not asker.member:
        people.make_member(draft, id, name or f"#{id}")
    seating.sit(draft, id, number)
    draft.notice("admitted", id)


def _take_seat_from(draft: Draft, holder: Person, successor: int) -> None:
    """They lose their place in the room with it, unless the table has a name."""
    is_host = holder.id == draft.room.host
    if draft.room.title:
        if is_host:
            host_role.lend_seat(draft)
        return
    if is_host:
        host_role.depose(draft, successor)
    people.end_tokens(draft, holder.id, "given_away")
