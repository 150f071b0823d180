"""From where this server can be reached, which its own computer can widen while it runs."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from msgspec import Struct

from rummy_server.net.listeners import Listeners, bind
from rummy_server.node import Node
from rummy_server.protocol.errors import CannotStart
from rummy_server.sharing import banner, programs, tunnel
from rummy_server.sharing.home import home_address


class Report(Struct):
    system: programs.System
    home_url: str | None
    home_failed: bool
    internet: tunnel.Status


class Reach:
    def __init__(self, node: Node, listeners: Listeners) -> None:
        settings = node.settings
        # A server that was given an address or a proxy is somebody's installation, and stays as they set it up.
        self.is_adjustable = not (settings.public_url or settings.trusted_proxies)
        # The tunnel has a port of its own, so that no header decides whether a visitor came through it.
        self.tunnel_address: tuple[str, int] | None = None
        self._node = node
        self._listeners = listeners
        self._homes = {settings.host}
        self._home_failed = False
        self._internet = tunnel.Status("off")
        self._keeper: asyncio.Task[None] | None = None

    @property
    def home_url(self) -> str | None:
        """Looked up each time, since a laptop changes its network."""
        address = home_address()
        if address and self._homes & {address, *banner.EVERYWHERE}:
            return f"http://{address}:{self._node.settings.port}"
        return None

    def report(self) -> Report:
        return Report(programs.SYSTEM, self.home_url, self._home_failed, self._internet)

    def open_home(self) -> None:
        """Listens on this network only, and not on whichever one the computer joins next."""
        if not self.home_url and (address := home_address()):
            with suppress(CannotStart):
                (listening,) = bind(address, self._node.settings.port)
                self._homes.add(address)
                self._node.in_background(self._listeners.serve(listening))
        self._home_failed = not self.home_url

    def open_internet(self) -> None:
        if self._internet.state in ("off", "missing", "signed_out"):
            self._note(tunnel.Status("opening"))
            self._keeper = asyncio.create_task(self._keep_tunnel(self._keeper))

    def close_internet(self) -> None:
        if self._keeper and not self._keeper.cancelling():
            self._keeper.cancel()
            self._note(tunnel.Status("off"))

    async def close(self) -> None:
        self.close_internet()
        if self._keeper:
            await asyncio.wait([self._keeper])

    async def _keep_tunnel(self, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await asyncio.wait([earlier])
        if not self.tunnel_address:
            (listening,) = bind("127.0.0.1", 0)
            self.tunnel_address = listening.getsockname()
            self._node.in_background(self._listeners.serve(listening))
        await tunnel.keep_open(self.tunnel_address[1], self._note)

    def _note(self, status: tunnel.Status) -> None:
        before, self._internet = self._internet, status
        self._node.settings = replace(self._node.settings, public_url=status.url)
        banner.show(banner.tunnel_news(before, status))
