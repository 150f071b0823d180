"""The two encodings of the socket's messages."""

from collections.abc import Iterable
from typing import Any, Protocol

import msgspec

from rummy_engine.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.protocol.requests import Request

LARGEST_REQUEST = 16 * 1024
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeDecodeError)


class Codec(Protocol):
    binary: bool

    def encode(self, message: object, /) -> bytes: ...

    def decode(self, data: bytes, into: type[Any] | None = None, /) -> Any: ...

    def opening(self, maps: Iterable[object], more: int, /) -> bytes:
        """The start of one map with the entries of all these, so that what all seats share is encoded only once."""

    def closing(self, maps: Iterable[object], /) -> bytes:
        """The rest of that map. These have the `more` entries between them, and at most 15 each."""


class _Json:
    binary = False
    encode = msgspec.json.Encoder().encode
    _requests = msgspec.json.Decoder(Request)

    def decode(self, data: bytes, into: type[Any] | None = None, /) -> Any:
        return msgspec.json.decode(data, type=into) if into else self._requests.decode(data)

    def opening(self, maps: Iterable[object], more: int, /) -> bytes:
        return b"{%b," % b",".join([self.encode(each)[1:-1] for each in maps])

    def closing(self, maps: Iterable[object], /) -> bytes:
        return b"%b}" % b",".join([self.encode(each)[1:-1] for each in maps])


class _Msgpack:
    binary = True
    encode = msgspec.msgpack.Encoder().encode
    _requests = msgspec.msgpack.Decoder(Request)

    def decode(self, data: bytes, into: type[Any] | None = None, /) -> Any:
        return msgspec.msgpack.decode(data, type=into) if into else self._requests.decode(data)

    def opening(self, maps: Iterable[object], more: int, /) -> bytes:
        entries = b""
        for data in map(self.encode, maps):
            # A map starts with 0x80 plus its size, or from 16 entries on with 0xDE and two bytes of size.
            size, start = (data[2], 3) if data[0] == 0xDE else (data[0] - 0x80, 1)
            more += size
            entries += data[start:]
        return b"\xde\x00%c%b" % (more, entries)

    def closing(self, maps: Iterable[object], /) -> bytes:
        return b"".join([self.encode(each)[1:] for each in maps])


JSON: Codec = _Json()
MSGPACK: Codec = _Msgpack()
SUBPROTOCOLS: dict[str, Codec] = {"rummy.v1.json": JSON, "rummy.v1.msgpack": MSGPACK}


class _HasId(msgspec.Struct):
    id: str | int


def read_request(codec: Codec, data: bytes) -> Request:
    try:
        request: Request = codec.decode(data)
    except _UNREADABLE as error:
        raise Refusal(Error.BAD_MESSAGE, f"The message could not be read: {str(error)[:200]}.") from None
    return request


def id_of(codec: Codec, data: bytes) -> str | int | None:
    """The id of a message that may be no valid request."""
    try:
        message: _HasId = codec.decode(data, _HasId)
    except _UNREADABLE:
        return None
    return message.id
