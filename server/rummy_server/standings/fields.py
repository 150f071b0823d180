"""The archive's fields: their names, and their values as bytes, which are a format number and then deflated msgpack."""

import zlib
from typing import TypeVar

import msgspec
from msgspec import Struct

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error

FORMAT = 1
INDEX = "index"
EARLIER = "earlier"  # the totals of the matches that no longer have a summary

_Value = TypeVar("_Value")


class Index(Struct, array_like=True):
    matches: list[int] = []  # the numbers of those that have a summary, oldest first
    games: list[str] = []
    periods: list[str] = []
    merged: dict[int, int] = {}  # for each id that has ended, the person whom it was joined to
    struck: list[int] = []  # those of `matches` that the host has taken out of the totals


def summary(match: int) -> str:
    return f"summary/{match}"


def record(match: int) -> str:
    return f"record/{match}"


def totals(period: str) -> str:
    return f"totals/{period}"


def pack(value: object) -> bytes:
    return bytes([FORMAT]) + zlib.compress(msgspec.msgpack.encode(value))


def unpack(data: bytes | None, type: type[_Value]) -> _Value:
    if data and data[0] == FORMAT:
        try:
            return msgspec.msgpack.decode(zlib.decompress(data[1:]), type=type)
        except (zlib.error, msgspec.DecodeError):
            pass
    message = "This table's earlier matches cannot be read. Whoever runs the server can restore them from a backup."
    raise Refusal(Error.UNREADABLE_ROOM, message)
