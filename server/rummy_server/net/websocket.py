"""An open WebSocket: the websockets library's parser on a bare transport, with no task while it is idle."""

import asyncio
import socket
import time
from collections.abc import Callable
from typing import Protocol

from websockets.frames import Opcode
from websockets.protocol import SEND_EOF

from rummy_server.net import frames
from rummy_server.net.outbox import Outbox
from rummy_server.protocol.codec import LARGEST_REQUEST

HEARTBEAT_AFTER = 10.0
PING_AFTER = 15.0
DEAD_AFTER = 45.0
CLOSE_TIMEOUT = 2.0

_MOST_WAITING = 16  # requests, before reading pauses
_MOST_UNSENT = 32 * 1024  # bytes, before the socket counts as slow
_MOST_SCRAPS = 5000  # frames that complete no request, between two calls of `keep_alive`

READ_BUFFER = memoryview(bytearray(4096))
"""Shared by all sockets, since each read is parsed at once. Being small, it bounds the work done for one of them."""


class Listener(Protocol):
    async def answer(self, data: bytes) -> None: ...

    def caught_up(self) -> None: ...

    def heartbeat(self) -> bytes | None: ...

    def closed(self) -> None: ...


class WebSocket(asyncio.BufferedProtocol):
    """Hands its listener one request at a time, and `closed` after the last."""

    listener: Listener

    def __init__(
        self, transport: asyncio.Transport, outbox: Outbox, *, binary: bool, lost: Callable[["WebSocket"], None]
    ) -> None:
        self.keeps_up = True
        self._transport = transport
        self._outbox = outbox
        self._framing = frames.Framing(LARGEST_REQUEST)
        self._opcode = int(Opcode.BINARY if binary else Opcode.TEXT)
        self._lost = lost
        self._waiting: list[bytes] = []
        self._answering: asyncio.Task[None] | None = None
        self._unsent = b""
        self._paused = self.gone = False
        self._close_code: int | None = None
        self._heard = self._spoke = time.monotonic()
        transport.set_write_buffer_limits(_MOST_UNSENT)
        # Left alone, the kernel would queue megabytes of old views for a client that does not read.
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _MOST_UNSENT)

    def get_buffer(self, sizehint: int) -> memoryview:
        return READ_BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        self._heard = time.monotonic()
        self._waiting += self._framing.feed(READ_BUFFER[:nbytes])
        if self._framing.scraps > _MOST_SCRAPS:
            self._transport.abort()
            return
        self._write_control_frames()
        self._go_on()

    def pause_writing(self) -> None:
        self.keeps_up = False

    def resume_writing(self) -> None:
        self.keeps_up = True
        # The transport is in the middle of a write here.
        asyncio.get_running_loop().call_soon(self._catch_up)

    def connection_lost(self, exc: Exception | None) -> None:
        self.gone = True
        self._waiting.clear()
        if self._answering is None:
            self._finish()

    def send(self, message: bytes) -> None:
        if self._framing.is_open:
            if not self._unsent:
                self._outbox.add(self._flush)
            self._unsent += frames.header(self._opcode, len(message)) + message

    def close(self, code: int) -> None:
        """Closes once the request in hand has its answer. Those behind it are dropped."""
        self._close_code = self._close_code or code
        if self._answering is None and self._framing.is_open and not self.gone:
            self._framing.parser.send_close(self._close_code)
            self._write_control_frames()
            asyncio.get_running_loop().call_later(CLOSE_TIMEOUT, self._transport.abort)

    def beat(self) -> None:
        if self.keeps_up and (heartbeat := self.listener.heartbeat()):
            self.send(heartbeat)

    def keep_alive(self, now: float) -> None:
        """To be called every few seconds: shows that the server is alive, and finds out whether the client is."""
        self._framing.scraps = 0
        if now - self._heard > DEAD_AFTER:
            self._transport.abort()
        elif self._framing.is_open and self.keeps_up:
            if now - self._spoke > HEARTBEAT_AFTER:
                self.beat()
            if now - self._heard > PING_AFTER:
                self._framing.parser.send_ping(b"")
                self._write_control_frames()

    def _catch_up(self) -> None:
        if not self.gone:
            self.listener.caught_up()
            self._go_on()

    def _go_on(self) -> None:
        """Answers and reads only as fast as the client takes the answers, so no queue grows."""
        if self._close_code:
            self._waiting.clear()
        if self._waiting and self.keeps_up and self._answering is None:
            self._answering = asyncio.create_task(self._answer(self._waiting.pop(0)))
        paused = len(self._waiting) > _MOST_WAITING or not self.keeps_up
        if paused != self._paused and not self._transport.is_closing():
            self._paused = paused
            (self._transport.pause_reading if paused else self._transport.resume_reading)()

    async def _answer(self, request: bytes) -> None:
        try:
            await self.listener.answer(request)
        finally:
            self._answering = None
            if self.gone:
                self._finish()
            else:
                if self._close_code:
                    self.close(self._close_code)
                self._go_on()

    def _flush(self) -> None:
        data, self._unsent = self._unsent, b""
        if data and not self._transport.is_closing():
            self._spoke = time.monotonic()
            self._transport.write(data)

    def _write_control_frames(self) -> None:
        for data in self._framing.replies():
            self._flush()
            if self._transport.is_closing():
                return
            if data == SEND_EOF:
                # A full close with unread input would reset the connection, and the close code would be lost.
                self._transport.write_eof()
                asyncio.get_running_loop().call_later(CLOSE_TIMEOUT, self._transport.abort)
            else:
                self._transport.write(data)

    def _finish(self) -> None:
        self.listener.closed()
        self._lost(self)
        self._framing.release()
        del self.listener  # which refers back to this socket
