"""The ways into a room: joining, coming back, watching, asking for a seat, and using a code."""

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol import requests, text
from rummy_server.protocol.errors import Error
from rummy_server.room import connections, identity, links, lobby, people, seating, tokens
from rummy_server.room.draft import Caller, Draft
from rummy_server.room.state import Ask, Person, Room, hashed

_HOUR = 60 * 60 * 1000
_NIGHT = 8 * _HOUR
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
    known = here if here and here.member else tokens.member_using(draft.room, device)
    origin = None if known is None else known.came_as if known is here else known.origin_of(device)
    if known and not known.has_left:
        draft.update(known.id, sits_out=False)
        _enter(draft, known.id, connection, tokens.new(draft, known.id, origin))
        return
    _require_welcome(draft.room, device)
    room = draft.room
    if None not in room.seats and not (room.title and room.between_matches):
        why = "Every seat is taken." if room.status == "lobby" else "The game has begun."
        raise Refusal(Error.ROOM_FULL, f"{why} You can watch, and ask the host for a seat.")
    person = known or here
    id = person.id if person else people.add(draft)
    if known is None:
        # Not by the name: a namesake may be someone else.
        claimed = identity.member_meant(room, request.person if isinstance(request, requests.Join) else None)
        draft.update(id, devices=_listed(device))
        if claimed:
            draft.update(id, claims_to_be=claimed, only_namesake=False)
    token = tokens.new(draft, id, origin)  # first, since a member without one has left, and holds no name
    people.make_member(draft, id, name, request.face)
    _enter(draft, id, connection, token)
    draft.notice("joined", id)


def resume(draft: Draft, connection: str, request: requests.Resume) -> None:
    token = hashed(request.token)
    person = draft.room.person_with(token)
    if person is None:
        why = next((former.why for former in draft.room.former if token in former.tokens), "unknown")
        raise Refusal(Error.BAD_TOKEN, _TOKEN_ENDED[why], {"why": why})
    identity.merge_by_secret(draft, _device(request.device), person.id, token)
    _enter(draft, person.id, connection, request.token)


def claim(draft: Draft, connection: str, request: requests.Claim) -> None:
    here = draft.room.person_at(connection)
    if here and here.member:  # an earlier try has worked
        id, token = here.id, tokens.new(draft, here.id, here.came_as)
    else:
        device = _device(request.device)
        id, token = links.redeem(draft, request.code, device)
        identity.merge_by_secret(draft, device, id, hashed(token))
    _enter(draft, id, connection, token)


def watch(draft: Draft, connection: str, request: requests.Watch) -> None:
    name = None if request.name is None else text.name(request.name)
    device = _device(request.device)
    here = draft.room.person_at(connection)
    if here and here.member:
        raise Refusal(Error.ALREADY_IN_ROOM, "You have a place in this room already.")
    if here is None:
        _require_welcome(draft.room, device)
    id = here.id if here else connections.add_watcher(draft)
    draft.update(id, connection=connection, devices=_listed(device), name="", ask=None, claims_to_be=None)
    if name:
        people.rename(draft, id, name)
    draft.caller = Caller(connection, None, id)
    draft.reply |= {"room": draft.room.code, "person": id, "name": draft.person(id).name or None}


def ask_seat(draft: Draft, caller: Caller, me: Person, request: requests.AskSeat) -> None:
    if draft.room.seat_of(me.id) is not None:
        raise Refusal(Error.ALREADY_IN_ROOM, "You have a seat already.")
    if me.next_seat is not None:
        raise Refusal(Error.ALREADY_IN_ROOM, "You get a seat at the next deal.")
    name = "" if request.name is None else text.name(request.name)
    if me.member:
        # A person keeps only so many tokens, and a new one could end one that is in their personal link.
        draft.reply["token"] = caller.plain_token
    else:
        device = _device(request.device) or next(iter(me.devices), None)
        _require_welcome(draft.room, device)
        for earlier in draft.room.watchers:
            if device in earlier.devices and earlier.ask:
                connections.end_ask(draft, earlier.id)
        claimed = identity.member_meant(draft.room, request.person, name)
        draft.update(me.id, devices=_listed(device), tokens=(), claims_to_be=claimed)
        draft.update(me.id, only_namesake=claimed != request.person)
        if name:
            people.rename(draft, me.id, name)
        token = tokens.new(draft, me.id, me.came_as)
        draft.caller = Caller(caller.connection, hashed(token), me.id, token)
    ask = Ask(draft.room.version + 1, name)
    draft.update(me.id, ask=ask, sits_out=False)
    draft.reply["ask"] = ask.number
    if None in draft.room.seats:
        _offer_seat(draft, me.id)


def _enter(draft: Draft, id: int, connection: str, plain_token: str) -> None:
    token = hashed(plain_token)
    if draft.person(id).member and _is_new_evening(draft):
        lobby.reopen(draft)
    connections.connect(draft, id, connection, draft.person(id).origin_of(token))
    _offer_seat(draft, id)
    person = draft.person(id)
    draft.caller = Caller(connection, token, id, plain_token)
    draft.reply |= {"room": draft.room.code, "seat": draft.room.seat_with(token), "person": id, "name": person.name}
    draft.reply |= {"seen": person.seen, "ask": person.ask and person.ask.number}


def _offer_seat(draft: Draft, id: int) -> None:
    room, person = draft.room, draft.person(id)
    if not person.member or person.sits_out or person.next_seat is not None or room.seat_of(id) is not None:
        return
    if room.title:
        seating.seat_those_present(draft)
    elif None in room.seats:
        seating.sit(draft, id, room.seats.index(None))
    elif id == room.host and (number := seating.free_seat(draft)) is not None:
        seating.give(draft, id, number, by=id)


def _is_new_evening(draft: Draft) -> bool:
    """Whether a named table still shows a match that everyone left long ago, or that of an earlier evening."""
    room = draft.room
    if not room.title or room.options.slow or room.status != "match_over":
        return False
    all_have_left = not any(member.connection for member in room.members) and draft.now - room.last_left > _HOUR
    # A server that was stopped or asleep has seen nobody leave.
    return all_have_left or 0 < room.match_ended < draft.now - _NIGHT


def _require_welcome(room: Room, device: bytes | None) -> None:
    member = tokens.member_using(room, device)
    if member and not member.has_left:
        return
    if any(device in former.devices for former in people.removed(room)):
        raise Refusal(Error.REMOVED, _TOKEN_ENDED["removed"])
    if room.options.closed:
        raise Refusal(Error.ROOM_CLOSED, "The host has closed this room to newcomers.")


def _device(secret: str | None) -> bytes | None:
    return hashed(secret) if secret else None


def _listed(device: bytes | None) -> tuple[bytes, ...]:
    return (device,) if device else ()
