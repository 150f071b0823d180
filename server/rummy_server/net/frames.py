"""WebSocket frames to and from messages. The library's parser handles all but the everyday case."""

import struct

from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]  # it picks the C version
from websockets.protocol import State
from websockets.server import ServerProtocol

_FINAL = _MASKED = 0x80
_WHOLE_MESSAGE = (_FINAL | Opcode.TEXT, _FINAL | Opcode.BINARY)
_SHORT = 125


def header(opcode: int, size: int) -> bytes:
    if size <= _SHORT:
        return struct.pack(">BB", _FINAL | opcode, size)
    if size < 2**16:
        return struct.pack(">BBH", _FINAL | opcode, 126, size)
    return struct.pack(">BBQ", _FINAL | opcode, 127, size)


class Reader:
    """`scraps` counts the frames that completed no message."""

    __slots__ = ("_parser", "_partial", "_unparsed", "scraps")

    def __init__(self, parser: ServerProtocol) -> None:
        self.scraps = 0
        self._parser = parser
        self._partial = b""
        self._unparsed = 0  # bytes of a frame that the parser is in the middle of

    def feed(self, data: memoryview) -> list[bytes]:
        """The messages that these bytes complete."""
        parser = self._parser
        size = len(data) - 6
        one_short_message = 0 <= size <= _SHORT and data[1] == _MASKED | size and data[0] in _WHOLE_MESSAGE
        if one_short_message and not self._unparsed and parser.current_size is None and parser.state is State.OPEN:
            return [apply_mask(data[6:], bytes(data[2:6]))]

        messages = []
        self._unparsed += len(data)
        parser.receive_data(bytes(data))
        for frame in parser.events_received():
            assert isinstance(frame, Frame)
            self._unparsed -= len(header(0, len(frame.data))) + 4 + len(frame.data)
            if frame.opcode < Opcode.CLOSE:
                self._partial += frame.data
                if frame.fin:
                    messages.append(self._partial)
                    self._partial = b""
                    continue
            self.scraps += 1
        return messages
