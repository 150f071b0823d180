"""Keeps room in the store for everyone: no address can fill it, and when it is full the spare rooms give way.

All of it costs nothing until the store is about two thirds full, by the number of rooms or by their size.
"""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from rummy_engine.core.refusal import Refusal
from rummy_server.logs import warn_seldom
from rummy_server.protocol.errors import Error
from rummy_server.store.backend import Unreachable
from rummy_server.store.census import Census, Holding
from rummy_server.store.retention import Retention
from rummy_server.store.rooms import Store

NEARLY_FULL = 0.85
"""A full store stops every table, so the rest of its space is kept for the games that are under way."""

_SHARE = 3  # an address may hold so many times what is still free, which alone is three quarters
_ALWAYS = 0.01  # and this much of the whole, however little is free
_ROOM_SIZE = 32_000  # what a new room is likely to grow to
_MOST_TRIES = 200  # rooms looked at to make space for one
_SMALL_STORE = 500  # rooms, up to which each decision gets a fresh census
_CENSUS_EVERY = 30.0
_WARN_FROM = 0.75
_ADVICE = "Raise --max-rooms and the store's memory or disk, or delete rooms with `rummy rooms`."


class Capacity:
    def __init__(self, store: Store, most_rooms: int, most_room_bytes: int) -> None:
        self.rooms = 0
        self.fullness = 0.0
        self.admitted = 0
        self.retention = Retention(store)
        self._store = store
        self._most_rooms = most_rooms
        self._most_room_bytes = most_room_bytes
        self._deciding = asyncio.Lock()
        self._census: Census | None = None
        self._census_until = 0.0
        self._frozen: set[str] = set()

    @property
    def is_nearly_full(self) -> bool:
        return self.fullness > NEARLY_FULL

    def note(self, rooms: int, fullness: float) -> None:
        self.rooms, self.fullness = rooms, fullness
        if max(rooms / self._most_rooms, fullness) >= _WARN_FROM:
            used = f"{fullness:.0%}"
            warn_seldom("store_filling_up", rooms=rooms, max_rooms=self._most_rooms, space_used=used, advice=_ADVICE)

    def require_space(self, code: str) -> None:
        if code in self._frozen:
            message = "The tables that were opened from this table's network take up too much of this server."
            raise Refusal(Error.SERVER_FULL, message, {"why": "address"})

    @asynccontextmanager
    async def place_for(self, code: str, creator: bytes) -> AsyncIterator[None]:
        """Makes space for a room that is stored inside the block, or refuses it."""
        if not self._is_crowded:
            self._count_in()
            yield
            return
        async with self._deciding:
            census = await self._recent_census()
            await self._make_space(census, creator)
            census.add(code, creator, 0)
            self._count_in()
            yield

    async def watch(self) -> None:
        """Rooms also grow after they were let in. Those of an address that is far over its share stand still."""
        while True:
            await asyncio.sleep(1)
            if not self._is_crowded:
                self._census, self._frozen = None, set()
            elif time.monotonic() > self._census_until:
                with suppress(Unreachable):
                    async with self._deciding:
                        await self._recent_census()

    @property
    def _is_crowded(self) -> bool:
        """Whether one address could be over its share."""
        return self.rooms >= self._share_of_rooms or self.fullness > NEARLY_FULL * _SHARE / (_SHARE + 1)

    @property
    def _share_of_rooms(self) -> float:
        return max(_SHARE * (self._most_rooms - self.rooms - 1), _ALWAYS * self._most_rooms, 1)

    def _share_of_size(self, census: Census) -> float:
        if not self.fullness:
            return math.inf
        free = census.size * (NEARLY_FULL / self.fullness - 1)
        return max(_SHARE * free, _ALWAYS * census.size, _ROOM_SIZE)

    def _count_in(self) -> None:
        self.rooms += 1
        self.admitted += 1

    async def _recent_census(self) -> Census:
        began = time.monotonic()
        if self._census is None or self._census.rooms < _SMALL_STORE or began > self._census_until:
            self._census = await self._store.take_census()
            self.rooms = self._census.rooms
            self._census_until = began + max(_CENSUS_EVERY, 100 * (time.monotonic() - began))
            self._freeze(self._census)
        return self._census

    async def _make_space(self, census: Census, creator: bytes) -> None:
        held = census.holdings.get(creator, Holding())
        if len(held.codes) >= self._share_of_rooms or held.size >= self._share_of_size(census):
            if not await self._evict(census, only=creator):
                warn_seldom("address_over_share", rooms=len(held.codes), size=held.size, advice=_ADVICE)
                message = "Too many tables have been opened from your network. Delete one, or try again later."
                raise Refusal(Error.SERVER_FULL, message, {"why": "address"})
        elif (self.rooms >= self._most_rooms or self.is_nearly_full) and not await self._evict(census):
            warn_seldom("store_full", rooms=self.rooms, space_used=f"{self.fullness:.0%}", advice=_ADVICE)
            message = "This server has all the rooms that it can hold. Please try again later."
            raise Refusal(Error.SERVER_FULL, message, {"why": "store"})

    async def _evict(self, census: Census, only: bytes | None = None) -> bool:
        """Deletes a spare room, else the one whose time has been over longest, and more if space is short."""
        freed, wanted = 0, _ROOM_SIZE if self.is_nearly_full else 1
        for rooms, evict in (census.spare, self.retention.evict_if_spare), (census.over, self.retention.evict_if_over):
            for code in [code for code, (creator, _) in rooms.items() if only in (None, creator)][:_MOST_TRIES]:
                creator, size = rooms.pop(code)
                if await evict(code):
                    census.remove(code, creator, size)
                    self.rooms -= 1
                    freed += size
                    if freed >= wanted:
                        return True
        return freed > 0

    def _freeze(self, census: Census) -> None:
        most = max(2 * self._share_of_size(census), self._most_room_bytes)
        self._frozen = {code for held in census.holdings.values() if held.size > most for code in held.codes}
        if self._frozen:
            warn_seldom("rooms_frozen", rooms=len(self._frozen), advice=_ADVICE)
