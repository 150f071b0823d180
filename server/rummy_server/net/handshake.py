"""A new connection, which answers HTTP requests until one of them makes it a WebSocket."""

import asyncio
from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Protocol

from websockets import http11
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from rummy_server.net.websocket import READ_BUFFER
from rummy_server.protocol.codec import SUBPROTOCOLS

REQUEST_TIMEOUT = 10.0
"""Seconds for a request to arrive whole, and so for how long a connection is kept alive."""
LARGEST_HEAD = 64 * 1024
_SLOWEST_DOWNLOAD = 60.0
_TOO_LARGE = "The request's headers are over 64 KiB. In a browser, delete this site's cookies."

# All cookies come in one line, with those of every other program on the same host. The library allows 8 KiB.
http11.MAX_LINE_LENGTH = LARGEST_HEAD


class Gatekeeper(Protocol):
    def arrive(self, transport: asyncio.Transport) -> bool:
        """Whether to listen to this connection at all."""

    def respond(
        self, transport: asyncio.Transport, request: Request, accept: Callable[[Request], Response]
    ) -> Response:
        """The answer to its request; for a WebSocket, what `accept` gives."""

    def upgrade(self, transport: asyncio.Transport, subprotocol: str | None) -> None: ...

    def depart(self, transport: asyncio.Transport) -> None: ...


class _Parser(ServerProtocol):
    def select_subprotocol(self, subprotocols: Sequence[Subprotocol]) -> Subprotocol | None:
        return next((name for name in subprotocols if name in SUBPROTOCOLS), None)


class Handshake(asyncio.BufferedProtocol):
    def __init__(self, gateway: Gatekeeper) -> None:
        self._gateway = gateway
        self._parser = _Parser()
        self._head = b""
        self._refused = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport: asyncio.Transport = transport  # type: ignore[assignment]
        self._timer = asyncio.get_running_loop().call_later(REQUEST_TIMEOUT, self._transport.abort)
        if not self._gateway.arrive(self._transport):
            self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()
        self._gateway.depart(self._transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return READ_BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        if self._refused:
            return
        data = bytes(READ_BUFFER[:nbytes])
        self._head += data
        if len(self._head) > LARGEST_HEAD:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, _TOO_LARGE)
            return
        self._parser.receive_data(data)
        for request in self._parser.events_received():
            assert isinstance(request, Request)
            self._answer(request)
            return
        if self._parser.handshake_exc:
            self._refuse(HTTPStatus.BAD_REQUEST, "This server takes plain HTTP requests without a body.")

    def _refuse(self, status: HTTPStatus, text: str) -> None:
        self._transport.write(self._parser.reject(status, f"{text}\n").serialize())
        # A full close with unread input would reset the connection, and the answer would be lost.
        self._transport.write_eof()
        self._refused = True

    def _let_go(self) -> None:
        self._timer.cancel()
        # The parser is a cycle that holds the request's headers, and would otherwise wait for the garbage collector.
        self._parser.parser.close()

    def _answer(self, request: Request) -> None:
        response = self._gateway.respond(self._transport, request, self._parser.accept)
        self._let_go()
        if response.status_code == 101:
            self._transport.write(response.serialize())
            self._gateway.upgrade(self._transport, self._parser.subprotocol)
            return
        keep_alive = response.status_code < 400 and self._may_keep_alive(request)
        if not keep_alive and "Connection" not in response.headers:
            response.headers["Connection"] = "close"
        if request.method == "HEAD":
            response.body = b""
        self._transport.write(response.serialize())
        if keep_alive:
            self._parser, self._head = _Parser(), b""
            self._timer = asyncio.get_running_loop().call_later(REQUEST_TIMEOUT, self._close)
        else:
            self._close()

    def _may_keep_alive(self, request: Request) -> bool:
        """Not if anything followed the request, nor for a client that asks for more before it has read its answer."""
        alone = self._head.find(b"\r\n\r\n") == len(self._head) - 4
        options = ",".join(request.headers.get_all("Connection")).lower()
        wanted = request.protocol == "HTTP/1.1" and "close" not in options
        return alone and wanted and not self._transport.get_write_buffer_size()

    def _close(self) -> None:
        self._transport.close()
        self._timer = asyncio.get_running_loop().call_later(_SLOWEST_DOWNLOAD, self._transport.abort)
