"""Rooms and log entries as bytes: the commit's id, one byte of format number, then msgpack.

The log of a finished match is folded into one entry that has only events, and whose msgpack is compressed.
"""

import random
import zlib
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

import msgspec
from msgspec.structs import replace

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.room.log import Entry, RoomEvent, events_in
from rummy_server.room.retelling import without_plain_moves
from rummy_server.room.state import Room
from rummy_server.store import upgrade, upgrade_2
from rummy_server.store.backend import ID_BYTES, Damaged

FORMAT = 3

_LAST_EVENTS = 30  # stay whole, for a node that is a few commits behind
_ZLIB = b"x"  # its first byte, with which no entry's msgpack begins
# What is damaged can still be msgpack, and then fails somewhere in the upgrade of an older format.
_UNREADABLE = (msgspec.DecodeError, zlib.error, ValueError, TypeError, LookupError)

_encode = msgspec.msgpack.Encoder().encode
_ROOM_READERS: dict[int, Callable[[bytes], Room]] = {
    1: upgrade.room_from_1,
    2: upgrade_2.room_from_2,
    3: msgspec.msgpack.Decoder(Room).decode,
}
_ENTRIES = msgspec.msgpack.Decoder(Entry)


def new_commit_id(version: int) -> bytes:
    """The random half tells apart two states that have one version, as after a failover or a restore."""
    return b"%08x%b" % (version, random.getrandbits(64).to_bytes(8))


def pack(commit: bytes, value: Room | Entry) -> bytes:
    return b"%b%c%b" % (commit, FORMAT, _encode(value))


def unpack_room(data: bytes) -> Room:
    body = data[ID_BYTES + 1 :]
    try:
        return _ROOM_READERS[format_of(data)](body)
    except _UNREADABLE as error:
        raise Damaged(str(error)) from None


def unpack_entries(log: Iterable[bytes]) -> list[Entry]:
    try:
        return [_unpack_entry(data) for data in log]
    except _UNREADABLE as error:
        raise Damaged(f"its log: {error}") from None


def fold(last: bytes, entries: Sequence[Entry]) -> bytes:
    """One entry in the place of these, under the id of the last, with the events that the record cannot give back."""
    events = events_in(entries)
    kept = [*without_plain_moves(events[:-_LAST_EVENTS]), *events[-_LAST_EVENTS:]]
    return b"%b%c%b" % (last[:ID_BYTES], FORMAT, _compressed(kept))


def _compressed(events: Sequence[RoomEvent]) -> bytes:
    """With the numbers as differences, which are small and often alike."""
    steps = [replace(event, n=event.n - (events[i - 1].n if i else 0)) for i, event in enumerate(events)]
    return zlib.compress(_encode(Entry(tuple(steps))), 9)


def may_hold_chat(entry: bytes) -> bool:
    return b"chat" in entry or is_folded(entry)


def is_folded(data: bytes) -> bool:
    return data.startswith(_ZLIB, ID_BYTES + 1)


def _unpack_entry(data: bytes) -> Entry:
    body = data[ID_BYTES + 1 :]
    if format_of(data) == 1:
        return upgrade.entry_from_1(body)
    if not is_folded(data):
        return _ENTRIES.decode(body)
    steps = _ENTRIES.decode(zlib.decompress(body)).events
    numbers = accumulate(event.n for event in steps)
    return Entry(tuple(replace(event, n=n) for event, n in zip(steps, numbers, strict=True)))


def format_of(data: bytes) -> int:
    if data[ID_BYTES] > FORMAT:
        message = "This room was saved by a newer version of Rummy Table. The server needs an upgrade to open it."
        raise Refusal(Error.NEWER_FORMAT, message)
    return data[ID_BYTES]
