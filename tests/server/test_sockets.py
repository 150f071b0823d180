"""The socket as a client meets it: getting in, acting, coming back, and what may be seen."""

import asyncio
import hashlib
import json
import re

import pytest
from websockets.exceptions import InvalidStatus

from rummy_server.room import deadlines
from tests.processes import Redis
from tests.staging import let_time_pass, open_store, stage

DRAW = {"type": "draw", "from": "stock"}


def on_turn(people):
    return people[people[0].view["turn"]], people[1 - people[0].view["turn"]]


@pytest.mark.parametrize(
    "typed",
    [
        lambda code: code.lower(),
        lambda code: f" {code[:3]} {code[3:]}\n",
        lambda code: f"{code[:3]}-{code[3:]}",
        lambda code: f"Come and play: https://rummy.example/r/{code.lower()}/?from=chat#x",
        lambda code: code.translate(str.maketrans("2568V", "ZSGBU")),
    ],
)
async def test_a_room_code_works_however_it_is_typed(table, connect, typed):
    (ada,) = await table("Ada", start=False)
    assert (await (await connect()).ok("join", room=typed(ada.room), name="Ben"))["room"] == ada.room


async def test_names_and_chat_arrive_as_typed(table):
    ada, ben = await table("<b>Zoë</b> 🃏", "🃏" * 24, start=False)
    await ada.ok("chat", text=" a\nb <i> ")
    view = await ben.sees(lambda view: view["events"] and view["events"][0]["type"] == "chat")
    assert [seat["name"] for seat in view["seats"]] == ["<b>Zoë</b> 🃏", "🃏" * 24]
    assert view["events"][0]["text"] == "a b <i>"
    assert await ada.refused("chat", text="x" * 301) == "bad_text"


async def test_what_is_wrong_with_an_entry_is_named(table, connect):
    ada, _ = await table("Ada", "Ben", start=False)
    stranger = await connect(encoding=None)
    assert await stranger.refused("create", name=" ") == await stranger.refused("create", name="x" * 25) == "bad_name"
    assert await stranger.refused("create", name="Cy", rules={"joker": 6}) == "bad_rules"
    assert await stranger.refused("create", name="Cy", seats=7) == "bad_message"
    assert await stranger.refused("join", room="222222", name="Cy") == "no_such_room"
    assert "'O'" in (await stranger.request("watch", room="HELLOO".replace("L", "A")))["message"]
    assert await stranger.refused("join", room=ada.room, name="Cy") == "room_full"
    assert await stranger.refused("resume", room=ada.room, token="guess") == "bad_token"
    assert await stranger.refused("start") == "not_in_room"
    assert await ada.refused("create", name="Ada") == "already_in_room"


