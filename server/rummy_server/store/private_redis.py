"""Reads the rooms that releases up to 1.1 kept in a private Redis, by running Redis once on a copy of its files."""

import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import redis

from rummy_server.protocol.errors import CannotStart
from rummy_server.store.backend import Damaged, Unreachable
from rummy_server.store.redis.backend import RedisBackend
from rummy_server.store.redis.shards import Shards, Unsuitable

FOLDER, _SNAPSHOT = "appendonlydir", "appendonly.aof"
_OPTIONS = ("--port", "0", "--unixsocket", "redis.sock", "--appendonly", "yes", "--logfile", "redis.log")


def exists(data: Path) -> bool:
    # Redis 6 left an empty file before the server turned it down.
    return any((data / FOLDER).glob("*")) or any(file.stat().st_size for file in data.glob(_SNAPSHOT))


@asynccontextmanager
async def running_copy(data: Path, remembered: str) -> AsyncIterator[RedisBackend]:
    """Tries each installed program, since newer Redises and Valkeys cannot read each other's snapshots."""
    failure: Exception = CannotStart(
        f"An earlier release kept the rooms in {data} with Redis. To move them to SQLite, once, redis-server or "
        "valkey-server of version 7 or later must be on the PATH. Install one, or choose another --data-dir."
    )
    names = (remembered, "redis-server", "valkey-server") if sys.platform != "win32" else ()
    for program in filter(None, map(shutil.which, names)):
        with tempfile.TemporaryDirectory(prefix="rummy-") as scratch:
            copy, shards = Path(scratch), Shards(_url(Path(scratch)))
            _stop_orphan(data, copy / "original")
            _copy(data, copy)
            child = subprocess.Popen([Path(program).absolute(), *_OPTIONS], cwd=copy, stderr=subprocess.DEVNULL)
            try:
                while child.poll() is None and shards.info.get("loading") != "0":
                    await asyncio.sleep(0.05)
                    with suppress(Unreachable):
                        await shards.open()
                if child.poll() is not None:
                    warnings = (copy / "redis.log").read_text("utf-8", "replace").rpartition(" # ")[2]
                    failure = Damaged(f"{program} cannot read {FOLDER} ({warnings.strip()})")
                    continue
                with suppress(Unsuitable):
                    await shards.open()
                    yield RedisBackend(shards)
                    return
            finally:
                await shards.close()
                child.kill()
                child.wait()
    raise failure


def _url(folder: Path) -> str:
    return f"unix://{quote(str(folder))}/redis.sock"


def _stop_orphan(data: Path, shortcut: Path) -> None:
    """That Redis outlived a killed server. The shortcut is for paths that are too long for a socket."""
    shortcut.symlink_to(data)
    with suppress(redis.ConnectionError), redis.Redis.from_url(_url(shortcut)) as orphan:
        if len(orphan.client_list()) > 1:
            raise CannotStart(f"{data} is in use by an older server. Stop that one first.")
        orphan.shutdown()


def _copy(data: Path, copy: Path) -> None:
    """Refuses the damage that Redis would pass over in silence, and drops the zeros that a power cut can leave."""
    if not any((data / FOLDER).glob("*")):
        shutil.copy(data / _SNAPSHOT, copy)
        return
    folder = shutil.copytree(data / FOLDER, copy / FOLDER)
    manifest, sizes = folder / "appendonly.aof.manifest", folder / "sizes-at-stop.json"
    listed = manifest.read_text("ascii", "replace") if manifest.exists() else ""
    appended = [file for file in folder.glob("*.incr.aof") if file.name in listed]
    if not appended:
        raise Damaged(f"{FOLDER} lacks a file, or its manifest has been cut off")
    with suppress(FileNotFoundError, ValueError):
        for name, size in json.loads(sizes.read_text()).items():
            if (folder / name).stat().st_size < size:
                raise Damaged(f"{FOLDER}/{name} has been cut off (delete {sizes.name} to go on with what is left)")
    for file in appended:
        file.write_bytes(file.read_bytes().rstrip(b"\0"))
