"""Where the rooms live: the given Redis, else a private one, else in this process."""

import asyncio
import atexit
import shutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from rummy_server.protocol.errors import CannotStart
from rummy_server.store.redis.scripts import Backend, Unreachable
from rummy_server.store.redis.shards import Shards

Opened = tuple[Backend, str]
"""A backend, and the start-up line that says what it is and what survives."""

_TRIES = 3
_CHILD_PATIENCE = 60


@asynccontextmanager
async def open_backend(redis_url: str | None, data_dir: Path) -> AsyncIterator[Opened]:
    async with AsyncExitStack() as stack:
        if redis_url:
            yield await _given(stack, redis_url)
            return
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            program = shutil.which("redis-server") or shutil.which("valkey-server")
            opened = await _private(stack, program, data_dir) if program else _in_process(stack, data_dir)
        except OSError as error:
            raise CannotStart(f"Cannot use the data directory {data_dir}: {error.strerror}.") from None
        yield opened


async def _given(stack: AsyncExitStack, url: str) -> Opened:
    try:
        parts = urlsplit(url)
        shards = Shards(url)
    except (ValueError, TypeError) as error:
        raise CannotStart(f"--redis-url is not understood: {str(error).rstrip('.')}.") from None
    stack.push_async_callback(shards.close)
    place = parts.netloc.rpartition("@")[2] or parts.path  # without the password
    # Not at the first miss: a machine that is starting everything at once can be slow to answer.
    for tries_left in reversed(range(_TRIES)):
        try:
            product = await shards.open()
            break
        except Unreachable as error:
            if not tries_left:
                raise CannotStart(f"Cannot use Redis at {place}: {error}") from None
    return shards, f"Rooms are in {product} at {place}: they survive a crash of this server{_limits_of(shards.info)}"


def _limits_of(info: dict[str, str]) -> str:
    if info.get("aof_enabled") == "1":
        limits = " and, with its append-only file, of the store."
    else:
        limits = ", but not of the store, whose append-only file is off."
    if info.get("maxmemory", "0") != "0" and info.get("maxmemory_policy") != "noeviction":
        limits += " When it is full it will delete rooms: set its maxmemory-policy to noeviction."
    return limits


async def _private(stack: AsyncExitStack, program: str, folder: Path) -> Opened:
    from rummy_server.store.redis.child import Child  # needs fcntl, which only systems with a Redis have

    child = Child(program, folder)
    stack.callback(child.release)
    child.ensure_running()
    shards = Shards(child.url)
    stack.push_async_callback(shards.close)
    patience = asyncio.get_running_loop().time() + _CHILD_PATIENCE
    while True:
        try:
            product = await shards.open()
            break
        except Unreachable as error:
            if child.has_failed or "version 7" in str(error) or asyncio.get_running_loop().time() > patience:
                raise CannotStart(f"Cannot use {program}: {error} (see {folder / 'redis.log'})") from None
            child.ensure_running()
            await asyncio.sleep(0.05)
    stack.callback(asyncio.create_task(child.keep_running()).cancel)
    return (
        shards,
        f"Rooms are in a private {product}, with its append-only file in {folder}: they survive restarts and crashes.",
    )


def _in_process(stack: AsyncExitStack, folder: Path) -> Opened:
    from rummy_server.store.in_process import (
        SAVE_EVERY,
        InProcess,  # a few megabytes that other servers do without
    )

    _claim(folder)
    backend = InProcess(folder / "rooms.burner")
    stack.push_async_callback(backend.close)
    stack.callback(asyncio.create_task(backend.keep_saving()).cancel)
    return backend, (
        f"Rooms are in this process (burner-redis), saved in {folder}: they survive a clean restart, but a crash "
        f"loses the last {SAVE_EVERY} seconds or so. With redis-server installed, new rooms survive crashes too."
    )


def _claim(folder: Path) -> None:
    """Two servers would overwrite each other's file. SQLite has a lock that works on Windows too."""
    import sqlite3

    try:
        lock = sqlite3.connect(folder / "rooms.lock", timeout=0)
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise CannotStart(f"Cannot use the data directory {folder}: {error}.") from None
        raise CannotStart(
            f"{folder} is already in use by a server. Stop that one, or choose another --data-dir and --port."
        ) from None
    # burner-redis saves once more as the process exits, and that comes before this.
    atexit.register(lock.close)
