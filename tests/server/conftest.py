"""A room with people in it."""

import pytest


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
