"""Who gets in: counts connections by address, sends HTTP to the site, and gives each WebSocket its session."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from http import HTTPStatus

from websockets.http11 import Request, Response

from rummy_server.clock import cycle_through
from rummy_server.gateway.http import HttpRoutes
from rummy_server.logs import warn_seldom
from rummy_server.net import addresses
from rummy_server.net.outbox import Outbox
from rummy_server.net.responses import plain
from rummy_server.net.websocket import WebSocket
from rummy_server.node import Node
from rummy_server.protocol.codec import JSON, SUBPROTOCOLS
from rummy_server.protocol.errors import SERVER_STOPPING
from rummy_server.session.session import Session
from rummy_server.sharing.reach import Reach

ROUND = 4.0
"""Seconds in which every socket is looked after once."""

_HOST_ADVICE = "If that origin is this server's page, set --public-url to it, or let the proxy pass Host with its port."
_UPGRADE_ADVICE = "A proxy must speak HTTP/1.1 to it, and pass on the headers Upgrade and Connection."
_TRUST_ADVICE = "If this is your proxy, name it in --trusted-proxy. Until then its visitors share one address's limits."


class Gateway:
    def __init__(self, node: Node, reach: Reach) -> None:
        self.sockets: dict[WebSocket, asyncio.Transport] = {}
        self._node = node
        self._reach = reach
        self._routes = HttpRoutes(node, reach)
        self._outbox = Outbox()
        self._limits = node.settings.limits
        self._clients: dict[asyncio.Transport, str] = {}
        self._counts: Counter[str] = Counter()

    def arrive(self, transport: asyncio.Transport) -> bool:
        """Past a limit a connection is still heard, to be told so; past twice the limit it is dropped."""
        if self._node.stopping or not transport.get_extra_info("peername"):
            return False
        peer = _peer(transport)
        client_key = self._count(transport, addresses.client_key(peer))
        crowded = self._counts[client_key] > 2 * self._limits.address_connections
        trusted = addresses.is_trusted(peer, self._proxies(transport))
        return (trusted or not crowded) and len(self._clients) <= 2 * self._limits.connections

    def respond(
        self, transport: asyncio.Transport, request: Request, accept: Callable[[Request], Response]
    ) -> Response:
        settings, peer = self._node.settings, _peer(transport)
        proxies = self._proxies(transport)
        client = addresses.client_address(peer, request.headers, proxies)
        client_key = self._count(transport, addresses.client_key(client))
        if self._counts[client_key] > self._limits.address_connections:
            return plain(HTTPStatus.TOO_MANY_REQUESTS, "rate_limited: too many connections from your address.")
        # A proxy may have taken the public address's path off already.
        if request.path.startswith(f"{settings.base_path}/"):
            request.path = request.path.removeprefix(settings.base_path)
        if request.path.partition("?")[0] != "/ws":
            local = addresses.is_local(peer, request.headers) and not self._is_tunnel(transport)
            return self._routes.respond(request, local=local)
        if not addresses.is_own_origin(request.headers, settings.public_url):
            named = {name.lower(): " ".join(request.headers.get_all(name))[:200] for name in ("Origin", "Host")}
            warn_seldom("origin_refused", **named, advice=_HOST_ADVICE)
            return plain(HTTPStatus.FORBIDDEN, "The socket is for this server's own page. Is --public-url set right?")
        if "Upgrade" not in request.headers or "upgrade" not in str(request.headers.get_all("Connection")).lower():
            warn_seldom("no_upgrade", advice=_UPGRADE_ADVICE)
            return plain(HTTPStatus.UPGRADE_REQUIRED, f"This is the game's WebSocket. {_UPGRADE_ADVICE}")
        if "X-Forwarded-For" in request.headers and not addresses.is_trusted(peer, proxies):
            warn_seldom("proxy_not_trusted", address=str(peer), advice=_TRUST_ADVICE)
        if len(self.sockets) >= self._limits.connections or self._node.stopping:
            return plain(HTTPStatus.SERVICE_UNAVAILABLE, "server_full: this server takes no more connections.")
        return accept(request)

    def upgrade(self, transport: asyncio.Transport, subprotocol: str | None) -> None:
        codec = SUBPROTOCOLS[subprotocol] if subprotocol else JSON
        socket = WebSocket(transport, self._outbox, binary=codec.binary, lost=self._lost)
        socket.listener = Session(self._node, socket, codec, self._clients[transport])
        self.sockets[socket] = transport
        transport.set_protocol(socket)

    def depart(self, transport: asyncio.Transport) -> None:
        if client_key := self._clients.pop(transport, None):
            self._counts[client_key] -= 1
            if not self._counts[client_key]:
                del self._counts[client_key]

    def send_heartbeats(self) -> None:
        for socket in self.sockets:
            socket.beat()

    async def keep_sockets_alive(self) -> None:
        async for socket in cycle_through(self.sockets, ROUND):
            socket.keep_alive(time.monotonic())

    async def drain(self, seconds: float) -> None:
        """Lets each request in hand finish, and sends everyone to another node."""
        for socket in list(self.sockets):
            socket.close(SERVER_STOPPING)
        give_up = time.monotonic() + seconds
        while self.sockets and time.monotonic() < give_up:
            await asyncio.sleep(0.01)

    def _is_tunnel(self, transport: asyncio.Transport) -> bool:
        return bool(transport.get_extra_info("sockname") == self._reach.tunnel_address)

    def _proxies(self, transport: asyncio.Transport) -> addresses.Networks:
        return addresses.LOOPBACK if self._is_tunnel(transport) else self._node.settings.trusted_proxies

    def _count(self, transport: asyncio.Transport, client_key: str) -> str:
        self.depart(transport)
        self._clients[transport] = client_key
        self._counts[client_key] += 1
        return client_key

    def _lost(self, socket: WebSocket) -> None:
        self.depart(self.sockets.pop(socket))


def _peer(transport: asyncio.Transport) -> addresses.Address:
    return addresses.read_address(transport.get_extra_info("peername")[0])
