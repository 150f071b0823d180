"""A node's contact with the store between requests: its lease and health, overdue rooms, and news from other nodes."""

import asyncio
from collections.abc import Callable

import structlog

from rummy_server import metrics
from rummy_server.background.scheduler import Scheduler
from rummy_server.clock import SetBackDetector, now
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
        self._clock = SetBackDetector()

    async def run(self) -> None:
        await asyncio.gather(self._beat_for_ever(), self._node.store.listen(self._heard))

    async def beat(self) -> None:
        node, health, capacity = self._node, self._node.health, self._node.capacity
        node.rate_limits.prune()
        admitted = capacity.admitted
        try:
            await node.store.renew_lease(LEASE_MS)
            overdue, rooms = await node.store.overdue(now() - GRACE_MS)
            fullness = await node.store.fullness()
        except Unreachable as error:
            if health.is_good:
                health.report_lost(error)
                self._health_changed()
            return
        if not health.is_good:
            health.report_back()
            self._health_changed()
            self._heard(None)
        # Rooms that came in meanwhile may be missing from the count.
        capacity.note(rooms + capacity.admitted - admitted, fullness)
        metrics.STORED_ROOMS.set(rooms)
        metrics.STORE_FULLNESS.set(fullness)
        if seconds := self._clock.seconds_set_back():
            log.warning("clock_set_back", seconds=seconds)
            self._scheduler.restart_clocks()
        for code in overdue:
            self._scheduler.pick_up(code)

    async def _beat_for_ever(self) -> None:
        while True:
            await asyncio.sleep(BEAT if self._node.health.is_good else BEAT / 4)
            await self.beat()

    def _heard(self, code: str | None) -> None:
        """None means that any room may have changed."""
        live_rooms = self._node.live_rooms
        if code is None:
            for each in live_rooms:
                self._node.in_background(self._refresh(each))
        elif code in live_rooms:
            self._node.in_background(self._refresh(code))

    async def _refresh(self, code: str) -> None:
        with self._node.live_room(code) as live:
            await live.refresh()
