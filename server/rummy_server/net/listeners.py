"""The sockets that a server listens on."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable
from typing import Any

from rummy_server.protocol.errors import CannotStart

_BACKLOG = 1024
# Windows' ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED, ERROR_CONNECTION_ABORTED, WSAECONNABORTED and WSAECONNRESET;
# and WSAENOTCONN, for a reset between the accept and the question of who has connected.
_RESETS = (59, 64, 1236, 10053, 10054, 10057)

NewProtocol = Callable[[], asyncio.BaseProtocol]


class PortTaken(CannotStart):
    pass


def bind(host: str, port: int) -> list[socket.socket]:
    """One for each address of `host`, all on one port. Connections queue until the sockets are served."""
    if host == "::" and not socket.has_dualstack_ipv6():
        host = "0.0.0.0"
    sockets: list[socket.socket] = []
    try:
        found = socket.getaddrinfo(host or "0.0.0.0", None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise CannotStart(f"Cannot listen on {host}: that is no address or known name.") from None
    for family, address in dict.fromkeys((family, str(address[0])) for family, *_, address in found):
        both = address == "::"
        try:
            sockets.append(socket.create_server((address, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both))
            port = sockets[0].getsockname()[1]
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise PortTaken(f"Port {port} is already in use. End that program, or choose another --port.") from None
            reason = str(error.strerror).partition(" (while")[0]
    # `localhost` can name ::1 on a system without IPv6, so one address is enough.
    if not sockets:
        raise CannotStart(f"Cannot listen on {host}:{port}: {reason}.")
    return sockets


class Listeners:
    def __init__(self, new_protocol: NewProtocol) -> None:
        self._new_protocol = new_protocol
        self._closers: list[Callable[[], object]] = []

    async def serve(self, listening: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        if sys.platform == "win32":
            loop.set_exception_handler(_report_unless_reset)
            self._closers += [loop.create_task(keep_accepting(listening, self._new_protocol)).cancel, listening.close]
        else:
            server = await loop.create_server(self._new_protocol, sock=listening, backlog=_BACKLOG)
            self._closers.append(server.close)

    def close(self) -> None:
        for close in self._closers:
            close()


async def keep_accepting(listening: socket.socket, new_protocol: NewProtocol) -> None:
    """On Windows, asyncio's own server stops for good when one connection is reset before it has been accepted."""
    loop = asyncio.get_running_loop()
    listening.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listening)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await loop.connect_accepted_socket(new_protocol, connection)
        except OSError:
            await asyncio.sleep(0.01)  # the cause may last, as a lack of sockets does


def _report_unless_reset(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio would print a traceback for each connection that is reset, as a phone's often is."""
    if getattr(context.get("exception"), "winerror", None) not in _RESETS:
        loop.default_exception_handler(context)
