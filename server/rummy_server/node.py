"""One server process: the rooms that it is serving, and all that its connections share."""

import asyncio
import secrets
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

import structlog
from msgspec.structs import replace

from rummy_engine.core.refusal import Refusal
from rummy_server.live.daily_deals import DailyDeals
from rummy_server.live.health import StoreHealth
from rummy_server.live.live_room import LiveRoom
from rummy_server.live.timers import Timers
from rummy_server.rate_limits import RateLimits
from rummy_server.room.draft import Notification, World
from rummy_server.room.state import Room
from rummy_server.settings import Settings
from rummy_server.store.backend import Backend, Unreachable
from rummy_server.store.capacity import Capacity
from rummy_server.store.rooms import Store
from rummy_server.uploads import Uploads
from rummy_server.workers.pool import Workers

log = structlog.get_logger()


class Node:
    def __init__(self, settings: Settings, backend: Backend) -> None:
        self.id = secrets.token_hex(4)
        self.settings = settings
        self.store = Store(backend, self.id)
        limits = settings.limits
        self._world = World(secrets.token_bytes, settings.bot_delay, limits.watchers, limits.room_bytes)
        self._tight_world = replace(self._world, most_bytes=limits.room_bytes // 4)
        self.rate_limits = RateLimits(settings.limits)
        # Each kind of work has processes of its own, so that none queues behind another. On one core the nicest yields.
        self.bot_workers = Workers(settings.bot_workers, niceness=2)
        self.hint_workers = Workers(1, niceness=6)  # also previews: both are waited for in mid-turn
        self.record_workers = Workers(1, niceness=12, job_timeout=60, idle_timeout=60)  # also reviews, histories
        self._daily_workers = Workers(1, niceness=3, job_timeout=120, idle_timeout=5)
        self.daily_deals = DailyDeals(self.store, self._daily_workers)
        self.live_rooms: dict[str, LiveRoom] = {}
        self.connections: set[str] = set()
        self.health = StoreHealth()
        self.capacity = Capacity(self.store, limits.rooms, limits.room_bytes)
        self.stopping = False
        self.timers = Timers()
        self.notifications: asyncio.Queue[tuple[Room, Notification]] = asyncio.Queue()
        self.uploads = Uploads()
        self._numbers = count(1)
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def world(self) -> World:
        """While the store is nearly full, only rooms of an ordinary size may grow."""
        return self._tight_world if self.capacity.is_nearly_full else self._world

    def new_connection(self) -> str:
        connection = f"{self.id}:{next(self._numbers):x}"
        self.connections.add(connection)
        return connection

    def end_connection(self, connection: str) -> None:
        self.connections.discard(connection)
        self.uploads.forget(connection)

    def hold(self, code: str) -> LiveRoom:
        """The room stays cached until everyone who holds it has let go."""
        live = self.live_rooms.get(code)
        if live is None:
            live = self.live_rooms[code] = LiveRoom(code, self.store, self.timers, self.notifications)
        live.users += 1
        return live

    def let_go(self, live: LiveRoom) -> None:
        live.users -= 1
        if not live.users:
            del self.live_rooms[live.code]

    @contextmanager
    def live_room(self, code: str) -> Iterator[LiveRoom]:
        live = self.hold(code)
        try:
            yield live
        finally:
            self.let_go(live)

    def in_background(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        """Runs upkeep that nobody waits for. If the store is out or the room is gone, a later round mends it."""

        async def run() -> None:
            try:
                await work
            except (Unreachable, Refusal):
                pass
            except Exception:
                log.exception("upkeep_failed")

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        pools = (self.bot_workers, self.hint_workers, self.record_workers, self._daily_workers)
        await asyncio.gather(*self._tasks, *(pool.close() for pool in pools), return_exceptions=True)
