"""A data directory's store, a private Redis or SQLite. It is chosen once, and the file `store` says which it is."""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager, suppress
from pathlib import Path

from rummy_server.logs import warn_seldom
from rummy_server.protocol.errors import CannotStart
from rummy_server.store import burner
from rummy_server.store.backend import Backend, Damaged, Dump, Unreachable
from rummy_server.store.redis import append_only, programs
from rummy_server.store.redis.backend import RedisBackend
from rummy_server.store.rooms import upgraded
from rummy_server.store.sqlite import file as sqlite_file
from rummy_server.store.sqlite.backend import SqliteBackend

Opened = tuple[Backend, str]

_CHOICE, _SQLITE, _BURNER = "store", "rooms.sqlite", "rooms.burner"
_LOW_DISK = 100 * 2**20
_WAY_OUT = "Nothing was changed. Move the directory aside, then `rummy import` a backup or start afresh."


def has_store(folder: Path) -> bool:
    return any((folder / name).exists() for name in (_CHOICE, _SQLITE, _BURNER)) or append_only.exists(folder)


async def open_directory(stack: AsyncExitStack, folder: Path) -> Opened:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        stack.callback(asyncio.create_task(_watch_disk(folder)).cancel)
        with _locked(folder):
            if not (folder / _CHOICE).exists():
                return await _open_first(stack, folder)
        return await _open_again(stack, folder)
    except OSError as error:
        raise CannotStart(f"Cannot use the data directory {folder}: {error.strerror}.") from None
    except (sqlite3.Error, Unreachable) as error:
        raise CannotStart(f"Cannot use the data directory {folder}: {error}.") from None
    except Damaged as error:
        raise CannotStart(f"The store in {folder} is damaged: {error}. {_WAY_OUT}") from None


async def _watch_disk(folder: Path) -> None:
    """A Redis that cannot write just ends, so nothing else would name the cause."""
    while True:
        with suppress(OSError):
            if (free := shutil.disk_usage(folder).free) < _LOW_DISK:
                advice = "On a full disk no move is taken. Free some space."
                warn_seldom("disk_nearly_full", folder=str(folder), free_mb=free // 2**20, advice=advice)
        await asyncio.sleep(5)


async def _open_first(stack: AsyncExitStack, folder: Path) -> Opened:
    """The directory is new, or as release 1.0 left it."""
    old_rooms = _burner_rooms(folder)
    program: str | None
    if append_only.exists(folder):
        program = _require_redis(folder, remembered="")
    else:
        program = None if has_store(folder) else programs.find()
    if program:
        backend, line = await _open_redis(stack, folder, program)
    else:
        if not (folder / _SQLITE).exists() and not (folder / f"{_SQLITE}-wal").exists():
            sqlite_file.create(folder / _SQLITE)
        backend, line = _open_sqlite(stack, folder)
    for dump in old_rooms:
        await backend.restore(upgraded(dump), overwrite=False)
    if old_rooms:
        line += f" The {len(old_rooms)} of {_BURNER} were taken over; that file is kept, and not read again."
    _note_choice(folder, f"redis {program}" if program else "sqlite")
    return backend, line


async def _open_again(stack: AsyncExitStack, folder: Path) -> Opened:
    kind, _, remembered = (folder / _CHOICE).read_text("utf-8", "replace").strip().partition(" ")
    if kind == "sqlite":
        return _open_sqlite(stack, folder)
    if kind != "redis":
        raise Damaged(f"its file `{_CHOICE}` says neither redis nor sqlite")
    if not append_only.exists(folder):
        raise Damaged(f"{append_only.FOLDER} is missing or empty")
    return await _open_redis(stack, folder, _require_redis(folder, remembered))


def _open_sqlite(stack: AsyncExitStack, folder: Path) -> Opened:
    sqlite_file.check(folder / _SQLITE)
    backend = SqliteBackend(folder / _SQLITE)
    stack.push_async_callback(backend.close)
    return backend, f"Rooms are in SQLite, in {folder / _SQLITE}: they survive restarts and crashes."


async def _open_redis(stack: AsyncExitStack, folder: Path, program: str) -> Opened:
    from rummy_server.store.redis.child import running_child  # needs fcntl, which only systems with a Redis have

    shards, product = await stack.enter_async_context(running_child(program, folder))
    line = f"Rooms are in a private {product}, with its append-only file in {folder}"
    return RedisBackend(shards), f"{line}: they survive restarts and crashes."


def _require_redis(folder: Path, remembered: str) -> str:
    program = programs.find(remembered or append_only.written_by(folder))
    if program is None:
        raise CannotStart(
            f"The rooms in {folder} are kept by Redis, and no redis-server or valkey-server of version 7 or later is "
            "on the PATH. Install one to open them, or choose another --data-dir."
        )
    return program


def _burner_rooms(folder: Path) -> list[Dump]:
    return burner.read_rooms(folder / _BURNER) if (folder / _BURNER).exists() else []


def _note_choice(folder: Path, choice: str) -> None:
    draft = folder / f"{_CHOICE}.new"
    with draft.open("w", encoding="utf-8") as file:
        print(choice, file=file, flush=True)
        os.fsync(file)
    draft.replace(folder / _CHOICE)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """SQLite's lock works on Windows too. A server of release 1.0 holds this one while it uses `rooms.burner`."""
    with closing(sqlite3.connect(folder / "rooms.lock", timeout=15)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CannotStart(f"{folder} is in use by an older server. Stop that one first.") from None
        yield
