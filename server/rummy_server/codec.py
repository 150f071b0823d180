"""The two encodings of the socket's messages."""

from typing import Any, Protocol

import msgspec

from rummy_engine.refusal import Refusal
from rummy_server.errors import Error
from rummy_server.requests import Request

LARGEST_REQUEST = 16 * 1024
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeDecodeError)


class Codec(Protocol):
    binary: bool

    def encode(self, message: object, /) -> bytes: ...

    def decode(self, data: bytes, into: type[Any] | None = None, /) -> Any: ...

    def merge(self, first: bytes, second: bytes, /) -> bytes:
        """Two encoded maps, neither empty, as one. So what all seats share is encoded only once."""


class _Json:
    binary = False
    encode = msgspec.json.Encoder().encode
    _requests = msgspec.json.Decoder(Request)

    def decode(self, data: bytes, into: type[Any] | None = None, /) -> Any:
        return msgspec.json.decode(data, type=into) if into else self._requests.decode(data)

    def merge(self, first: bytes, second: bytes, /) -> bytes:
        return b"%b,%b" % (first[:-1], second[1:])


class _Msgpack:
    binary = True
    encode = msgspec.msgpack.Encoder().encode
    _requests = msgspec.msgpack.Decoder(Request)

    def decode(self, data: bytes, into: type[Any] | None = None, /) -> Any:
        return msgspec.msgpack.decode(data, type=into) if into else self._requests.decode(data)

    def merge(self, first: bytes, second: bytes, /) -> bytes:
        # A map starts with 0x80 plus its size, or from 16 entries on with 0xDE and two bytes of size.
        size, start = (first[2], 3) if first[0] == 0xDE else (first[0] - 0x80, 1)
        more, onward = (second[2], 3) if second[0] == 0xDE else (second[0] - 0x80, 1)
        return b"\xde\x00%c%b%b" % (size + more, first[start:], second[onward:])


JSON: Codec = _Json()
SUBPROTOCOLS: dict[str, Codec] = {"rummy.v1.json": JSON, "rummy.v1.msgpack": _Msgpack()}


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
