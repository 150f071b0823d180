"""No address can close the server, and only spare rooms give way."""

import asyncio

import pytest

from rummy_engine import Refusal
from rummy_server.store.backend import Unreachable
from rummy_server.store.capacity import NEARLY_FULL
from rummy_server.store.open import open_backend
from rummy_server.store.rooms import Store
from tests.faults.crowd import eventually
from tests.processes import Redis
from tests.server.site import Site
from tests.staging import open_store


@pytest.fixture
async def backend(tmp_path):
    async with open_backend(None, tmp_path) as (opened, _):
        yield opened


@pytest.mark.parametrize("cap", [2, 3, 10, 100])
async def test_one_address_cannot_fill_any_cap_even_with_tables_that_must_stay(backend, cap):
    site = Site(backend, cap)
    answers = await asyncio.gather(*(site.create("flood", played_together=True) for _ in range(cap + 5)))
    kept = await site.codes()
    assert cap // 2 <= len(kept) <= cap * 0.75 and set(answers) == kept | {"address"}
    others = [await site.create(f"family {number}", played_together=True) for number in range(cap - len(kept))]
    assert await site.create("late") == "store" and await site.codes() == kept | set(others)


async def test_unplayed_rooms_give_way_first_then_solo_games_and_never_one_that_is_in_use(backend):
    site = Site(backend, 5)
    await site.store.renew_lease(60_000)
    stay = {await site.create("a", node="here"), await site.create("b", played_together=True)}
    solo, unplayed, newer_solo = (
        await site.create("c", matches=1),
        await site.create("d"),
        await site.create("e", matches=1),
    )
    for number, left in enumerate([{solo, newer_solo}, {newer_solo}, set()]):
        stay.add(await site.create(f"new {number}", played_together=True))
        assert await site.codes() == stay | left
    assert unplayed not in stay and await site.create("late") == "store"


async def test_a_flood_replaces_its_own_rooms_and_nobody_elses(backend):
    site = Site(backend, 10)
    invitation = await site.create("family")
    flood = [await site.create("flood", matches=1) for _ in range(30)]
    codes = await site.codes()
    assert len(codes) < 10 and {invitation, flood[-1]} <= codes


async def test_space_is_shared_out_like_places(backend):
    site = Site(backend, 1000)
    fat = [await site.create("flood", size=200_000, played_together=True) for _ in range(5)]
    family, solo = await site.create("family", played_together=True), await site.create("solo", size=40_000)
    site.capacity.note(7, 0.8)
    assert await site.create("flood") == "address"
    site.capacity.require_space(family)
    with pytest.raises(Refusal, match="take up too much"):
        site.capacity.require_space(fat[0])

    site.capacity.note(7, NEARLY_FULL + 0.01)
    new = await site.create("newcomer", played_together=True)
    assert await site.codes() == {*fat, family, new} and solo not in (new, family)
    assert await site.create("late") == "store"


async def test_damage_that_a_census_or_a_lease_meets_is_an_outage_and_ends_no_server(tmp_path):
    with Redis(tmp_path) as redis:
        redis.client.set("rummy:{0}:deadlines", "no sorted set")
        async with open_backend(redis.url, None) as (backend, _):
            store = Store(backend, "here")
            for call in (store.take_census, lambda: store.overdue(0)):
                with pytest.raises(Unreachable, match="the store is damaged"):
                    await call()


async def test_a_server_keeps_a_table_of_two_through_a_flood_and_logs_it(each_store, start_server, connect):
    async with open_store(each_store.url) as store:
        server = start_server("--max-rooms", 4, "--trusted-proxy", "127.0.0.1", store=each_store)

        async def visitor(number):
            return await connect(server, additional_headers={"X-Forwarded-For": f"192.0.2.{number}"})

        async def open_and_drop(number, guest=False):
            people = [await visitor(number) for _ in range(1 + guest)]
            await people[0].ok("create", name="Ada")
            if guest:
                await people[1].ok("join", room=people[0].room, name="Ben")
            await people[0].ok("start")
            watcher = await visitor(number)
            await watcher.ok("watch", room=people[0].room)
            for person in people:
                await person.close()
            await watcher.sees(lambda view: not any(seat["connected"] and not seat["bot"] for seat in view["seats"]))
            await watcher.ok("leave")
            return people[0]

        family = await open_and_drop(1, guest=True)
        for number in [2] * 5 + [3, 4, 5]:
            await open_and_drop(number)
        assert (await store.overdue(0))[1] == 4
        await (await visitor(1)).ok("resume", room=family.room, token=family.token)
        await eventually(lambda: "store_filling_up" in server.log.read_text())
        assert "room_evicted" in server.log.read_text()
