"""The life of a server process: puts the parts together, listens, and drains when it is told to stop."""

import asyncio
import errno
import gc
import signal
import socket
import sys
from contextlib import suppress

import structlog

from rummy_server import banner, logs, metrics
from rummy_server.live.lease import LeaseKeeper
from rummy_server.live.presence import Presence
from rummy_server.live.scheduler import Scheduler
from rummy_server.net.gateway import Gateway
from rummy_server.net.handshake import Handshake
from rummy_server.net.http import HttpRoutes
from rummy_server.node import Node
from rummy_server.protocol.errors import CannotStart
from rummy_server.push import notifier
from rummy_server.settings import Settings
from rummy_server.store.open import open_backend

log = structlog.get_logger()

DRAIN_SECONDS = 1.0
_BACKLOG = 1024


def run(settings: Settings) -> None:
    logs.configure()
    if sys.platform == "win32":
        asyncio.run(_serve(settings))
    else:
        import resource

        import uvloop

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with suppress(ValueError, OSError):  # macOS allows less than it says
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
        uvloop.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    stops = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        stops.append(signal.SIGHUP)
    for number in stops:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))

    async with open_backend(settings.redis_url, settings.data_dir, "serve") as (backend, store_line):
        node = Node(settings, backend)
        presence = Presence(node)
        scheduler = Scheduler(node, presence)
        lan_url = banner.lan_url(settings, settings.port)
        gateway = Gateway(node, HttpRoutes(settings, lan_url))
        lease_keeper = LeaseKeeper(node, scheduler, gateway.send_heartbeats)
        metrics.ROOMS.set_function(lambda: len(node.live_rooms))
        metrics.CONNECTIONS.set_function(lambda: len(gateway.sockets))
        await lease_keeper.beat()

        listener = await _listen(settings, gateway)
        print(banner.greeting(settings, listener.sockets[0].getsockname()[1], lan_url, store_line), flush=True)
        # A move makes no cycles, so collections find little; each of the oldest generation holds up every table.
        gc.freeze()
        gc.set_threshold(10_000, 5, 100)
        async with asyncio.TaskGroup() as group:
            duties = [
                group.create_task(duty)
                for duty in (
                    lease_keeper.run(),
                    node.capacity.watch(),
                    node.capacity.retention.run(),
                    scheduler.run(),
                    presence.sweep(),
                    gateway.keep_sockets_alive(),
                    notifier.run(node),
                )
            ]
            await stop.wait()
            log.info("draining", connections=len(gateway.sockets))
            node.begin_stopping()
            listener.close()
            await gateway.drain(DRAIN_SECONDS)
            for duty in duties:
                duty.cancel()
        await node.close()


async def _listen(settings: Settings, gateway: Gateway) -> asyncio.Server:
    loop = asyncio.get_running_loop()
    try:
        if settings.host == "::" and socket.has_dualstack_ipv6():
            # asyncio's own socket for this address would refuse IPv4.
            both = socket.create_server(("::", settings.port), family=socket.AF_INET6, dualstack_ipv6=True)
            return await loop.create_server(lambda: Handshake(gateway), sock=both, backlog=_BACKLOG)
        return await loop.create_server(lambda: Handshake(gateway), settings.host, settings.port, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {settings.port} is already in use. Choose another with --port.") from None
        raise CannotStart(f"Cannot listen on {settings.host}:{settings.port}: {error.strerror}.") from None
