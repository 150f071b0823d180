"""Two entries that are one person. Only the host's word joins them, or that person's own secret."""

from msgspec.structs import replace

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.protocol.lookalikes import look_alike
from rummy_server.room import connections, notifications, people, seating, tokens
from rummy_server.room.draft import Draft
from rummy_server.room.state import Lineup, Origin, Person, Room


def member_meant(room: Room, id: int | None, name: str = "") -> int | None:
    """Whom someone says that they are: the member with that id, or else an absent one with a name like that."""
    members = [member for member in room.members if not member.has_left]
    named = [member for member in members if member.id == id]
    alike = [member for member in members if not member.connection and look_alike(member.name, name)]
    return next((member.id for member in named + alike), None)


def claimed_by(room: Room, person: Person) -> Person | None:
    """The member whom this person says they are, if that member still belongs here."""
    member = room.person(person.claims_to_be)
    return member if member and member.member and not member.has_left else None


def recognise(draft: Draft, asker: Person, member: Person) -> None:
    """The host's word: this asker is that absent member, in a new browser."""
    _join(draft, asker, member.id, origin=asker.id)
    draft.notice("recognised", member.id)


def rejoin(draft: Draft, asker: Person, member: Person) -> None:
    """Someone who left, and asks from the same browser, is the person who they were."""
    _join(draft, asker, member.id, member.origin_of(asker.devices[0]))


def merge(draft: Draft, id: int, into: int) -> None:
    """The host's word: the first entry ends. The second keeps its name, and gains its tokens, seat and results."""
    double, person = draft.person(id), draft.person(into)
    if id == into or not (double.member and person.member):
        raise Refusal(Error.BAD_SEAT, "Choose two different members.")
    if _both_play(draft.room, id, into):
        raise Refusal(Error.WRONG_STATUS, "Both have a seat in this match. Join them when it is over.")
    if double.connection and person.connection:
        message = "Both are here at once. One of them has to close the page first."
        raise Refusal(Error.SEAT_TAKEN, message, {"why": "both_here"})
    if double.claims_to_be != into or double.only_namesake:
        # Nobody but the host has said so. Then neither side may look into the other's hand, or end the other's tokens.
        vouched = dict.fromkeys(person.tokens + person.devices, into) | person.vouched
        draft.update(into, vouched=vouched, came_as=person.came_as or into, dealt_to=person.dealt_to or into, move=None)
    _merge(draft, double, into, origin=id)


def merge_by_secret(draft: Draft, device: bytes | None, id: int, token: bytes) -> None:
    """A member's token has come to a browser that played as an entry of its own, and said that it was this member."""
    room = draft.room
    double = tokens.member_using(room, device)
    if double and double.claims_to_be == id and not _both_play(room, double.id, id):
        _merge(draft, replace(double, connection=None), id, draft.person(id).origin_of(token))


def _both_play(room: Room, one: int, other: int) -> bool:
    return not room.between_matches and None not in (room.seat_of(one), room.seat_of(other))


def _merge(draft: Draft, double: Person, into: int, origin: Origin) -> None:
    room, person = draft.room, draft.person(into)
    number = room.seat_of(double.id)
    if room.seat_of(into) is None and number is not None:
        seating.sit(draft, into, number)
        draft.update(into, dealt_to=double.dealt_to or origin, stand_in=double.stand_in, ready=double.ready)
        draft.update(into, contribution=double.contribution, last_act=double.last_act)
    elif room.seat_of(into) is None and person.next_seat is None:
        draft.update(into, next_seat=double.next_seat)
    seating.vacate(draft, double.id)
    _join(draft, double, into, origin)
    draft.update(into, finished=person.finished + double.finished)
    if person.has_left and double.tokens:
        people.rename(draft, into, person.name)  # which another may have taken
    if room.host == double.id:
        draft.set(host=into)
    # A result in which both have a place stays as it is.
    if not (room.between_matches and {double.id, into} <= room.last_players):
        draft.set(lineups=tuple(_with_id(lineup, double.id, into) for lineup in room.lineups))
    draft.notice("merged", into)
    draft.merged = (double.id, into)


def _join(draft: Draft, double: Person, into: int, origin: Origin) -> None:
    """`double` has no seat any more. Its own secrets get this origin, and the others keep theirs."""
    people.forget(draft, double.id)
    notifications.hand_on(draft, double, into)
    for token in double.tokens:
        tokens.add(draft, into, double.origin_of(token) or origin, [token], [])
    for device in double.devices:
        tokens.add(draft, into, double.origin_of(device) or origin, [], [device])
    for other in draft.room.everyone:
        if other.claims_to_be == double.id:
            draft.update(other.id, claims_to_be=None if other.id == into else into)
    if double.tokens and not draft.person(into).connection:
        draft.update(into, came_as=double.came_as or origin, sits_out=double.sits_out)
    if double.connection:
        connections.connect(draft, into, double.connection, double.came_as or origin)


def _with_id(lineup: Lineup, old: int, new: int) -> Lineup:
    players = tuple(replace(player, person=new) if player.person == old else player for player in lineup.players)
    return replace(lineup, players=players)
