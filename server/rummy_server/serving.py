"""The life of a server process: puts the parts together, listens, and drains when it is told to stop."""

import asyncio
import errno
import gc
import logging
import signal
import sys
from contextlib import suppress

import structlog

from rummy_server import greeting, metrics
from rummy_server.door import Door
from rummy_server.errors import CannotStart
from rummy_server.net.handshake import Handshake
from rummy_server.net.site import Site
from rummy_server.node import Node
from rummy_server.presence import Presence
from rummy_server.scheduler import Scheduler
from rummy_server.settings import Settings
from rummy_server.store.choice import open_backend
from rummy_server.upkeep import Upkeep

log = structlog.get_logger()

DRAIN_SECONDS = 1.0


def run(settings: Settings) -> None:
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            # A plain traceback: no local variables, among which would be hands and tokens.
            structlog.processors.format_exc_info,
            structlog.processors.JSONRenderer(),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        logger_factory=structlog.PrintLoggerFactory(sys.stderr),
    )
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

    async with open_backend(settings.redis_url, settings.data_dir) as (backend, store_line):
        node = Node(settings, backend)
        presence = Presence(node)
        scheduler = Scheduler(node, presence)
        node.on_commit = scheduler.set_timer
        lan_url = greeting.lan_url(settings, settings.port)
        door = Door(node, Site(settings, lan_url))
        upkeep = Upkeep(node, scheduler, door.send_heartbeats)
        metrics.ROOMS.set_function(lambda: len(node.tables))
        metrics.CONNECTIONS.set_function(lambda: len(door.sockets))
        await upkeep.beat()

        listener = await _listen(settings, door)
        print(greeting.greeting(settings, listener.sockets[0].getsockname()[1], lan_url, store_line), flush=True)
        # A move makes no cycles, so collections find little; each of the oldest generation holds up every table.
        gc.freeze()
        gc.set_threshold(10_000, 5, 100)
        async with asyncio.TaskGroup() as group:
            duties = [group.create_task(duty) for duty in (upkeep.run(), presence.sweep(), door.look_after_sockets())]
            await stop.wait()
            log.info("draining", connections=len(door.sockets))
            node.stopping = True
            listener.close()
            await door.drain(DRAIN_SECONDS)
            for duty in duties:
                duty.cancel()
        await node.close()


async def _listen(settings: Settings, door: Door) -> asyncio.Server:
    try:
        return await asyncio.get_running_loop().create_server(
            lambda: Handshake(door), settings.host, settings.port, backlog=1024
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {settings.port} is already in use. Choose another with --port.") from None
        raise CannotStart(f"Cannot listen on {settings.host}:{settings.port}: {error.strerror}.") from None
