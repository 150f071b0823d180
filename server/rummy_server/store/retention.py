"""Deletes rooms whose time is over. No store does that by itself, since a clock can be wrong."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import structlog

from rummy_engine.core.refusal import Refusal
from rummy_server.clock import SteadyClock
from rummy_server.room.state import Room
from rummy_server.store.backend import Unreachable
from rummy_server.store.census import is_lasting, is_spare
from rummy_server.store.rooms import Store, Stored

log = structlog.get_logger()

_HOUR = 3600


class Retention:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._clock = SteadyClock()

    async def run(self) -> None:
        while True:
            with suppress(Unreachable):
                await self._store.upgrade()
                await self.sweep()
            await asyncio.sleep(_HOUR)

    async def sweep(self) -> None:
        """Not in the server's first hour, in which a machine may still have to learn the time."""
        if self._clock.has_run_for(_HOUR):
            for code in (await self._store.take_census()).over:
                await self._delete_if_over(code, lambda room: not is_lasting(room))

    async def evict_if_spare(self, code: str) -> bool:
        stored = await self._unused(code, is_spare)
        if stored is None or not await self._store.delete(stored):
            return False
        log.info("room_evicted")
        return True

    async def evict_if_over(self, code: str) -> bool:
        room = await self._delete_if_over(code, lambda _: True)
        if room:
            log.warning("table_evicted", room=code, matches=room.matches, cause="its time was over, and space is short")
        return room is not None

    async def _delete_if_over(self, code: str, may_go: Callable[[Room], bool]) -> Room | None:
        # In this order: a visit before the read has moved the expiry, and one after it makes the deletion fail.
        stored = await self._unused(code, may_go)
        with suppress(Refusal):
            if stored and await self._store.is_over(code) and not self._clock.has_jumped_within(_HOUR):
                return stored.room if await self._store.delete(stored) else None
        return None

    async def _unused(self, code: str, may_go: Callable[[Room], bool]) -> Stored | None:
        """A room that cannot be read stays: it may be anyone's."""
        try:
            stored = await self._store.read(code)
        except Refusal:
            return None
        return stored if may_go(stored.room) and not await self._store.is_served(stored.room) else None
