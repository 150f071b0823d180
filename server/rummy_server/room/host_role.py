"""Who is the host. Others can give an absent host's place away, but the host's own tokens always win it back."""

from msgspec.structs import replace

from rummy_engine.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.room import people, seating
from rummy_server.room.draft import Draft
from rummy_server.room.state import Deposed, Person, Room

# So long after taking an absent host's place, nobody can do what that host could not undo.
PROBATION = 14 * 24 * 60 * 60 * 1000
_MOST_DEPOSED = 4


def require_host(room: Room, id: int) -> None:
    """For what shared controls do not include."""
    if id != room.host:
        raise Refusal(Error.NOT_HOST, "Only the host can do that.")


def require_settled_host(draft: Draft, id: int) -> None:
    require_host(draft.room, id)
    if any(draft.now < deposed.at + PROBATION for deposed in draft.room.deposed):
        message = "The host's place was given to you less than 14 days ago, and the former host may still return."
        raise Refusal(Error.NOT_HOST, message, {"why": "probation"})


def pass_on(draft: Draft, id: int) -> None:
    person = draft.person(id)
    if not person.member or people.has_left(person):
        raise Refusal(Error.BAD_SEAT, "Only someone who plays here can be the host.")
    draft.set(host=id, host_timed_out=False)
    draft.notice("host", id)


def bequeath(draft: Draft) -> None:
    """The host has gone for good. A member follows: if possible one who is there, and of those one who has a seat."""
    heirs = [member for member in draft.room.members if not people.has_left(member)]
    if heirs:
        pass_on(draft, min(heirs, key=lambda heir: heir.connection is None).id)
    else:
        draft.set(host=None, host_timed_out=False)


def depose(draft: Draft, successor: int) -> None:
    """To be called while the host is still as they were."""
    room = draft.room
    assert room.host is not None
    host = draft.person(room.host)
    host = replace(host, lost_seat=_seat_in_match(room) or host.lost_seat)
    # The earliest are kept, so that no run of such changes pushes the rightful host out.
    deposed = (*room.deposed[: _MOST_DEPOSED - 1], Deposed(host, successor, draft.now))
    draft.set(deposed=deposed, host=successor, host_timed_out=False)


def lend_seat(draft: Draft) -> None:
    """The host keeps the role, but someone else is about to get their seat."""
    assert draft.room.host is not None
    draft.update(draft.room.host, lost_seat=_seat_in_match(draft.room))


def retake_seat(draft: Draft) -> bool:
    """Gives the host back the seat that others took from them in this match, whoever has it by now."""
    room = draft.room
    host = room.person(room.host)
    if not (host and host.lost_seat):
        return False
    match, number = host.lost_seat
    draft.update(host.id, lost_seat=None)
    if match != room.matches or room.between_matches or room.seat_of(host.id) is not None:
        return False
    seating.sit(draft, host.id, number)
    return True


def reclaim(draft: Draft, token: bytes) -> None:
    """If this is a deposed host's token, gives them back their name, seat and role."""
    room = draft.room
    place = next((n for n, deposed in enumerate(room.deposed) if token in deposed.host.tokens), None)
    if place is None:
        return
    host, successor = room.deposed[place].host, room.deposed[place].successor
    undone = [each for each in people.removed(room) if each.person == host.id]
    former = tuple(each for each in room.former if token not in each.tokens and each not in undone)
    draft.set(host=host.id, deposed=room.deposed[:place], former=former)
    if room.person(host.id) is None:
        draft.set(others=(*room.others, Person(host.id, host.name)))
    elif draft.person(host.id).tokens != host.tokens:
        people.end_tokens(draft, host.id, "given_away")
    draft.update(host.id, tokens=host.tokens, device=host.device, connection=None, lost_seat=host.lost_seat)
    people.make_member(draft, host.id, host.name, host.face)
    retake_seat(draft)
    number = draft.room.seat_of(successor)
    if number is not None and draft.room.seat_of(host.id) is None:
        seating.sit(draft, host.id, number)
    pass_on(draft, host.id)


def _seat_in_match(room: Room) -> tuple[int, int] | None:
    number = room.seat_of(room.host)
    return None if number is None or room.between_matches else (room.matches, number)
