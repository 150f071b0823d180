"""Where the rooms live: the given Redis, else a private one, else in this process."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from rummy_server.errors import CannotStart
from rummy_server.store.scripts import Backend, Unreachable
from rummy_server.store.shards import Shards

Opened = tuple[Backend, str]
"""A backend, and the start-up line that says what it is and what survives."""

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
    except ValueError as error:
        raise CannotStart(f"--redis-url is not understood: {error}.") from None
    stack.push_async_callback(shards.close)
    place = parts.netloc.rpartition("@")[2] or parts.path  # without the password
    try:
        product = await shards.open()
    except Unreachable as error:
        raise CannotStart(f"Cannot use Redis at {place}: {error}") from None
    return shards, f"Rooms are in {product} at {place}: they survive this server, and whatever that Redis is set to."


async def _private(stack: AsyncExitStack, program: str, folder: Path) -> Opened:
    from rummy_server.store.child import Child  # needs fcntl, which only systems with a Redis have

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
    from rummy_server.store.in_process import SAVE_EVERY, InProcess  # a few megabytes that other servers do without

    backend = InProcess(folder / "rooms.burner")
    stack.push_async_callback(backend.close)
    stack.callback(asyncio.create_task(backend.keep_saving()).cancel)
    return backend, (
        f"Rooms are in this process (burner-redis), saved in {folder}: they survive a clean restart, but a crash "
        f"loses up to {SAVE_EVERY} seconds. Install redis-server and they survive crashes too."
    )
