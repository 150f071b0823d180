"""What the last release stored opens whole, and its programs still play."""

import asyncio
import json
import os
import sys

import pytest

from tests.processes import Redis
from tests.release.checkout import unpack_release
from tests.server.test_stored_format import includes

pytestmark = pytest.mark.extended

QUICK = ("--bot-delay", 0, "--no-rate-limit")
QUESTIONS = {"sheet": {}, "record": {}, "history": {"after": 0}}
RULES = {"preset": "classic", "match_rounds": 2, "match_points": None}


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release"))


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
            assert ada.view["status"] == status and "me" not in ada.view
            left.append((ada, {name: await ada.ok(name, **fields) for name, fields in QUESTIONS.items()}))
        old.stop()

        new = start_server(*QUICK, store=store)
        for ada, answers in left:
            again = await connect(new)
            await again.ok("resume", room=ada.room, token=ada.token)
            assert includes(again.view, {k: v for k, v in ada.view.items() if k not in ("version", "events")})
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
