"""`rummy export`, `import` and `rooms`, between SQLite and Redis, while a server runs."""

import asyncio
import os
import subprocess
import sys
import tracemalloc

import pytest
from msgspec.structs import replace

from rummy_server.cli.store_options import with_store
from rummy_server.room.log import Entry
from rummy_server.standings import fields
from rummy_server.store import formats
from rummy_server.store.backend import NEVER, Dump
from rummy_server.store.export import Reader, Writer
from rummy_server.store.rooms import Store
from tests.cli.terminal import complaint
from tests.processes import Redis, Server
from tests.server.pure import PureRoom


@pytest.fixture(autouse=True)
def leave_the_log_alone(monkeypatch):
    monkeypatch.setattr("rummy_server.logs.configure", lambda: None)


def made_up(file, count, size=10, values=None):
    with file.open("wb") as opened:
        writer = Writer(opened, values or {})
        for number in range(count):
            writer.add(Dump(f"{number:06}", bytes(size), [b"00000001"], {"a": os.urandom(size)}, 2**45, 10**7))
        writer.finish()
    return file


def dump_of(table):
    commit = formats.new_commit_id(table.room.version)
    return Dump(table.room.code, formats.pack(commit, table.room), [formats.pack(commit, Entry(()))], {}, 2**45, 10**7)


def exported(file, *rooms, values=None):
    with file.open("wb") as opened:
        writer = Writer(opened, values or {})
        for room in rooms:
            writer.add(room)
        writer.finish()
    return file


def read(file):
    with file.open("rb") as opened:
        reader = Reader(opened)
        return reader.values, {room.code: (room.state, room.log, room.archive) for room in reader.rooms()}


@pytest.mark.extended
async def test_a_family_moves_from_a_laptop_to_redis_with_seats_and_records(tmp_path, rummy, connect, start_server):
    data, file = tmp_path / "data", tmp_path / "rooms.export"
    with Server(tmp_path, "--data-dir", data, "--bot-delay", 0, "--no-rate-limit") as laptop:
        oma = await connect(laptop)
        await oma.ok("create", name="Oma", seats=2, rules={"preset": "classic", "match_rounds": 1})
        await oma.ok("start")
        await oma.play_match()
        record = (await oma.ok("record"))["record"]
        await oma.ok("chat", text="Still here")
        assert (await asyncio.to_thread(rummy, "export", file, "--data-dir", data)).out == "Exported 1 room.\n"
        await oma.ok("chat", text="Too late")
    assert file.stat().st_mode & 0o077 == 0

    with Redis(tmp_path / "redis") as redis:
        there = ("--redis-url", redis.url)
        piped = [sys.executable, "-m", "rummy_server", "import", "-", *there]
        assert subprocess.check_output(piped, input=file.read_bytes()).startswith(b"Imported 1 room.\n")
        back = await connect(start_server(store=redis))
        await back.ok("resume", room=oma.room, token=oma.token)
        assert (await back.ok("record"))["record"] == record
        events = (await back.ok("history", after=0))["events"]
        assert [event["text"] for event in events if event["type"] == "chat"] == ["Still here"]

        listing = await asyncio.to_thread(rummy, "rooms", *there)
        assert listing.out.splitlines()[1].split()[::2] == [oma.room, "match_over"] and "Oma" in listing.out
        deleted = await asyncio.to_thread(rummy, "rooms", oma.room, "--delete", *there)
        assert deleted.out == f"Deleted {oma.room}.\n" and await back.closed() == 4003
        assert not redis.client.keys(f"*{oma.room}")


def test_no_room_or_key_is_overwritten_unasked(tmp_path, rummy):
    there, out = ("--data-dir", tmp_path / "data"), tmp_path / "out"
    rummy("import", made_up(tmp_path / "unused", 0, values={"push_key": b"0"}), *there)
    first = made_up(tmp_path / "first", 1, values={"push_key": b"1"})
    second = made_up(tmp_path / "second", 2, values={"push_key": b"2"})
    assert "keys were replaced" in rummy("import", first, *there).out
    said = rummy("import", second, *there).out
    assert "Imported 1 room.\nSkipped 1 room" in said and "keeps its own keys" in said
    rummy("export", out, "--force", *there)
    assert read(out) == ({"push_key": b"1"}, read(second)[1] | read(first)[1])
    rummy("import", second, "--overwrite", *there)
    rummy("export", out, "--force", *there)
    assert read(out) == read(second)
    assert rummy("rooms", *there).out.count("unreadable_room") == 2


def test_an_idle_room_from_an_old_export_is_not_overdue(tmp_path, rummy):
    table, old, there = PureRoom("Ada", start=False), tmp_path / "old", ("--data-dir", tmp_path / "data")
    state = formats.pack(formats.new_commit_id(table.room.version), table.room)
    with old.open("wb") as opened:
        writer = Writer(opened, {})
        writer.add(Dump(table.room.code, state, [], {}, due=1, kept_for=10**7))
        writer.finish()
    rummy("import", old, *there)
    rummy("export", old, *there)
    with old.open("rb") as opened:
        assert [room.due for room in Reader(opened).rooms()] == [NEVER]


def with_history(room):
    archive = {fields.INDEX: fields.pack(fields.Index([1])), fields.summary(1): fields.pack("any"), "_spare": b"x"}
    return replace(room, archive=archive | {fields.record(1): fields.pack("any"), fields.totals(""): fields.pack(1)})


def changed(name, value):
    return lambda room: replace(room, archive={k: v for k, v in (room.archive | {name: value}).items() if v})


