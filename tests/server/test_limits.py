"""Limits refuse quickly, stay out of a household's way, and bound what one client can cost."""

import asyncio
import json
import socket

import pytest
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import InvalidStatus

from tests.processes import Redis
from tests.staging import stage


async def codes(client, times, request, **fields):
    return [(await client.request(request, **fields)).get("code", "ok") for _ in range(times)]


async def test_a_household_of_six_meets_no_limit(table, connect, start_server):
    server = start_server()
    family = await table(*"ABCDEF", server=server, rules="classic")
    for person in family:
        assert await codes(await connect(server), 3, "join", room="222222", name="Typo") == ["no_such_room"] * 3
        assert await codes(person, 10, "chat", text="Hello") == ["ok"] * 10
        await (await connect(server)).ok("create", name="Alone")
    await asyncio.gather(*(person.play_round() for person in family))
    assert not any(message.get("code") == "rate_limited" for person in family for message in person.messages)


async def test_each_rate_and_count_has_its_flag(table, connect, start_server):
    limits = {"MESSAGES": 40, "CHAT": 2, "HINTS": 2, "NEW_ROOMS": 1, "WRONG_GUESSES": 2, "WATCHERS": 1}
    server = start_server(env={f"RUMMY_MAX_{name}": str(value) for name, value in limits.items()})
    ada, ben = await table("Ada", "Ben", server=server)
    two_then_no = ["ok", "ok", "rate_limited"]
    assert await codes(ada, 3, "chat", text="hi") == two_then_no
    assert await codes(ben, 3, "history") == two_then_no
    await (await connect(server)).ok("watch", room=ada.room)

    other = await connect(server)
    assert await other.refused("create", name="Cy") == await other.refused("watch", room=ada.room) == "rate_limited"
    assert await codes(other, 3, "resume", room=ada.room, token="guess") == ["bad_token"] * 2 + ["rate_limited"]
    assert await other.refused("join", room=ada.room, name="Cy") == "rate_limited", "a right code must not show"
    await other.ok("resume", room=ada.room, token=ben.token)

    flooder = await connect(server)
    for number in range(400):
        await flooder.socket.send(json.dumps({"type": "ping", "id": f"flood {number}"}))
    replies = [(await flooder.reply_to(f"flood {number}")).get("code") for number in range(400)]
    assert replies[:40] == [None] * 40 and replies.count("rate_limited") > 200
    await ada.ok("ping")


async def test_forwarded_addresses_count_only_from_a_named_proxy(connect, start_server):
    async def second_room(server):
        for forwarded in ("198.51.100.7, 203.0.113.1", "198.51.100.7, 203.0.113.2"):
            client = await connect(server, additional_headers={"X-Forwarded-For": forwarded})
            reply = await client.request("create", name="Ada")
        server.stop()
        return reply.get("code", "ok")

    assert await second_room(start_server("--max-new-rooms", 1)) == "rate_limited"
    assert await second_room(start_server("--max-new-rooms", 1, "--trusted-proxy", "127.0.0.0/8")) == "ok"


async def test_connections_are_limited_by_address_and_in_all(connect, start_server):
    for flag, status in (("--max-address-connections", "429"), ("--max-connections", "503")):
        server = start_server(flag, 3)
        for _ in range(3):
            await connect(server)
        with pytest.raises(InvalidStatus, match=status):
            await connect(server)
        server.kill()


async def test_a_password_guards_creating_and_a_full_server_says_so(connect, start_server, tmp_path):
    with Redis(tmp_path) as store:
        server = start_server("--create-password", "Sesam öffne", "--max-rooms", 1, store=store)
        ada, ben = await connect(server), await connect(server)
        assert await ada.refused("create", name="Ada") == "bad_password"
        await ada.ok("create", name="Ada", password="Sesam öffne ")
        assert await ben.refused("create", name="Ben", password="Sesam öffne") == "server_full"
        await ben.ok("join", room=ada.room, name="Ben")


