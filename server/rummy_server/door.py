"""Who gets in: counts connections by address, sends HTTP to the site, and gives each WebSocket its session."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from http import HTTPStatus

from websockets.http11 import Request, Response

from rummy_server.clock import round_and_round
from rummy_server.codec import JSON, SUBPROTOCOLS
from rummy_server.errors import SERVER_STOPPING
from rummy_server.net import addresses
from rummy_server.net.site import Site, plain
from rummy_server.net.websocket import WebSocket
from rummy_server.node import Node
from rummy_server.session import Session

ROUND = 4.0
"""Seconds in which every socket is looked after once."""


class Door:
    def __init__(self, node: Node, site: Site) -> None:
        self.sockets: dict[WebSocket, asyncio.Transport] = {}
        self._node = node
        self._site = site
        self._limits = node.settings.limits
        self._households: dict[asyncio.Transport, str] = {}
        self._counts: Counter[str] = Counter()

    def arrive(self, transport: asyncio.Transport) -> bool:
        """Past a limit a connection is still heard, to be told so; past twice the limit it is dropped."""
        if self._node.stopping or not transport.get_extra_info("peername"):
            return False
        peer = _peer(transport)
        household = self._count(transport, addresses.household(peer))
        crowded = self._counts[household] > 2 * self._limits.address_connections
        trusted = addresses.is_trusted(peer, self._node.settings.trusted_proxies)
        return (trusted or not crowded) and len(self._households) <= 2 * self._limits.connections

    def respond(
        self, transport: asyncio.Transport, request: Request, accept: Callable[[Request], Response]
    ) -> Response:
        settings, peer = self._node.settings, _peer(transport)
        client = addresses.client_address(peer, request.headers, settings.trusted_proxies)
        household = self._count(transport, addresses.household(client))
        if self._counts[household] > self._limits.address_connections:
            return plain(HTTPStatus.TOO_MANY_REQUESTS, "rate_limited: too many connections from your address.")
        if request.path.partition("?")[0] != "/ws":
            return self._site.respond(
                request, local=addresses.is_local(peer, request.headers), healthy=self._node.healthy
            )
        if not addresses.is_own_origin(request.headers, settings.public_url):
            return plain(HTTPStatus.FORBIDDEN, "The socket is for this server's own page. Is --public-url set right?")
        if len(self.sockets) >= self._limits.connections or self._node.stopping:
            return plain(HTTPStatus.SERVICE_UNAVAILABLE, "server_full: this server takes no more connections.")
        return accept(request)

    def upgrade(self, transport: asyncio.Transport, subprotocol: str | None) -> None:
        codec = SUBPROTOCOLS[subprotocol] if subprotocol else JSON
        socket = WebSocket(transport, binary=codec.binary, lost=self._lost)
        socket.listener = Session(self._node, socket, codec, self._households[transport])
        self.sockets[socket] = transport
        transport.set_protocol(socket)

    def depart(self, transport: asyncio.Transport) -> None:
        if household := self._households.pop(transport, None):
            self._counts[household] -= 1
            if not self._counts[household]:
                del self._counts[household]

    def send_heartbeats(self) -> None:
        for socket in self.sockets:
            socket.beat()

    async def look_after_sockets(self) -> None:
        async for socket in round_and_round(self.sockets, ROUND):
            socket.look_after(time.monotonic())

    async def drain(self, seconds: float) -> None:
        """Lets each request in hand finish, and sends everyone to another node."""
        for socket in list(self.sockets):
            socket.close(SERVER_STOPPING)
        give_up = time.monotonic() + seconds
        while self.sockets and time.monotonic() < give_up:
            await asyncio.sleep(0.01)

    def _count(self, transport: asyncio.Transport, household: str) -> str:
        self.depart(transport)
        self._households[transport] = household
        self._counts[household] += 1
        return household

    def _lost(self, socket: WebSocket) -> None:
        self.depart(self.sockets.pop(socket))


def _peer(transport: asyncio.Transport) -> addresses.Address:
    return addresses.read_address(transport.get_extra_info("peername")[0])
