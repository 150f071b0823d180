"""A room that an earlier release stored opens whole. A fixture is never changed; a new format gets a new one."""

import base64
import json
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from rummy_engine import Refusal
from rummy_server.store import formats
from rummy_server.store.backend import ID_BYTES, Damaged
from rummy_server.store.export import Reader
from tests.processes import Redis, Server

FIXTURES = Path(__file__).parent / "fixtures"


def includes(found, expected):
    """Later releases may add fields."""
    if isinstance(expected, dict):
        return all(includes(found[name], value) for name, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(includes, found, expected))
    return found == expected


async def test_a_room_of_format_1_plays_on_from_the_middle_of_a_turn(tmp_path, start_server, connect):
    fixture = json.loads((FIXTURES / "room-1.json").read_text())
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


def from_export(folder, name="rooms-2.export"):
    command = [sys.executable, "-m", "rummy_server", "import", FIXTURES / name, "--data-dir", folder]
    subprocess.run(command, check=True)


def from_sqlite(folder):
    folder.mkdir()
    with closing(sqlite3.connect(folder / "rooms.sqlite")) as database:
        database.executescript((FIXTURES / "rooms-2.sql").read_text())
        database.executescript("UPDATE rooms SET due = 1 << 60, expires = 1 << 60")


@pytest.mark.parametrize("load", [from_export, from_sqlite])
async def test_named_tables_of_format_2_open_with_their_history_and_play_on(load, tmp_path, connect):
    load(tmp_path / "data")
    with Server(tmp_path, "--data-dir", tmp_path / "data", "--bot-delay", 0, "--no-rate-limit") as server:
        games = []
        for room in json.loads((FIXTURES / "rooms-2.json").read_text()):
            ada = await connect(server)
            await ada.ok("resume", room=room["code"], token=room["token"])
            assert includes(ada.view, room["view"]) and includes(await ada.ok("standings"), room["standings"])
            earlier = await ada.ok("record", match=1)
            assert includes(earlier["sitters"], room["sitters"])
            assert [len(round["steps"]) for round in earlier["record"]["rounds"]] == room["steps"]
            await ada.act("undo")
            games.append((await ada.play_match())["game"])
            assert (await ada.ok("standings"))["played"] == 2
        assert games == ["romme", "gin", "rum500"]


async def test_tables_of_format_3_open_with_who_is_who_and_play_on(tmp_path, connect):
    from_export(tmp_path / "data", "rooms-3.export")
    with Server(tmp_path, "--data-dir", tmp_path / "data", "--bot-delay", 0, "--no-rate-limit") as server:
        for room in json.loads((FIXTURES / "rooms-3.json").read_text()):
            ada, tablet = await connect(server), await connect(server)
            await ada.ok("resume", room=room["code"], token=room["token"])
            assert includes(ada.view, room["view"]) and includes(await ada.ok("standings"), room["standings"])
            assert (await tablet.ok("resume", room=room["code"], token=room["vouched"]))["name"] == "Ben"
            await ada.ok("act", step=ada.view["step"], action=ada.view["legal"][0])


def test_a_wrong_byte_in_an_old_room_is_only_damage_which_ends_no_backup_and_no_server():
    fixture = json.loads((FIXTURES / "room-1.json").read_text())
    with (FIXTURES / "rooms-2.export").open("rb") as file:
        states = [base64.b64decode(fixture["room"]), next(Reader(file).rooms()).state]
    entries = list(map(base64.b64decode, fixture["log"]))

    def unpack_entry(data):
        formats.unpack_entries([data])

    for unpack, values in (formats.unpack_room, states), (unpack_entry, [entries[0], max(entries, key=len)]):
        for data in values:
            for place in range(ID_BYTES, len(data)):
                for byte in b"\x00\x01\x90\xc0":
                    with suppress(Damaged, Refusal):
                        unpack(b"%b%c%b" % (data[:place], byte, data[place + 1 :]))
