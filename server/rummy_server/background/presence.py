"""Keeps each room's list of connections true: whose socket has ended, whose node has died, and who is back."""

import time
from collections.abc import Set

from rummy_server.clock import cycle_through, now
from rummy_server.live.live_room import LiveRoom
from rummy_server.node import Node
from rummy_server.room import changes
from rummy_server.room.draft import Draft
from rummy_server.room.state import Room, node_of
from rummy_server.store.backend import Unreachable

SWEEP = 3.0
RECHECK_MS = 10_000  # how long a cached room is trusted, since a published message can be lost
_SETTLING = 2.0  # after an outage every lease has lapsed, and the others need a moment to renew theirs
_LEASES_KNOWN = 1.0


class Presence:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._alive: dict[str, bool] = {}
        self._alive_until = 0.0
        self._rechecking: set[str] = set()

    async def correct(self, live: LiveRoom) -> None:
        """Marks absent whoever the room lists on a dead node, or on this one without a socket."""
        if gone := await self._gone(live.room):
            await note_presence(self._node, live.code, gone)

    async def sweep(self) -> None:
        node = self._node
        async for code in cycle_through(node.live_rooms, SWEEP):
            live = node.live_rooms[code]
            if node.health.is_good and live.stored and code not in self._rechecking:
                listed = live.room.connections
                missing = any(subscriber.caller.connection not in listed for subscriber in live.broadcaster.subscribers)
                if missing or abs(now() - live.checked) > RECHECK_MS or await self._gone(live.room):
                    self._rechecking.add(code)
                    node.in_background(self._recheck(code))

    async def _recheck(self, code: str) -> None:
        try:
            with self._node.live_room(code) as live:
                await live.refresh()
                await note_presence(self._node, code, await self._gone(live.room))
        finally:
            self._rechecking.discard(code)

    async def _gone(self, room: Room) -> set[str]:
        others = [connection for connection in room.connections if connection not in self._node.connections]
        return {connection for connection in others if not await self._is_elsewhere(node_of(connection))}

    async def _is_elsewhere(self, other: str) -> bool:
        """Whether that is another node, and alive as far as this one can tell."""
        node = self._node
        if other == node.id:
            return False
        if not node.health.has_been_good_for(_SETTLING):
            return True
        if time.monotonic() > self._alive_until:
            self._alive, self._alive_until = {}, time.monotonic() + _LEASES_KNOWN
        alive = self._alive.get(other)
        if alive is None:
            try:
                alive = self._alive[other] = await node.store.has_lease(other)
            except Unreachable:
                return True
        return alive


async def note_presence(node: Node, code: str, gone: Set[str]) -> None:
    """Stores that these connections have gone, and that the room's subscribers are here."""
    with node.live_room(code) as live:

        def change(room: Room, at: int) -> Draft | None:
            return changes.presence(
                node.world, [subscriber.caller for subscriber in live.broadcaster.subscribers], gone, room, at
            )

        await live.change(change)
