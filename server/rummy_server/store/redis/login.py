"""Opens a bare connection to Redis, as its URL says: TCP, TLS or a Unix socket, with a password and a database."""

import asyncio
from typing import Any

import hiredis
from redis.asyncio.connection import AbstractConnection, Connection, SSLConnection


class _Login(asyncio.Protocol):
    """Collects the one-line answers to the commands that open a connection."""

    def __init__(self, commands: list[Any]) -> None:
        self.answered: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._commands = commands
        self._heard = b""

    def connection_made(self, transport: Any) -> None:
        transport.write(b"".join(map(hiredis.pack_command, self._commands)))

    def data_received(self, data: bytes) -> None:
        self._heard += data
        if self._heard.count(b"\n") >= len(self._commands) and not self.answered.done():
            self.answered.set_result(self._heard)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self.answered.done():
            self.answered.set_result(self._heard or b"-Redis closed the connection")


async def logged_in(settings: AbstractConnection) -> asyncio.Transport:
    """A connection on which the password and the database have been accepted, or an OSError."""
    to: Any = settings
    commands: list[Any] = [("AUTH", to.username or "default", to.password or "")] if to.username or to.password else []
    login = _Login([*commands, ("SELECT", int(to.db))])
    loop = asyncio.get_running_loop()
    if isinstance(settings, Connection):
        tls = settings.ssl_context.get() if isinstance(settings, SSLConnection) else None
        transport, _ = await loop.create_connection(lambda: login, settings.host, settings.port, ssl=tls)
    else:
        transport, _ = await loop.create_unix_connection(lambda: login, to.path)
    try:
        for line in (await login.answered).splitlines():
            # A Sentinel has no databases. INFO then tells what it is.
            if line != b"+OK" and b"unknown command 'select'" not in line.lower():
                raise ConnectionError(line.lstrip(b"-").decode(errors="replace")[:200])
    except BaseException:
        transport.abort()
        raise
    return transport
