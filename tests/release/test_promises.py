"""What each release stored opens whole, and its programs still play."""

import asyncio
import json
import os
import sys

import pytest

from tests.processes import Redis
from tests.release.checkout import RELEASES, unpack_release
from tests.server.test_stored_format import includes

pytestmark = pytest.mark.extended

QUICK = ("--bot-delay", 0, "--no-rate-limit")
FLEETING = ("version", "events", "shared_in")
QUESTIONS = {"sheet": {}, "record": {}, "history": {"after": 0}}
RULES = {"preset": "classic", "match_rounds": 2, "match_points": None}


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release"), request.param)


async def run(*arguments, env=None):
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", *map(str, arguments), env=os.environ | (env or {})
    )
    return await child.wait()


async def play_until(ada, status):
    if status != "lobby":
        await ada.ok("start")
        await ada.sees(lambda view: view["legal"])
        await ada.act("draw", **{"from": "discard"})
    if status == "round_over":
        await ada.play_round()
    elif status == "match_over":
        await ada.play_match()
    await ada.ok("chat", text="Bis später")


async def test_the_releases_rooms_open_whole_and_play_on(release, tmp_path, start_server, connect):
    with Redis(tmp_path) as store:
        old = start_server(*QUICK, store=store, env=release)
        left = []
        for status in ("lobby", "playing", "round_over", "match_over"):
            ada = await connect(old)
            await ada.ok("create", name="Ada", seats=3, rules=RULES, bots="easy")
            await ada.ok("configure", pace="fast", hints=False)
            await play_until(ada, status)
            assert ada.view["status"] == status and "sharers" not in ada.view
            left.append((ada, {name: await ada.ok(name, **fields) for name, fields in QUESTIONS.items()}))
        old.stop()

        new = start_server(*QUICK, store=store)
        for ada, answers in left:
            again = await connect(new)
            await again.ok("resume", room=ada.room, token=ada.token)
            assert includes(again.view, {k: v for k, v in ada.view.items() if k not in FLEETING})
            for name, fields in QUESTIONS.items():
                assert includes(await again.ok(name, **fields), {k: v for k, v in answers[name].items() if k != "id"})
            counted = [match["champion"] for match in (await again.ok("standings"))["matches"]]
            assert counted == ([ada.view["champion"]] if ada.view["status"] == "match_over" else [])
            if again.view["status"] == "lobby":
                await again.ok("start")
            await again.play_match()
            (tmp_path / "record.json").write_text(json.dumps((await again.ok("record"))["record"]))
            for env in (None, release):
                assert await run("rummy_server", "verify", tmp_path / "record.json", env=env) == 0


@pytest.mark.parametrize("rules", [RULES, {"preset": "family", "match_rounds": 1}])
async def test_the_releases_bot_plays_on_todays_server(release, server, connect, rules):
    ada = await connect()
    await ada.ok("create", name="Ada", seats=3, rules=rules)
    bot = asyncio.create_task(run("rummy_server", "bot", f"{server.url}/r/{ada.room}", env=release))
    await ada.sees(lambda view: view["seats"][1])
    await ada.ok("start")
    await ada.play_match()
    assert await bot == 0
    assert any(event["type"] == "discarded" and event["seat"] == 1 for event in ada.events)
    assert not any(event.get("stand_in") for event in ada.events)


async def test_the_releases_bot_waits_for_a_seat_that_it_is_given_in_mid_round(release, server, connect):
    ada, ben = await connect(), await connect()
    await ada.ok("create", name="Ada", seats=3, rules=RULES, bots="easy")
    await ben.ok("join", room=ada.room, name="Ben")
    await ada.ok("start")
    bot = asyncio.create_task(run("rummy_server", "bot", f"{server.url}/r/{ada.room}", env=release))
    (ask,) = (await ada.sees(lambda view: view["asks"]))["asks"]
    await ada.ok("admit", ask=ask["ask"])
    await asyncio.gather(ada.play_match(), ben.play_match())
    assert await bot == 0 and ada.view["players"][2]["person"] == ask["person"]


async def test_who_is_who_at_a_table_of_the_second_release_is_carried_over(tmp_path, start_server, connect):
    """There a stranger could take an absent host's place, and vouch for a second tab as a member."""
    with Redis(tmp_path) as store:
        old = start_server(*QUICK, store=store, env=unpack_release(tmp_path, RELEASES[1]))
        oma, ben, cy, eve, as_ben, as_oma = [await connect(old) for _ in range(6)]
        await oma.ok("create", name="Oma", seats=2, rules=RULES | {"match_rounds": 1})
        await oma.ok("configure", title="Sunday")
        await ben.ok("join", room=oma.room, name="Ben")
        await oma.ok("start")
        await asyncio.gather(oma.play_match(), ben.play_match())
        await oma.ok("rematch", lobby=True)
        await cy.ok("join", room=oma.room, name="Cy")
        for person in (oma, ben, cy):
            await person.ok("leave")
        await eve.ok("join", room=oma.room, name="Eve")
        for tab, name in ((as_ben, "Ben"), (as_oma, "Oma")):
            await tab.ok("watch", room=oma.room)
            await eve.ok("admit", ask=(await tab.ok("ask_seat", name=name))["ask"], same=True)
        await as_oma.sees(lambda view: view["me"] == view["host_person"])
        old.stop()

        new = start_server(*QUICK, store=store)

        async def back(person):
            again = await connect(new)
            await again.ok("resume", room=oma.room, token=person.token)
            await again.sees()
            return again

        usurper = await back(as_oma)
        assert usurper.view["doubles"] == [{"person": usurper.view["me"], "into": oma.view["me"]}]
        assert await usurper.refused("delete_room") == "not_host"
        assert sorted(usurper.view["sharers"]) == [oma.view["me"], ben.view["me"]], "counted from the standings"
        tab = await back(as_ben)
        await (await connect(new)).ok("claim", room=oma.room, code=(await tab.ok("move_seat"))["code"])
        for person in (ben, cy, oma):
            again = await back(person)
            assert again.view["me"] == person.view["me"]
        await again.ok("remove", person=eve.view["me"])