DAMAGE = {
    "state": lambda room: replace(room, state=room.state[:-1]),
    "log": lambda room: replace(room, log=[room.log[0][:-1]]),
    "index": changed(fields.INDEX, b"?"),
    "summary": changed(fields.summary(1), fields.pack("any")[:-1]),
    "lost summary": changed(fields.summary(1), None),
    "lost index": changed(fields.INDEX, None),
    "record": changed(fields.record(1), fields.pack("any")[:-1] + b"?"),
    "totals": changed(fields.totals(""), b"\1"),
}


@pytest.mark.parametrize("part", DAMAGE)
def test_an_export_names_a_damaged_room_and_replaces_a_good_one_only_by_force(tmp_path, rummy, part):
    whole, there = with_history(dump_of(PureRoom("Ada", start=False))), ("--data-dir", tmp_path / "data")
    newer = replace(whole, code="NEWER2", state=whole.state[:16] + bytes([formats.FORMAT + 1]), archive={"index": b"9"})
    file = exported(tmp_path / "file", whole, newer, DAMAGE[part](replace(whole, code="CUT234")))
    rummy("import", file, *there)
    good = exported(tmp_path / "good", whole)
    before = good.read_bytes()

    run = rummy("export", good, *there)
    assert (run.status, run.out, run.err.count("is damaged,")) == (1, "", 1) and "CUT234 is damaged" in run.err
    assert good.read_bytes() == before and "--force" in run.err
    assert rummy("export", tmp_path / "new", *there).status == rummy("export", good, "--force", *there).status == 1
    assert read(tmp_path / "new") == read(good) == read(file)


def test_an_export_of_an_empty_store_replaces_a_good_one_only_by_force(tmp_path, rummy):
    good, there = exported(tmp_path / "good", dump_of(PureRoom("Ada", start=False))), ("--data-dir", tmp_path / "data")
    before = good.read_bytes()
    rummy("import", exported(tmp_path / "empty"), *there)
    for file in (good, tmp_path / "new"):
        run = rummy("export", file, *there)
        assert run.status == 1 and "no room" in run.err and good.read_bytes() == before
    assert rummy("export", good, "--force", *there).status == 0 and read(good) == ({}, {})


def test_the_servers_secret_moves_with_an_export(tmp_path, rummy):
    def secret(folder):
        return with_store("", tmp_path / folder, lambda backend: Store(backend, "test").secret("deal"), create=True)

    rummy("import", exported(tmp_path / "file", dump_of(PureRoom("Ada", start=False))), "--data-dir", tmp_path / "old")
    old = secret("old")
    assert secret("new") != old
    rummy("export", tmp_path / "file", "--data-dir", tmp_path / "old")
    rummy("import", tmp_path / "file", "--data-dir", tmp_path / "new")
    assert secret("new") == old


def test_naming_a_room_shows_it_and_only_the_flag_deletes(tmp_path, rummy):
    table, there = PureRoom("Ada", "Ben"), ("--data-dir", tmp_path / "data")
    rummy("import", exported(tmp_path / "file", dump_of(table), replace(dump_of(table), code="W4XH9C")), *there)
    shown = rummy("rooms", f" https://example.org/r/{table.room.code.lower()}", *there)
    assert shown.status == 0 and "Ada, Ben" in shown.out and "W4XH9C" not in shown.out
    assert "no room 222222" in complaint(rummy("rooms", "222222", "W4XH9C", "--delete", *there))
    assert len(rummy("rooms", *there).out.splitlines()) == 3
    assert rummy("rooms", table.room.code, "--delete", *there).out == f"Deleted {table.room.code}.\n"
    assert f"no room {table.room.code}" in complaint(rummy("rooms", table.room.code, *there))


def test_a_cut_or_changed_file_imports_nothing(tmp_path, rummy):
    file, data = tmp_path / "file", tmp_path / "data"
    whole = made_up(file, 20, 1000).read_bytes()
    flipped = whole[:-500] + bytes([whole[-500] ^ 1]) + whole[-499:]
    for broken in (b"", b"Dear Oma", whole[:30], whole[: len(whole) // 2], whole[:-1], whole[:-8], flipped, whole * 2):
        file.write_bytes(broken)
        assert "Nothing was imported" in complaint(rummy("import", file, "--data-dir", data))
    assert not data.exists()


def test_a_failed_export_harms_no_file(tmp_path, rummy):
    earlier, data = made_up(tmp_path / "earlier", 1), tmp_path / "data"
    before = earlier.read_bytes()
    assert "no store in" in complaint(rummy("export", earlier, "--data-dir", data))
    assert earlier.read_bytes() == before and list(tmp_path.iterdir()) == [earlier]
    rummy("import", earlier, "--data-dir", data)
    assert "no earlier export" in complaint(rummy("export", data / "rooms.sqlite", "--data-dir", data))
    assert "Cannot write" in complaint(rummy("export", tmp_path / "no" / "folder", "--data-dir", data))


def test_memory_does_not_grow_with_the_store(tmp_path, rummy):
    file, there = made_up(tmp_path / "file", 200, 50_000), ("--data-dir", tmp_path / "data")
    rummy("import", made_up(tmp_path / "warm-up", 0), *there)
    tracemalloc.start()
    try:
        assert rummy("import", file, *there).out == "Imported 200 rooms.\n"
        assert rummy("export", file, "--force", *there).out == "Exported 200 rooms.\n"
        assert tracemalloc.get_traced_memory()[1] < 2_000_000  # of 20 MB
    finally:
        tracemalloc.stop()
