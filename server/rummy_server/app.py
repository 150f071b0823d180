"""The life of a server process: puts the parts together, listens, and drains when it is told to stop."""

import asyncio
import gc
import signal
import socket
import sys
from contextlib import suppress
from dataclasses import replace

import structlog

from rummy_server import browser, logs, metrics
from rummy_server.background.lease import LeaseKeeper
from rummy_server.background.presence import Presence
from rummy_server.background.scheduler import Scheduler
from rummy_server.backup import daily
from rummy_server.gateway.gateway import Gateway
from rummy_server.net.handshake import Handshake
from rummy_server.net.listeners import Listeners, PortTaken, bind
from rummy_server.node import Node
from rummy_server.protocol.errors import CannotStart
from rummy_server.push import notifier
from rummy_server.settings import Settings
from rummy_server.sharing import banner, programs
from rummy_server.sharing.reach import Reach
from rummy_server.store.open import open_backend

log = structlog.get_logger()

DRAIN_SECONDS = 1.0


def run(settings: Settings) -> None:
    logs.configure()
    try:
        sockets = bind(settings.host, settings.port)
    except PortTaken:
        if settings.open_browser and browser.show_running(banner.own_url(settings)):
            return
        raise
    settings = replace(settings, port=sockets[0].getsockname()[1])
    if settings.share and not programs.usable():
        raise CannotStart(programs.how_to_get_one())
    if sys.platform == "win32":
        asyncio.run(_serve(settings, sockets))
    else:
        import resource

        import uvloop

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with suppress(ValueError, OSError):  # macOS allows less than it says
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
        uvloop.run(_serve(settings, sockets))


async def _serve(settings: Settings, sockets: list[socket.socket]) -> None:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    stops = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        stops.append(signal.SIGHUP)
    for number in stops:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))

    async with open_backend(settings.redis_url, settings.data_dir, "serve", settings.backup_dir) as (
        backend,
        store_line,
    ):
        node = Node(settings, backend)
        presence = Presence(node)
        scheduler = Scheduler(node, presence)
        listeners = Listeners(lambda: Handshake(gateway))
        reach = Reach(node, listeners)
        gateway: Gateway = Gateway(node, reach)
        lease_keeper = LeaseKeeper(node, scheduler, gateway.send_heartbeats)
        metrics.ROOMS.set_function(lambda: len(node.live_rooms))
        metrics.CONNECTIONS.set_function(lambda: len(gateway.sockets))
        await lease_keeper.beat()

        for listening in sockets:
            await listeners.serve(listening)
        banner.show(banner.greeting(settings, reach.home_url, store_line))
        if settings.share:
            reach.open_internet()
        if settings.open_browser:
            browser.show(banner.own_url(settings))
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
                    daily.run(backend, settings.backup_dir),
                    scheduler.run(),
                    presence.sweep(),
                    gateway.keep_sockets_alive(),
                    notifier.run(node),
                )
            ]
            await stop.wait()
            log.info("draining", connections=len(gateway.sockets))
            node.stopping = True
            listeners.close()
            await gateway.drain(DRAIN_SECONDS)
            for duty in duties:
                duty.cancel()
        await reach.close()
        await node.close()
