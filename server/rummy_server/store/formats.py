"""Rooms and log entries as bytes: the commit's id, one byte of format number, then msgpack."""

import random
from collections.abc import Iterable

import msgspec

from rummy_engine.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.room.log import Entry
from rummy_server.room.state import Room
from rummy_server.store import upgrade
from rummy_server.store.backend import ID_BYTES

FORMAT = 2

_encode = msgspec.msgpack.Encoder().encode
_ROOMS = msgspec.msgpack.Decoder(Room)
_ENTRIES = msgspec.msgpack.Decoder(Entry)


def new_commit_id(version: int) -> bytes:
    """The random half tells apart two states that have one version, as after a failover or a restore."""
    return b"%08x%b" % (version, random.getrandbits(64).to_bytes(8))


def pack(commit: bytes, value: Room | Entry) -> bytes:
    return b"%b%c%b" % (commit, FORMAT, _encode(value))


def unpack_room(data: bytes) -> Room:
    body = data[ID_BYTES + 1 :]
    return upgrade.room_from_1(body) if _format_of(data) == 1 else _ROOMS.decode(body)


def unpack_entries(log: Iterable[bytes]) -> list[Entry]:
    return [_unpack_entry(data) for data in log]


def _unpack_entry(data: bytes) -> Entry:
    body = data[ID_BYTES + 1 :]
    return upgrade.entry_from_1(body) if _format_of(data) == 1 else _ENTRIES.decode(body)


def _format_of(data: bytes) -> int:
    if data[ID_BYTES] > FORMAT:
        message = "This room was saved by a newer version of Rummy Table. The server needs an upgrade to open it."
        raise Refusal(Error.NEWER_FORMAT, message)
    return data[ID_BYTES]