async def test_neither_talk_nor_watchers_can_use_up_a_rooms_size(table, connect, start_server):
    server = start_server("--no-rate-limit", "--max-room-bytes", 8000)
    people = await table("Ada", "Ben", server=server)
    assert (await codes(await connect(server), 250, "watch", room=people[0].room))[-1] == "rate_limited"
    await people[0].ok("chat", text="hi")
    mover = people[people[0].view["turn"]]
    await mover.act("draw", **{"from": "discard"})
    while (await mover.request("act", step=mover.view["step"], action={"type": "undo"}))["type"] == "ok":
        await mover.ok("ping")
        await mover.request("act", step=mover.view["step"], action={"type": "draw", "from": "discard"})
        await mover.ok("ping")
    assert await mover.refused("act", step=mover.view["step"], action=mover.view["legal"][0]) == "rate_limited"
    await (await connect(server)).ok("resume", room=mover.room, token=mover.token)


async def test_guessing_on_many_sockets_at_once_gains_nothing(table, connect, start_server):
    server = start_server("--max-wrong-guesses", 2)
    guessers = [await connect(server) for _ in range(12)]
    replies = await asyncio.gather(*(guesser.request("watch", room="222222") for guesser in guessers))
    assert sorted(reply["code"] for reply in replies) == ["no_such_room"] * 2 + ["rate_limited"] * 10


async def test_a_turn_cannot_grow_without_end(table, store):
    ada, _ = await table("Ada", "Ben")
    await stage(store, ada.room, {"hands": ["TS 2C", "5C"], "melds": ["9S JK JS"], "opened": [0]})
    await ada.sees(lambda view: view["melds"])
    for _ in range(40):
        await ada.act("swap", meld=0, card="TS")
        await ada.act("return_joker")
    assert (
        await ada.refused("act", step=ada.view["step"], action={"type": "swap", "meld": 0, "card": "TS"})
        == "rate_limited"
    )
    await ada.act("discard", card="2C")


async def test_a_client_that_does_not_read_holds_up_nobody_and_then_gets_the_newest_view(table, server):
    ada, _ = await table("Ada", "Ben")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    async with open_socket(server.socket_url, sock=narrow, max_size=None) as sleeper:
        await sleeper.send(json.dumps({"type": "watch", "id": "1", "room": ada.room}))
        await sleeper.recv()
        sleeper.transport.pause_reading()
        for _ in range(1000):
            await ada.request("chat", text="🃏" * 300)
        await ada.ok("ping")

        sleeper.transport.resume_reading()
        versions = []
        while ada.view["version"] not in versions:
            versions.append(json.loads(await sleeper.recv())["version"])
    assert versions == sorted(versions) and len(versions) < 500, "the server kept every view for it"


async def test_a_handshake_that_never_ends_is_cut_off(server):
    for head in (b"GET /ws HTTP/1.1\r\n" + (b"X-Filler: " + b"x" * 4000 + b"\r\n") * 9, b"GET /ws HT"):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(head)
        try:
            async with asyncio.timeout(30):
                assert b"101" not in await reader.read()
        except ConnectionResetError:
            pass
        writer.close()


async def test_the_last_of_rediss_memory_is_kept_for_games_under_way(table, connect, start_server, tmp_path):
    with Redis(tmp_path, "--maxmemory", "40mb") as store:
        server = start_server("--bot-delay", 0, "--no-rate-limit", store=store)
        (ada,) = await table("Ada", server=server, rules="classic")
        for number in range(700):
            if store.client.info("memory")["used_memory"] < 36 * 2**20:
                store.client.set(f"ballast {number}", bytes(60_000))
        ben = await connect(server)
        while (reply := await ben.request("create", name="Ben"))["type"] == "ok":
            ben = await connect(server)  # a room that is left would give way to the next
            await asyncio.sleep(0.1)
        assert reply["code"] == "server_full"
        assert (await ada.play_round())["result"]
