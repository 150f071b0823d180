"""WebSocket frames to and from messages. The library's parser handles all but the everyday case.

docs/performance.md says what that shortcut gains.
"""

import struct

from websockets.frames import CloseCode, Frame, Opcode, apply_mask  # type: ignore[attr-defined]  # the C version
from websockets.protocol import State
from websockets.server import ServerProtocol

_FINAL = _MASKED = 0x80
_WHOLE_TEXT, _WHOLE_BINARY = _FINAL | Opcode.TEXT, _FINAL | Opcode.BINARY
_SHORT = 125


def header(opcode: int, size: int) -> bytes:
    if size <= _SHORT:
        return struct.pack(">BB", _FINAL | opcode, size)
    if size < 2**16:
        return struct.pack(">BBH", _FINAL | opcode, 126, size)
    return struct.pack(">BBQ", _FINAL | opcode, 127, size)


class Framing:
    """One socket's side of the WebSocket protocol. `scraps` counts the frames that completed no message.

    Between two messages the parser knows nothing, yet it is half of what an idle socket weighs. So it is kept only
    while it is in the middle of something.
    """

    __slots__ = ("_busy", "_is_text", "_largest", "_partial", "_unparsed", "is_open", "scraps")

    def __init__(self, largest: int) -> None:
        self.is_open = True
        self.scraps = 0
        self._largest = largest
        self._busy: ServerProtocol | None = None
        self._partial = b""
        self._is_text = False
        self._unparsed = 0  # bytes of a frame that the parser is in the middle of

    @property
    def parser(self) -> ServerProtocol:
        if self._busy is None:
            self._busy = ServerProtocol(state=State.OPEN, max_size=self._largest)
        return self._busy

    def feed(self, data: memoryview) -> list[bytes]:
        """The messages that these bytes complete. Call `replies` next."""
        size = len(data) - 6
        if not self._busy and 0 <= size <= _SHORT and data[1] == _MASKED | size:
            payload = apply_mask(data[6:], bytes(data[2:6]))
            if data[0] == _WHOLE_BINARY or (data[0] == _WHOLE_TEXT and payload.isascii()):
                return [payload]

        messages = []
        self._unparsed += len(data)
        self.parser.receive_data(bytes(data))
        for frame in self.parser.events_received():
            assert isinstance(frame, Frame)
            self._unparsed -= len(header(0, len(frame.data))) + 4 + len(frame.data)
            if frame.opcode < Opcode.CLOSE:
                self._partial += frame.data
                if frame.opcode is not Opcode.CONT:
                    self._is_text = frame.opcode is Opcode.TEXT
                if frame.fin:
                    if self._is_text and not _is_utf8(self._partial):
                        self.parser.fail(CloseCode.INVALID_DATA, "The text is not UTF-8.")
                        break
                    messages.append(self._partial)
                    self._partial = b""
                    continue
            self.scraps += 1
        return messages

    def replies(self) -> list[bytes]:
        """The pings, pongs and closes that the parser wants written."""
        parser = self._busy
        if parser is None:
            return []
        self.is_open = parser.state is State.OPEN
        if self.is_open and not self._unparsed and parser.current_size is None:
            self.release()
        return parser.data_to_send()

    def release(self) -> None:
        if self._busy:
            self._busy.parser.close()  # a cycle, which would otherwise wait for the garbage collector
            self._busy = None


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
