"""The two encodings of the socket's messages."""

from typing import Protocol

import msgspec

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.protocol.requests import Request

LARGEST_REQUEST = 16 * 1024
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeDecodeError)


class _HasId(msgspec.Struct):
    id: str | int


class Codec(Protocol):
    binary: bool

    def encode(self, message: object, /) -> bytes: ...

    def decode_request(self, data: bytes, /) -> Request: ...

    def decode_id(self, data: bytes, /) -> _HasId: ...

    def opening(self, first: object, more: int, /) -> bytes:
        """The start of a map with the entries of `first` and so many more, so that its parts are encoded only once."""

    def middle(self, part: object, /) -> bytes: ...

    def closing(self, last: object, /) -> bytes: ...


class _Json:
    binary = False
    encode = msgspec.json.Encoder().encode
    decode_request = msgspec.json.Decoder(Request).decode
    decode_id = msgspec.json.Decoder(_HasId).decode

    def opening(self, first: object, more: int, /) -> bytes:
        return self.encode(first)[:-1] + b","

    def middle(self, part: object, /) -> bytes:
        return self.encode(part)[1:-1] + b","

    def closing(self, last: object, /) -> bytes:
        return self.encode(last)[1:]


class _Msgpack:
    binary = True
    encode = msgspec.msgpack.Encoder().encode
    decode_request = msgspec.msgpack.Decoder(Request).decode
    decode_id = msgspec.msgpack.Decoder(_HasId).decode

    # A map starts with 0x80 plus its size, or from 16 entries on with 0xDE and two bytes of size.

    def opening(self, first: object, more: int, /) -> bytes:
        data = self.encode(first)
        size = data[2] if data[0] == 0xDE else data[0] - 0x80
        return b"\xde\x00%c%b" % (size + more, self.middle(first))

    def middle(self, part: object, /) -> bytes:
        data = self.encode(part)
        return data[3:] if data[0] == 0xDE else data[1:]

    closing = middle


JSON: Codec = _Json()
MSGPACK: Codec = _Msgpack()
SUBPROTOCOLS: dict[str, Codec] = {"rummy.v1.json": JSON, "rummy.v1.msgpack": MSGPACK}


def read_request(codec: Codec, data: bytes) -> Request:
    try:
        return codec.decode_request(data)
    except _UNREADABLE as error:
        raise Refusal(Error.BAD_MESSAGE, f"The message could not be read: {str(error)[:200]}.") from None


def id_of(codec: Codec, data: bytes) -> str | int | None:
    """The id of a message that may be no valid request."""
    try:
        return codec.decode_id(data).id
    except _UNREADABLE:
        return None
