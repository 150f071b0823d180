"""A room that an earlier release stored opens whole. A fixture is never changed; a new format gets a new one."""

import base64
import json
from pathlib import Path

import pytest

from tests.processes import Redis

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("room-*.json"))


def includes(found, expected):
    """Later releases may add fields."""
    if isinstance(expected, dict):
        return all(includes(found[name], value) for name, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(includes, found, expected))
    return found == expected


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
async def test_a_stored_room_plays_on_from_the_middle_of_a_turn(path, tmp_path, start_server, connect):
    fixture = json.loads(path.read_text())
    with Redis(tmp_path) as store:
        store.client.set(fixture["room_key"], base64.b64decode(fixture["room"]))
        store.client.rpush(fixture["log_key"], *map(base64.b64decode, fixture["log"]))
        ada = await connect(start_server("--bot-delay", 0, "--no-rate-limit", store=store))
        await ada.ok("resume", room=fixture["code"], token=fixture["token"])

        assert includes(ada.view, fixture["view"])
        assert includes((await ada.ok("record"))["record"], fixture["record"])
        assert includes((await ada.ok("history", after=0))["events"], fixture["history"])
        await ada.ok("act", **fixture["last_act"])
        assert ada.view["step"] == fixture["view"]["step"], "the last move is remembered, and not made again"
        await ada.act("undo")
        assert (await ada.play_match())["champion"] is not None
