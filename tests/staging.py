"""Reaches into a running server's store to set a scene: a position, or clocks that have run on."""

import secrets
from contextlib import asynccontextmanager

import msgspec
from msgspec.structs import astuple, replace

from rummy_engine.position import Position, set_up
from rummy_engine.switches import write_rules
from rummy_server.clock import now
from rummy_server.room import deadlines
from rummy_server.room.draft import Draft, World
from rummy_server.room.log import Entry
from rummy_server.room.state import Clocks
from rummy_server.store.open import open_backend
from rummy_server.store.rooms import Store
from tests.processes import folder_of


@asynccontextmanager
async def backend_at(url):
    async with open_backend(None if folder_of(url) else url, folder_of(url)) as (backend, _):
        yield backend


@asynccontextmanager
async def open_store(url):
    async with backend_at(url) as backend:
        yield Store(backend, "a-test")


async def rewrite(place, code, edit):
    """Commits `edit(room)` as a command or another node would, so that everyone connected gets the new view."""
    async with open_store(place.url) as store:
        while True:
            base = await store.read(code)
            room = replace(edit(base.room), version=base.room.version + 1)
            if await store.commit(store.prepare(base, room, Entry(()), now())):
                return room


def staged(room, position):
    """The room in play with its round replaced by a position of as many hands. The rules default to the room's."""
    written = {"rules": write_rules(room.rules)} | position
    match = replace(set_up(msgspec.convert(written, Position)), number=room.match.number, sheet=room.match.sheet)
    assert len(match.scores) == len(room.seats)
    step = room.step + 1
    after = replace(room, rules=match.round.rules, match=match, step=step, turn_step=step, plan=())
    draft = Draft(after, now(), World(secrets.token_bytes, 0, 0, 0))
    return replace(after, clocks=deadlines.update_deadlines(draft, room))


async def stage(store, code, position):
    return await rewrite(store, code, lambda room: staged(room, position))


async def let_time_pass(store, code, seconds):
    """Moves the room's running clocks so many seconds nearer. One that comes due is found within two seconds."""

    def edit(room):
        return replace(room, clocks=Clocks(*(at and max(at - seconds * 1000, now()) for at in astuple(room.clocks))))

    return await rewrite(store, code, edit)
