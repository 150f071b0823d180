"""The ways into a room: joining, coming back, watching, asking for a seat, and moving to another device."""

from rummy_engine.refusal import Refusal
from rummy_server.protocol import requests, text
from rummy_server.protocol.errors import Error
from rummy_server.room import connections, host_role, lobby, membership, people, seating
from rummy_server.room.draft import Caller, Draft
from rummy_server.room.state import Ask, Person, Room, hashed

MOVE_SECONDS = 300
_MOVE_CODE_LENGTH = 8
_NEW_EVENING_AFTER = 60 * 60 * 1000
_TOKEN_ENDED = {
    "removed": "You have been removed from this room.",
    "declined": "Your request for a seat was declined.",
    "moved": "Your seat has been moved to another device.",
    "given_away": "Your seat has been given to someone else. The host can give it back to you.",
    "unknown": "That seat is no longer yours. The host can give it back to you.",
}


def join(draft: Draft, connection: str, request: requests.Join | requests.Create) -> None:
    name, device = text.name(request.name), _device(request.device)
    here = draft.room.person_at(connection)
    # A member at this connection is an earlier try, whose outcome the caller never learned.
    known = here if here and here.member else people.member_with(draft.room, device)
    if known and not people.has_left(known):
        draft.update(known.id, sits_out=False)
        _enter(draft, known.id, connection, people.new_token(draft, known.id))
        return
    _require_welcome(draft.room, device)
    room = draft.room
    if None not in room.seats and not (room.title and room.between_matches):
        why = "Every seat is taken." if room.status == "lobby" else "The game has begun."
        raise Refusal(Error.ROOM_FULL, f"{why} You can watch, and ask the host for a seat.")
    person = known or here
    id = person.id if person else people.add(draft)
    token = people.new_token(draft, id)  # first, since a member without one has left, and holds no name
    people.make_member(draft, id, name, request.face)
    draft.update(id, device=device)
    _enter(draft, id, connection, token)
    draft.notice("joined", id)


def resume(draft: Draft, connection: str, token: bytes) -> None:
    host_role.reclaim(draft, token)
    membership.shut_out_vouched(draft, token)
    person = draft.room.person_with(token)
    if person is None:
        why = next((former.why for former in draft.room.former if token in former.tokens), "unknown")
        raise Refusal(Error.BAD_TOKEN, _TOKEN_ENDED[why], {"why": why})
    _enter(draft, person.id, connection, token)


def offer_move(draft: Draft, id: int) -> None:
    code = text.code_from(draft.world.random(16), _MOVE_CODE_LENGTH)
    draft.update(id, move_code=hashed(code), move_until=draft.now + MOVE_SECONDS * 1000)
    draft.reply |= {"code": code, "seconds": MOVE_SECONDS}


def claim(draft: Draft, connection: str, request: requests.Claim) -> None:
    person = draft.room.person_at(connection)
    if not (person and person.member):  # else an earlier try has worked
        person = _offering(draft, hashed(text.plain_code(request.code)))
        people.end_tokens(draft, person.id, "moved")
        draft.update(person.id, device=_device(request.device))
        draft.notice("moved", person.id)
    _enter(draft, person.id, connection, people.new_token(draft, person.id))


def watch(draft: Draft, connection: str, request: requests.Watch) -> None:
    name = None if request.name is None else text.name(request.name)
    device = _device(request.device)
    here = draft.room.person_at(connection)
    if here and here.member:
        raise Refusal(Error.ALREADY_IN_ROOM, "You have a place in this room already.")
    if here is None:
        _require_welcome(draft.room, device)
    id = here.id if here else connections.add_watcher(draft)
    draft.update(id, connection=connection, device=device, name="", ask=None)
    if name:
        people.rename(draft, id, name)
    draft.caller = Caller(connection, None, id)
    draft.reply |= {"room": draft.room.code, "person": id, "name": draft.person(id).name or None}


def ask_seat(draft: Draft, me: Person, request: requests.AskSeat) -> None:
    if draft.room.seat_of(me.id) is not None:
        raise Refusal(Error.ALREADY_IN_ROOM, "You have a seat already.")
    name = "" if request.name is None else text.name(request.name)
    if not me.member:
        device = _device(request.device) or me.device
        _require_welcome(draft.room, device)
        for earlier in draft.room.watchers:
            if device and earlier.device == device and earlier.ask:
                connections.end_ask(draft, earlier.id)
        draft.update(me.id, device=device, tokens=())
        if name:
            people.rename(draft, me.id, name)
    claimed = draft.room.person(request.person)
    ask = Ask(draft.room.version + 1, name, claimed.id if claimed else None)
    draft.update(me.id, ask=ask, sits_out=False)
    assert me.connection
    draft.caller = Caller(me.connection, people.new_token(draft, me.id), me.id)
    draft.reply["ask"] = ask.number


def _enter(draft: Draft, id: int, connection: str, token: bytes) -> None:
    if draft.person(id).member and _is_new_evening(draft):
        lobby.reopen(draft)
    connections.connect(draft, id, connection)
    if id == draft.room.host and host_role.retake_seat(draft):
        draft.notice("back", id)
    _offer_seat(draft, id)
    person = draft.person(id)
    draft.caller = Caller(connection, token, id)
    draft.reply |= {"room": draft.room.code, "seat": draft.room.seat_of(id), "person": id, "name": person.name}
    draft.reply |= {"seen": person.seen, "ask": person.ask and person.ask.number}


def _offer_seat(draft: Draft, id: int) -> None:
    room, person = draft.room, draft.person(id)
    if not person.member or person.sits_out or room.seat_of(id) is not None:
        return
    if room.title:
        seating.seat_those_present(draft)
    elif (id == room.host or None in room.seats) and (number := seating.free_seat(draft)) is not None:
        seating.sit(draft, id, number)


def _is_new_evening(draft: Draft) -> bool:
    """Whether a named table still shows a match that everyone left long ago."""
    room = draft.room
    if not room.title or room.options.slow or room.status != "match_over":
        return False
    return not any(member.connection for member in room.members) and draft.now - room.last_left > _NEW_EVENING_AFTER


def _require_welcome(room: Room, device: bytes | None) -> None:
    member = people.member_with(room, device)
    if member and not people.has_left(member):
        return
    if device and any(former.device == device for former in people.removed(room)):
        raise Refusal(Error.REMOVED, _TOKEN_ENDED["removed"])
    if room.options.closed:
        raise Refusal(Error.ROOM_CLOSED, "The host has closed this room to newcomers.")


def _offering(draft: Draft, code: bytes) -> Person:
    for member in draft.room.members:
        if member.move_code == code and draft.now <= member.move_until:
            return member
    raise Refusal(Error.BAD_CODE, "That code is wrong, used or too old. Get a new one on the other device.")


def _device(secret: str | None) -> bytes | None:
    return hashed(secret) if secret else None
