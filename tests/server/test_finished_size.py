"""A finished match takes little space, and can still be looked back on."""

import asyncio

from rummy_engine.events import Dealt
from rummy_server.room.log import events_in, rounds_in
from rummy_server.room.retelling import retold
from rummy_server.store import formats
from tests.server.pure import PureRoom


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
    assert history == host.events
    assert [event["text"] for event in (await host.ok("history", after=0, only="chat"))["events"]] == ["Good luck"]
    numbers = [event["n"] for event in people[-1].events]
    assert numbers == list(range(numbers[0], host.view["last_event"] + 1))

    await host.ok("rematch")
    await asyncio.gather(*(person.sees(lambda view: view["match"] == 2) for person in people))
    await asyncio.gather(*(person.play_match() for person in people))
    (log,) = redis.client.keys(f"rummy:*:log:{host.room}")
    kept = events_in(formats.unpack_entries(redis.client.lrange(log, 0, -1)))
    assert sum(isinstance(event, Dealt) for event in kept) == 4, "a log does not grow with each match"


def test_a_folded_log_and_the_record_give_back_every_event_whoever_made_the_moves():
    table = PureRoom("Ada", "Ben", "Cy", seats=4, rules={"preset": "klopfen", "match_rounds": 2, "stock_rebuilds": 0})
    table.bots_claim = True
    interruptions = [("Ben", "rename", {"name": "Opa"}), ("Ada", "stand_in", {"seat": 2}), ("Cy", "leave", {})]
    for who, request, fields in interruptions:
        for _ in range(6):
            table.pass_turn()
        table.ask(who, request, **fields)
        table.ask("Ada", "chat", text="Oh")
    table.ask("Ben", "leave")
    while table.room.status != "match_over":
        table.finish_round()
        if table.room.status == "round_over":
            table.ask("Ada", "ready")

    folded = formats.fold(formats.new_commit_id(len(table.entries)), table.entries)

    kept = events_in(formats.unpack_entries([folded]))
    assert len(kept) < len(table.events) * 0.7 and any(event.stand_in for event in kept)
    assert retold(kept, table.room.rules, [round.script for round in rounds_in(table.entries)]) == table.events
