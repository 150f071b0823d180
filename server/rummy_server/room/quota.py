"""How a room's size is shared out, so that talk and comings and goings never crowd out play or the host's controls."""

from rummy_engine.refusal import Refusal
from rummy_server.protocol import requests
from rummy_server.protocol.errors import Error
from rummy_server.room.draft import Draft, World
from rummy_server.room.state import Person, Room

# Talk is counted by itself. Watchers fall silent first.
_TALK = 0.1
_WATCHERS_TALK = 0.05
_AROUND_TALK = 100  # bytes of an entry besides the name and the words

# The rest is refused in this order as the log grows.
_COMINGS_AND_GOINGS = 0.4
_PLAY = 0.8
_CONTROLS = 0.85
_RETURNS = 0.9
_HOSTS_RETURN = 2.0

_WAYS_OUT = (requests.EndMatch, requests.Rematch, requests.DeleteRoom)
_PLAYING = (requests.Act, requests.Ready, requests.Contribute, requests.Hint, requests.Wait, requests.Back)


def require_space(world: World, room: Room, request: requests.RoomChange, who: Person) -> None:
    used = room.log_bytes - room.talk_bytes
    if used <= world.most_bytes * _COMINGS_AND_GOINGS or used <= world.most_bytes * _share(room, request, who):
        return
    message = "This match has grown too long to store. The host can end it and start a new one."
    raise Refusal(Error.RATE_LIMITED, message, {"why": "match_too_long"})


def spend_on_talk(draft: Draft, speaker: Person, words: str) -> None:
    if draft.room.talk_bytes > draft.world.most_bytes * (_TALK if speaker.member else _WATCHERS_TALK):
        raise Refusal(Error.RATE_LIMITED, "The chat is full until the next match.", {"why": "chat_full"})
    draft.set(talk_bytes=draft.room.talk_bytes + len(f"{speaker.name}{words}".encode()) + _AROUND_TALK)


def trim_lobby(draft: Draft) -> None:
    """No record is read from a lobby's log, so it starts afresh long before anything would be refused."""
    room = draft.room
    if room.match is None and room.log_bytes > draft.world.most_bytes * _WATCHERS_TALK:
        draft.restart_log()


def _share(room: Room, request: requests.RoomChange, who: Person) -> float:
    if isinstance(request, requests.Say | requests.React | requests.Leave):
        return float("inf")
    if room.is_in_charge(who) and isinstance(request, _WAYS_OUT):
        return float("inf")
    if isinstance(request, requests.Resume):
        if not who.member:
            return 0
        return _HOSTS_RETURN if who.id == room.host else _RETURNS
    if isinstance(request, requests.Control):
        return _CONTROLS
    return _PLAY if isinstance(request, _PLAYING) else 0
