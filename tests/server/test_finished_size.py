"""A finished match takes little space, and can still be looked back on."""

import asyncio

from rummy_server.room.log import Chat, Entry, Notice
from rummy_server.store import formats


async def test_a_finished_match_of_four_takes_8_kb_at_most_and_keeps_its_history(connect, start_server, server, redis):
    elsewhere = start_server("--bot-delay", 0, "--no-rate-limit")
    people = [await connect(node) for node in (server, server, server, elsewhere)]
    host = people[0]
    await host.ok("create", name="Annemarie", rules={"preset": "romme", "match_points": None, "match_rounds": 4})
    for person, name in zip(people[1:], ["Benedikt", "Cleopatra", "Dieter"], strict=True):
        await person.ok("join", room=host.room, name=name)
    await host.ok("chat", text="Good luck")
    await host.ok("start")
    await asyncio.gather(*(person.sees(lambda view: view["status"] == "playing") for person in people))
    await asyncio.gather(*(person.play_match() for person in people))

    assert sum(redis.client.memory_usage(key, 0) for key in redis.client.keys(f"rummy:*:{host.room}")) <= 8000
    history = (await host.ok("history", after=0))["events"]
    assert history[-100:] == host.events[-100:]
    assert [event["text"] for event in (await host.ok("history", after=0, only="chat"))["events"]] == ["Good luck"]
    numbers = [event["n"] for event in people[-1].events]
    assert numbers == list(range(numbers[0], host.view["last_event"] + 1))


def test_a_long_log_folds_into_its_chat_and_last_events_and_does_not_grow_with_each_match():
    events = [
        Chat(seat=0, name="Ada", text="Hi", n=1),
        *(Notice(what="hint", seat=0, name="Ada", n=n) for n in range(2, 2000)),
    ]
    log = [formats.pack(formats.new_commit_id(event.n), Entry((event,))) for event in events]
    folded = formats.fold(log, 2000)
    assert formats.unpack_entries([folded]) == [Entry((events[0], *events[-500:]))]
    assert formats.unpack_entries([formats.fold(log, 0)]) == [Entry((events[0], *events[-100:]))]
    assert formats.unpack_entries([formats.fold([folded, log[-1]], 2000)]) == [Entry((events[-1],))]
