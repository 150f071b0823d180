"""A node's contact with Redis between requests: its lease and health, overdue rooms, and news from other nodes."""

import asyncio
from collections.abc import Callable

import structlog

from rummy_server import metrics
from rummy_server.clock import now
from rummy_server.live.scheduler import Scheduler
from rummy_server.node import Node
from rummy_server.store.backend import Unreachable

log = structlog.get_logger()

BEAT = 1.0
LEASE_MS = 6000
GRACE_MS = 1000  # how long an overdue room is left to the node that has its timer


class LeaseKeeper:
    def __init__(self, node: Node, scheduler: Scheduler, health_changed: Callable[[], None]) -> None:
        self._node = node
        self._scheduler = scheduler
        self._health_changed = health_changed

    async def run(self) -> None:
        await asyncio.gather(self._beat_for_ever(), self._node.store.listen(self._heard))

    async def beat(self) -> None:
        node = self._node
        node.rate_limits.prune()
        try:
            await node.store.renew_lease(LEASE_MS)
            overdue, node.stored_rooms = await node.store.overdue(now() - GRACE_MS)
            node.store_nearly_full = await node.store.is_nearly_full()
        except Unreachable as error:
            if node.healthy:
                log.error("store_lost", cause=str(error))
                node.healthy = False
                self._health_changed()
            return
        if not node.healthy:
            log.info("store_back")
            node.healthy, node.healthy_since = True, now()
            self._health_changed()
            self._heard(None)
        metrics.STORED_ROOMS.set(node.stored_rooms)
        for code in overdue:
            self._scheduler.pick_up(code)

    async def _beat_for_ever(self) -> None:
        while True:
            await asyncio.sleep(BEAT if self._node.healthy else BEAT / 4)
            await self.beat()

    def _heard(self, code: str | None) -> None:
        live_rooms = self._node.live_rooms
        for each in list(live_rooms) if code is None else [code] if code in live_rooms else []:
            self._node.in_background(self._refresh(each))

    async def _refresh(self, code: str) -> None:
        with self._node.live_room(code) as live:
            await live.refresh()
