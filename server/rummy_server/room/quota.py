"""How a room's size is shared out, so that talk and comings and goings never crowd out play or the host's controls."""

import msgspec

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol import requests
from rummy_server.protocol.errors import Error
from rummy_server.room import ending, lobby, seating
from rummy_server.room.draft import Draft, World
from rummy_server.room.log import Entry
from rummy_server.room.state import Person, Room

# Talk is counted by itself. Watchers fall silent first.
_TALK = 0.1
_WATCHERS_TALK = 0.05
_AROUND_TALK = 100  # bytes of an entry besides the name and the words

# The rest is refused in this order as the log grows.
_COMINGS_AND_GOINGS = 0.4
_PLAY = 0.8
_CONTROLS = 0.85

# A member is never refused, so coming and going is counted apart from play, up to a size that only a flood reaches.
_QUIET_ENTRY = 17 + len(msgspec.msgpack.encode(Entry(())))  # bytes, with the commit's id and the format's number
FLOOD_BYTES = 4 * 2**20

_ALWAYS = (requests.Say, requests.React, requests.Leave, requests.TakeHost)
_WAYS_OUT = (requests.EndMatch, requests.Rematch, requests.DeleteRoom)


def require_space(world: World, room: Room, request: requests.RoomChange, who: Person) -> None:
    """`room` is as the request found it."""
    used = room.log_bytes - room.talk_bytes
    if used <= world.most_bytes * _COMINGS_AND_GOINGS or _is_never_refused(room, request, who):
        return
    if used - room.quiet_entries * _QUIET_ENTRY >= world.most_bytes * _share(request):
        message = "This match has grown too long to store. The host can end it and start a new one."
        raise Refusal(Error.RATE_LIMITED, message, {"why": "match_too_long"})


def spend_on_talk(draft: Draft, speaker: Person, words: str) -> None:
    if draft.room.talk_bytes > draft.world.most_bytes * (_TALK if speaker.member else _WATCHERS_TALK):
        raise Refusal(Error.RATE_LIMITED, "The chat is full until the next match.", {"why": "chat_full"})
    draft.set(talk_bytes=draft.room.talk_bytes + len(f"{speaker.name}{words}".encode()) + _AROUND_TALK)


def bound_log(draft: Draft) -> None:
    """No record is read from a lobby's log, so it starts afresh long before anything would be refused."""
    room = draft.room
    if room.match is None and room.log_bytes > draft.world.most_bytes * _WATCHERS_TALK:
        draft.restart_log()
    elif room.log_bytes > draft.world.most_bytes + FLOOD_BYTES:
        ending.overflow(draft)
        lobby.reopen(draft)
        seating.follow(draft)
    elif not (draft.events or draft.move):
        draft.set(quiet_entries=room.quiet_entries + 1)


def _is_never_refused(room: Room, request: requests.RoomChange, who: Person) -> bool:
    if isinstance(request, requests.Entrance):
        known = room.person(who.id)
        return known is not None and known.member and not known.has_left
    return isinstance(request, _ALWAYS) or (isinstance(request, _WAYS_OUT) and room.is_in_charge(who))


def _share(request: requests.RoomChange) -> float:
    if isinstance(request, requests.Control):
        return _CONTROLS
    return _PLAY if isinstance(request, requests.FromSeat) else 0
