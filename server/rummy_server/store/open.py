"""Where the rooms live: in the given Redis, else in the store of the data directory."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from rummy_server.protocol.errors import CannotStart
from rummy_server.store.backend import Backend, Unreachable
from rummy_server.store.directory import Use, open_directory
from rummy_server.store.redis.backend import RedisBackend
from rummy_server.store.redis.shards import Shards, Unsuitable

_TRIES = 3


@asynccontextmanager
async def open_backend(
    redis_url: str | None, data_dir: Path, use: Use = "write", backup_dir: Path | None = None
) -> AsyncIterator[tuple[Backend, str]]:
    """A backend, and the start-up line that says what it is and what survives."""
    async with AsyncExitStack() as stack:
        yield await (_open_url(stack, redis_url) if redis_url else open_directory(stack, data_dir, use, backup_dir))


async def _open_url(stack: AsyncExitStack, url: str) -> tuple[Backend, str]:
    if "sentinel" in url.partition("://")[0]:
        raise CannotStart("Sentinel is not supported. Give --redis-url an address that always leads to the primary.")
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
            if not tries_left or isinstance(error, Unsuitable):
                raise CannotStart(f"Cannot use Redis at {place}: {error}") from None
    line = f"Rooms are in {product} at {place}: they survive a crash of this server{_limits_of(shards.info)}"
    return RedisBackend(shards), line


def _limits_of(info: dict[str, str]) -> str:
    if info.get("aof_enabled") == "1":
        limits = " and, with its append-only file, of the store."
    else:
        limits = ", but not of the store, whose append-only file is off."
    if info.get("maxmemory", "0") != "0" and info.get("maxmemory_policy") != "noeviction":
        limits += " When it is full it will delete rooms: set its maxmemory-policy to noeviction."
    return limits
