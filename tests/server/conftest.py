"""Clients that are closed when their test ends."""

import pytest

from tests.sockets import Client


@pytest.fixture
async def connect(request):
    """Opens clients, by default to the shared server."""
    clients = []

    async def open(server=None, encoding="json", **options):
        clients.append(await Client.open(server or request.getfixturevalue("server"), encoding, **options))
        return clients[-1]

    yield open
    for client in clients:
        await client.close()


@pytest.fixture
def table(connect):
    """A room with these people in it, the first as its host; dealt unless `start` is false."""

    async def seat(*names, server=None, start=True, **options):
        people = [await connect(server, ("json", "msgpack")[i % 2]) for i in range(len(names))]
        await people[0].ok("create", name=names[0], **{"seats": max(2, len(names))} | options)
        for person, name in zip(people[1:], names[1:], strict=True):
            await person.ok("join", room=people[0].room, name=name)
        if start:
            await people[0].ok("start")
        for person in people:
            await person.sees(lambda view: all(view["seats"][: len(names)]) and (view["status"] != "lobby") == start)
        return people

    return seat