@pytest.mark.parametrize(
    ("data", "id"),
    [
        ("", None),
        ("{", None),
        ("[]", None),
        ("[" * 8000 + "]" * 8000, None),
        ('{"x":' + "[" * 8000 + "]" * 8000 + "}", None),
        (b"\xff\xfe", None),
        ('{"type": "start"}', None),
        ('{"type": "fly", "id": "a"}', "a"),
        ('{"type": "start", "id": 7}', 7),
        ('{"type": "act", "id": "a", "step": "one", "action": {}}', "a"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_an_unreadable_message_is_answered_and_the_connection_stays(connect, data, id):
    client = await connect()
    await client.socket.send(data)
    assert (await client.reply_to(id))["code"] == "bad_message"
    await client.ok("ping")


async def test_a_request_may_have_16_kib_in_any_number_of_frames(connect):
    client = await connect()
    request = json.dumps({"type": "ping", "id": "big"}).ljust(16 * 1024)
    await client.socket.send([request[:10], request[10:]])
    assert (await client.reply_to("big"))["type"] == "ok"
    await client.socket.send(request + " ")
    assert await client.closed() == 1009


async def test_requests_sent_without_waiting_are_answered_in_order(connect):
    client = await connect()
    await client.socket.send(json.dumps({"type": "create", "id": "0", "name": "Ada"}))
    for number in range(1, 100):
        await client.socket.send(json.dumps({"type": "chat", "id": str(number), "text": "hi"}))
    await client.reply_to("99")
    assert [message["id"] for message in client.messages if message["type"] == "ok"] == list(map(str, range(100)))


async def test_a_refused_move_changes_nothing(table):
    mover, other = on_turn(await table("Ada", "Ben"))
    step, version = mover.view["step"], mover.view["version"]
    assert await other.refused("act", step=step, action=DRAW) == "not_your_turn"
    assert await mover.refused("act", step=step - 1, action=DRAW) == "stale_step"
    assert await mover.refused("act", step=step, action={"type": "discard", "card": "AS"}) == "wrong_phase"
    assert await mover.refused("act", step=step, action={"type": "discard", "card": "ZZ"}) == "bad_message"
    await other.ok("chat", text="Chat makes no move stale")
    await mover.ok("act", step=step, action=DRAW)
    assert mover.view["version"] == version + 2


async def test_cards_may_be_typed_and_a_low_opening_says_how_low(table, store):
    ada, _ = await table("Ada", "Ben")
    await stage(store, ada.room, {"hands": ["TH JH QH 2C 3D", "5C 6D"]})
    await ada.sees(lambda view: len(view["hand"]) == 5)
    split = await ada.ok("preview", cards=["10♥", "qh", "jh", "2c"])
    assert (split["melds"], split["unused"], split["points"], split["can_lay"]) == (
        [["TH", "JH", "QH"]],
        ["2C"],
        30,
        False,
    )
    refusal = await ada.request("act", step=ada.view["step"], action={"type": "meld", "melds": [["10h", "jh", "qh"]]})
    assert (refusal["code"], refusal["details"]) == ("opening_too_low", {"points": 30, "needed": 40})
    await ada.act("discard", card="10h")
    assert ada.view["discard"]["top"] == "TH"


async def test_a_resumed_seat_closes_the_old_socket_and_a_repeated_move_counts_once(
    table, connect, start_server, redis
):
    mover, other = on_turn(await table("Ada", "Ben"))
    move = {"id": "once", "step": mover.view["step"], "action": DRAW}
    await mover.ok("act", **move)

    again = await connect(start_server())
    await again.ok("resume", room=mover.room, token=mover.token)
    assert await mover.closed() == 4001
    await again.ok("act", **move)
    assert again.view["hand"] == mover.view["hand"] and len(again.view["hand"]) == 14
    assert await again.refused("act", **move | {"id": "twice"}) == "stale_step"

    await again.act("discard", card=again.view["hand"][0])
    view = await other.sees(lambda view: view["legal"])
    assert all(seat["connected"] for seat in view["seats"]), "the old socket's close must not clear the seat"


async def test_the_others_see_a_countdown_and_the_returner_what_the_stand_in_did(table, connect, store):
    mover, other = on_turn(await table("Ada", "Ben"))
    last_seen = mover.view["last_event"]
    await mover.close()
    view = await other.sees(lambda view: view["countdown"])
    assert view["countdown"]["kind"] == "stand_in" and 50 < view["countdown"]["seconds"] <= 60
    await let_time_pass(store, other.room, 60)
    await other.sees(lambda view: view["legal"])

    back = await connect()
    await back.ok("resume", room=mover.room, token=mover.token)
    missed = (await back.ok("history", after=last_seen))["events"]
    assert [event["n"] for event in missed] == list(range(last_seen + 1, back.view["last_event"] + 1))
    assert next(event for event in missed if event["type"] == "discarded")["stand_in"]
    assert (await back.ok("history"))["events"][0]["type"] == "dealt"


async def test_a_room_whose_people_were_on_a_dead_node_pauses(table, start_server, tmp_path):
    with Redis(tmp_path) as redis:
        dying = start_server(store=redis)
        ada, _ = await table("Ada", "Ben", server=dying)
        await ada.ok("configure", turn_limit=15)
        dying.kill()
        await let_time_pass(redis, ada.room, 8)
        start_server(store=redis)
        async with open_store(redis.url) as store:
            while (room := (await store.read(ada.room)).room).connections:
                await asyncio.sleep(0.2)
        assert deadlines.next_deadline(room) is None


async def test_a_removed_player_is_told_and_an_admitted_watcher_sits_down(table, connect):
    ada, ben = await table("Ada", "Ben")
    hand = ben.view["hand"]
    wim = await connect()
    await wim.ok("watch", room=ada.room)
    assert (wim.view["you"], wim.view["hand"], wim.view["legal"]) == (None, [], [])
    assert await wim.refused("preview", cards=hand[:3]) == "not_seated"
    ask = (await wim.ok("ask_seat", name="Wim"))["ask"]

    await ada.ok("remove", seat=1)
    assert await ben.closed() == 4003
    await ada.ok("admit", ask=ask)
    assert (await wim.sees(lambda view: view["others"][0]["next_seat"] == 1))["hand"] == []
    await ada.ok("end_match")
    await ada.ok("start")
    view = await wim.sees(lambda view: view["you"] == 1 and view["hand"])
    assert len(view["hand"]) == view["seats"][1]["cards"]
    listed = [{"room": ada.room, "token": token} for token in (wim.token, ben.token)]
    assert [room["names"] for room in (await ada.ok("rooms", seats=listed))["rooms"]] == [["Ada", "Wim"]]


async def test_a_browser_that_the_host_let_in_cannot_try_out_which_cards_the_member_holds(table, connect):
    ada, ben = await table("Ada", "Ben")
    await ben.close()
    await ada.sees(lambda view: not view["seats"][1]["connected"])
    tab = await connect()
    await tab.ok("claim", room=ada.room, code=(await ada.ok("invite", person=ben.view["me"]))["code"])
    assert await tab.refused("preview", cards=ben.view["hand"][:3]) == "not_seated"
    assert (tab.view["me"], tab.view["you"], tab.view["hand"]) == (ben.view["me"], None, [])


async def test_after_leaving_a_connection_can_enter_another_room(table):
    ada, ben = await table("Ada", "Ben")
    await ada.ok("leave")
    assert (await ben.sees(lambda view: view["host"] == 1))["seats"][0]["bot"] == "hard"
    await ada.ok("create", name="Ada")
    assert ada.view["room"] != ben.room


async def test_a_hint_is_legal_seen_by_the_table_and_can_be_switched_off(table):
    people = await table("Ada", "Ben")
    mover, other = on_turn(people)
    assert await other.refused("hint") == "not_your_turn"
    english, german = await mover.ok("hint"), await mover.ok("hint", lang="de")
    assert english["actions"][0] in mover.view["legal"] and english["reason"] != german["reason"]
    await other.sees(lambda view: any(event.get("what") == "hint" for event in view["events"]))
    await people[0].ok("configure", hints=False)
    assert await mover.refused("hint") == "hints_off"


async def test_no_message_or_log_holds_a_hidden_card_a_live_secret_or_a_token(table, connect, server, redis):
    ada, ben = await table("Ada", "Ben", rules={"preset": "classic", "match_points": 1000}, start=False)
    wim = await connect()
    await wim.ok("watch", room=ada.room)
    promised = ada.view["next_hash"]
    await ada.ok("start")
    await asyncio.gather(ben.sees(lambda view: view["hand"]), wim.sees(lambda view: view["hash"]))
    mover, other = on_turn([ada, ben])
    await mover.act("draw", **{"from": "stock"})
    await mover.ok("hint")
    await mover.ok("chat", text="a private word")
    for client in (ada, ben, wim):
        for question in ("history", "record", "sheet"):
            await client.ok(question)

    # One deck, so a card's name says whose it is.
    for client in (ada, ben, wim):
        named = set(re.findall(r'"([A2-9TJQK][CDHS])"', json.dumps(client.messages)))
        assert named == {*client.view["hand"], client.view["discard"]["top"]}
    before = json.dumps([ada.messages, ben.messages, wim.messages])
    end, _ = await asyncio.gather(ada.play_round(), ben.play_round())
    secret = end["shuffle"]["secret"]
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() == promised and secret not in before

    await asyncio.gather(ada.ok("ready"), ben.ok("ready"))
    await wim.sees(lambda view: view["round"] == 2)
    assert len((await wim.ok("record"))["record"]["rounds"]) == 1 and wim.view["shuffle"] is None
    assert mover.token not in json.dumps(other.messages + wim.messages)
    assert not any(word in server.log.read_text() for word in (ada.token, ben.token, secret, "private word"))
    (key,) = redis.client.keys(f"*:room:{ada.room}")
    assert ada.token.encode() not in redis.client.get(key)


async def test_a_rematch_starts_a_new_record_and_keeps_the_last_result_in_the_history(table):
    (ada,) = await table("Ada", rules={"preset": "classic", "match_points": 50})
    end = await ada.play_match()
    await ada.ok("rematch")
    assert (await ada.ok("record"))["record"]["rounds"] == []
    history = (await ada.ok("history", after=0))["events"]
    assert [event for event in history if event["type"] == "round_over"][-1]["champion"] == end["champion"]
    again = await ada.play_match()
    assert (await ada.ok("record"))["record"]["rounds"][-1]["result"] == again["result"]


async def test_the_socket_is_for_its_own_page(connect, start_server):
    server = start_server("--public-url", "HTTPS://Rummy.example:443/")
    for origin in (server.url, "https://rummy.example"):
        await (await connect(server, origin=origin)).ok("ping")
    for origin in ("https://evil.example", "null", "http://127.0.0.1:1", "https://rummy.example.evil.example"):
        with pytest.raises(InvalidStatus, match="403"):
            await connect(server, origin=origin)
