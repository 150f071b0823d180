"""The flags that say where the rooms are, and the way from them to an open store."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import platformdirs
import typer

from rummy_server.cli.failure import BadInput
from rummy_server.store import backups
from rummy_server.store.backend import Backend, Damaged, Unreachable

_Result = TypeVar("_Result")


def flag(name: str, help: str, **more: Any) -> Any:
    """An option that is also a RUMMY_* variable."""
    return typer.Option(f"--{name}", envvar=f"RUMMY_{name.upper().replace('-', '_')}", help=help, **more)


RedisUrl = Annotated[str, flag("redis-url", "A Redis, Valkey or cluster; else the data directory.", metavar="URL")]
DataDir = Annotated[Path | None, flag("data-dir", "Where the rooms are kept without --redis-url.")]
BackupDir = Annotated[Path | None, flag("backup-dir", "For the daily backups; else `backups` in the data directory.")]


def data_folder(given: Path | None) -> Path:
    return (given or platformdirs.user_data_path("rummy-table", appauthor=False)).expanduser().absolute()


def backup_folder(given: Path | None, redis_url: str, data_dir: Path | None) -> Path | None:
    if given:
        return given.expanduser().absolute()
    return None if redis_url.strip() else data_folder(data_dir) / backups.FOLDER


def with_store(
    redis_url: str,
    data_dir: Path | None,
    work: Callable[[Backend], Awaitable[_Result]],
    *,
    create: bool = False,
    read_only: bool = False,
) -> _Result:
    from rummy_server import logs
    from rummy_server.store.directory import has_store
    from rummy_server.store.open import open_backend

    url, folder = redis_url.strip() or None, data_folder(data_dir)

    async def run() -> _Result:
        async with open_backend(url, folder, "read" if read_only else "write") as (backend, _):
            return await work(backend)

    if not (url or create or has_store(folder)):
        raise BadInput(f"There is no store in {folder}. Give the server's --data-dir or --redis-url.")
    logs.configure()
    try:
        return asyncio.run(run())
    except (Unreachable, Damaged) as error:
        raise BadInput(f"The store failed: {error}. Mend that, and run the command again.") from None
