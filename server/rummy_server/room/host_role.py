"""Who is the host. The role passes by the host's word, when they leave for good, or when they have long been gone."""

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.room.draft import Draft
from rummy_server.room.state import Room, Takeover

GONE_AFTER_DAYS = 90
_GONE_AFTER = GONE_AFTER_DAYS * 24 * 60 * 60 * 1000


def require_host(room: Room, id: int) -> None:
    """For what shared controls do not include."""
    if id != room.host:
        raise Refusal(Error.NOT_HOST, "Only the host can do that.")


def pass_on(draft: Draft, id: int) -> None:
    person = draft.person(id)
    if not person.member or person.has_left:
        raise Refusal(Error.BAD_SEAT, "Only someone who plays here can be the host.")
    _appoint(draft, id)
    draft.notice("host", id)


def bequeath(draft: Draft) -> None:
    """The host has gone for good. A member follows, if possible one who has finished a match here and is present."""
    room = draft.room
    members = [member for member in room.members if not member.has_left and member.id != room.host]
    if members:
        pass_on(draft, min(members, key=lambda member: (not member.finished, member.connection is None)).id)
    else:
        _appoint(draft, None)


def heirs(room: Room, now: int) -> list[int]:
    """Who may take the role of a host who has long not been seen: the members who have finished the most matches."""
    if not 0 < room.host_seen <= now - _GONE_AFTER:
        return []
    host = room.person(room.host)
    if host is None or host.connection:
        return []
    members = [member for member in room.members if member.finished and not member.has_left and member is not host]
    most = max((member.finished for member in members), default=0)
    return [member.id for member in members if member.finished == most]


def take(draft: Draft, id: int) -> None:
    room = draft.room
    if room.host is None or id not in heirs(room, draft.now):
        message = f"Only the member with the most matches can, after {GONE_AFTER_DAYS} days without the host."
        raise Refusal(Error.NOT_HOST, message)
    _appoint(draft, id)
    draft.notice("took_host", id)
    draft.set(takeover=Takeover(draft.events[-1].n, draft.person(room.host).name))


def _appoint(draft: Draft, id: int | None) -> None:
    draft.set(host=id, host_timed_out=False, host_seen=draft.now, takeover=None)
