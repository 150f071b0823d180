"""A store with its capacity and retention, to which rooms are added as a node would."""

import secrets
from itertools import count

from msgspec.structs import replace

from rummy_engine import Refusal
from rummy_server.clock import now
from rummy_server.protocol import requests
from rummy_server.room import changes
from rummy_server.room.draft import Caller, World
from rummy_server.room.log import Entry
from rummy_server.store.capacity import Capacity
from rummy_server.store.census import CREATOR
from rummy_server.store.rooms import Store

WORLD = World(secrets.token_bytes, 0, 20, 2**20)


class Site:
    def __init__(self, backend, most_rooms):
        self.backend = backend
        self.store = Store(backend, "here")
        self.capacity = Capacity(self.store, most_rooms, 100_000)
        self.retention = self.capacity.retention
        self._ticks = count()  # so that no two rooms are of one age

    async def create(self, address, *, size=0, node="dead", **fields):
        """The room's code, or why it was refused."""
        draft = changes.create(WORLD, Caller(f"{node}:1"), requests.Create(id="1", name="Ada"), 0)
        creator = await self.store.creator_tag(address)
        archive = {CREATOR: creator, "filling": bytes(size)}
        room = replace(draft.room, **fields)
        commit = self.store.prepare(None, room, draft.entry, now() + next(self._ticks), archive)
        try:
            async with self.capacity.place_for(room.code, creator):
                assert await self.store.commit(commit)
        except Refusal as refusal:
            return refusal.details["why"]
        return room.code

    async def change(self, code):
        base = await self.store.read(code)
        room = replace(base.room, version=base.room.version + 1)
        assert await self.store.commit(self.store.prepare(base, room, Entry(()), now()))

    async def codes(self):
        return {listed.code async for listed in self.backend.survey(())}
