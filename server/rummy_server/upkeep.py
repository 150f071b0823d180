"""What a node does by itself: keeps its lease, hears other nodes, finds overdue rooms, and notices who has gone."""

import asyncio
import time
from collections.abc import Callable, Set

import structlog

from rummy_server import metrics
from rummy_server.node import Node
from rummy_server.room import changes
from rummy_server.room.state import node_of
from rummy_server.scheduler import Scheduler
from rummy_server.store.scripts import Unreachable
from rummy_server.table import Table, now

log = structlog.get_logger()

BEAT = 1.0
LEASE_MS = 6000
GRACE_MS = 1000  # how long an overdue room is left to the node that has its timer
SWEEP = 3.0
RECHECK_MS = 10_000  # how long a cached room is trusted, since a published message can be lost
_SLICE = 25


class Upkeep:
    def __init__(self, node: Node, scheduler: Scheduler, health_changed: Callable[[], None]) -> None:
        self._node = node
        self._scheduler = scheduler
        self._health_changed = health_changed
        self._healthy_since = time.monotonic()
        self._tending: set[str] = set()

    async def run(self) -> None:
        await asyncio.gather(self._beat_for_ever(), self._sweep_for_ever(), self._node.store.listen(self._heard))

    async def beat(self) -> None:
        node = self._node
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
            node.healthy, self._healthy_since = True, time.monotonic()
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
        tables = self._node.tables
        for each in list(tables) if code is None else [code] if code in tables else []:
            self._node.in_background(self._refresh(each))

    async def _refresh(self, code: str) -> None:
        with self._node.table(code) as table:
            await table.refresh()

    async def _sweep_for_ever(self) -> None:
        """Goes through the tables a few at a time, so that no move waits for the whole sweep."""
        node = self._node
        while True:
            node.allowances.forget_whole()
            alive = {node.id: True}
            codes = list(node.tables)
            for start in range(0, max(len(codes), 1), _SLICE):
                await asyncio.sleep(SWEEP / (len(codes) // _SLICE + 1))
                for code in codes[start : start + _SLICE]:
                    if node.healthy and (table := node.tables.get(code)) and table.stored:
                        await self._look_at(table, alive)

    async def _look_at(self, table: Table, alive: dict[str, bool]) -> None:
        node = self._node
        listed = set(table.room.connections)
        gone = set()
        for connection in listed - node.connections:
            other = node_of(connection)
            if other not in alive:
                alive[other] = await self._is_alive(other)
            if other == node.id or not alive[other]:
                gone.add(connection)
        missing = any(guest.caller.connection not in listed for guest in table.guests)
        if (gone or missing or now() - table.checked > RECHECK_MS) and table.code not in self._tending:
            self._tending.add(table.code)
            node.in_background(self._tend(table.code, gone))

    async def _is_alive(self, other: str) -> bool:
        # After an outage every lease has lapsed, and the others need a moment to renew theirs.
        if time.monotonic() - self._healthy_since < 2 * BEAT:
            return True
        try:
            return await self._node.store.has_lease(other)
        except Unreachable:
            return True

    async def _tend(self, code: str, gone: Set[str]) -> None:
        try:
            with self._node.table(code) as table:
                await table.refresh()
                await note_presence(self._node, code, gone)
        finally:
            self._tending.discard(code)


async def note_presence(node: Node, code: str, gone: Set[str]) -> None:
    """Stores that these connections have gone, and that the table's guests are here."""
    with node.table(code) as table:
        await table.change(
            lambda room, at: changes.presence(node.world, [g.caller for g in table.guests], gone, room, at)
        )
        table.show()
