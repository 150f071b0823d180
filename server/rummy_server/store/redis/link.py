"""One connection to one Redis, on which commands that are waiting together share a write and an fsync.

redis-py's own client adds several task switches to each command, so it only says where and how to connect.
"""

import asyncio
from collections import deque
from typing import Any

import hiredis
from redis.asyncio.connection import AbstractConnection, DefaultParser
from redis.exceptions import ConnectionError, ReadOnlyError

from rummy_server.store.backend import Unreachable
from rummy_server.store.redis.login import logged_in

Argument = bytes | str | int

TIMEOUT = 2.0
# A write and its fsync cost more than a move does. So while several rooms are busy, a write waits until it has enough
# commands, but no longer than so many seconds after the last one.
ENOUGH = 2
GATHER = 0.004
_NEEDS_NEW_CONNECTION = (ConnectionError, ReadOnlyError)


class Link(asyncio.Protocol):
    """Never retries: after Unreachable, only the caller can know whether sending again is safe."""

    def __init__(self, settings: AbstractConnection) -> None:
        self._settings = settings
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.Transport | None = None
        self._connecting: asyncio.Task[None] | None = None
        self._commands: list[bytes] = []
        self._unsent: deque[asyncio.Future[Any]] = deque()
        self._sent: deque[asyncio.Future[Any]] = deque()
        self._next: asyncio.Handle | None = None  # the write that is planned, or the timeout of the one under way
        self._written_at = 0.0
        self._partition = 0
        self._crowded = False

    def call(self, *command: Argument, partition: int = 0) -> asyncio.Future[Any]:
        """Redis's answer. A command's own error is a ResponseError, returned like any other answer."""
        answer = self._loop.create_future()
        self._commands.append(hiredis.pack_command(command))  # type: ignore[arg-type]  # its stub allows one word
        self._unsent.append(answer)
        self._crowded, self._partition = partition != self._partition, partition
        if self._next is None:
            self._plan_write()
        elif len(self._unsent) == ENOUGH and self._transport and not self._sent:
            self._next.cancel()
            self._plan_write()
        return answer

    async def close(self) -> None:
        self._fail("the server is stopping")

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        while self._sent and (value := self._reader.gets()) is not False:
            # READONLY comes from a former primary. Its name may lead to the new one, but only on a new connection.
            if isinstance(value, _NEEDS_NEW_CONNECTION):
                self._fail(str(value))
                return
            if not (answer := self._sent.popleft()).done():
                answer.set_result(value)
        if not self._sent and self._next:
            self._next.cancel()
            self._next = None
            if self._unsent:
                self._plan_write()

    def connection_lost(self, exc: Exception | None) -> None:
        self._fail(str(exc or "Redis closed the connection"))

    def _plan_write(self) -> None:
        wait = self._written_at + GATHER - self._loop.time() if self._crowded and len(self._unsent) < ENOUGH else 0
        self._next = self._loop.call_later(wait, self._write) if wait > 0 else self._loop.call_soon(self._write)

    def _write(self) -> None:
        self._next = self._loop.call_later(TIMEOUT, self._fail, f"no answer within {TIMEOUT:g} seconds")
        if self._transport is None:
            self._connecting = self._loop.create_task(self._connect())
        elif not self._transport.is_closing():
            self._send(self._transport)

    def _send(self, transport: asyncio.Transport) -> None:
        transport.write(b"".join(self._commands))
        self._written_at = self._loop.time()
        self._commands.clear()
        self._sent, self._unsent = self._unsent, self._sent

    async def _connect(self) -> None:
        try:
            self._transport = await logged_in(self._settings)
        except OSError as error:
            self._fail(error.strerror or str(error))
        except UnicodeError:
            self._fail("that is no host name")
        else:
            self._reader = hiredis.Reader(replyError=DefaultParser.parse_error)
            self._transport.set_protocol(self)
            self._send(self._transport)

    def _fail(self, cause: str) -> None:
        for pending in (self._next, self._connecting):
            if pending:
                pending.cancel()
        if self._transport:
            self._transport.set_protocol(asyncio.Protocol())
            self._transport.abort()
        self._transport = self._next = self._connecting = None
        self._commands.clear()
        for answers in (self._sent, self._unsent):
            while answers:
                if not (answer := answers.popleft()).done():
                    answer.set_exception(Unreachable(cause))
