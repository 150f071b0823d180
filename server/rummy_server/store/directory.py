"""A data directory: one SQLite file, for one server at a time and any commands beside it."""

import errno
import os
import shlex
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, aclosing, closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Literal

import structlog

from rummy_server.protocol.errors import CannotStart
from rummy_server.store import backups, burner, private_redis
from rummy_server.store.backend import Backend, Damaged, Unreachable
from rummy_server.store.rooms import upgraded
from rummy_server.store.sqlite import file as sqlite_file
from rummy_server.store.sqlite.backend import SqliteBackend
from rummy_server.store.sqlite.lock import FileLock

log = structlog.get_logger()

Use = Literal["serve", "write", "read"]

# The file `store` shows that there has been a database. Release 1.1 also noted a private Redis's program in it.
_NOTE, _SQLITE, _BURNER = "store", "rooms.sqlite", "rooms.burner"
_UNWRITABLE = (errno.EACCES, errno.EPERM, errno.EROFS)


def has_store(folder: Path) -> bool:
    return any((folder / name).exists() for name in (_NOTE, _SQLITE, _BURNER)) or private_redis.exists(folder)


async def open_directory(stack: AsyncExitStack, folder: Path, use: Use, backup_dir: Path | None) -> tuple[Backend, str]:
    file = folder / _SQLITE
    line = f"Rooms are in SQLite, in {file}: they survive restarts and crashes."
    with _naming_failure(folder, backup_dir):
        if use != "read" and not all(os.access(each, os.W_OK) for each in folder.glob(f"{_SQLITE}*")):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        if use == "serve" or not file.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = stack.enter_context(ExitStack())
            lock.enter_context(_alone_in(folder))
            if not file.exists():
                line += await _create(folder)
            if use != "serve":
                lock.close()
        sqlite_file.check(file)
        if use != "read" and sqlite_file.has_older_server(file):
            raise CannotStart(f"{folder} is in use by an older server. Stop that one first.")
        if use != "read" and _noted(folder) != "sqlite":
            (folder / _NOTE).write_text("sqlite\n")
        return await stack.enter_async_context(aclosing(SqliteBackend(file, read_only=use == "read"))), line


async def set_aside_if_damaged(folder: Path) -> Path | None:
    """Makes way for a new store, and says where the damaged one's files are now."""
    with _naming_failure(folder, None), _alone_in(folder):
        with suppress(Damaged):
            if not (folder / _SQLITE).exists():
                await _create(folder)
            sqlite_file.check(folder / _SQLITE)
            return None
        aside = Path(tempfile.mkdtemp(prefix=f"damaged-{date.today()}-", dir=folder))
        for file in [*folder.glob(f"{_SQLITE}*"), *folder.glob(_BURNER), *folder.glob("appendonly*")]:
            file.replace(aside / file.name)
        (folder / _NOTE).unlink(missing_ok=True)
        return aside


@contextmanager
def _naming_failure(folder: Path, backup_dir: Path | None) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, Unreachable) as error:
        cause, name = getattr(error, "strerror", None) or error, getattr(error, "sqlite_errorname", "")
        if getattr(error, "errno", None) in _UNWRITABLE or name.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            advice = "Give this user the right to write there, or choose another --data-dir."
            raise CannotStart(f"The data directory {folder} is not writable ({cause}). {advice}") from None
        hint = " Is its disk full?" if name.startswith("SQLITE_IOERR") else ""
        raise CannotStart(f"Cannot use the data directory {folder}: {cause}.{hint}") from None
    except Damaged as error:
        way_out = _way_out(folder, backups.newest(backup_dir or folder / backups.FOLDER, date.today()))
        raise CannotStart(f"The store in {folder} is damaged: {error}. Nothing was changed. {way_out}") from None


def _way_out(folder: Path, backup: Path | None) -> str:
    if backup is None:
        return "Restore an export with `rummy import FILE --repair`, or move the directory aside to start afresh."
    # By its whole path, since few hosts have it on their PATH.
    program = shutil.which("rummy", path=sysconfig.get_path("scripts")) or "rummy"
    words = [program, "import", str(backup), "--repair", "--data-dir", str(folder)]
    command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    return f"The newest backup is {backup.name}. To restore it, run: {command}"


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Waits a little, for a server that is stopping. Earlier releases heed this lock too."""
    with closing(FileLock(folder / "rooms.lock", timeout=3)) as lock:
        try:
            lock.__enter__()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            advice = "Stop that one, or choose another --data-dir. Several servers share rooms through --redis-url."
            raise CannotStart(f"{folder} is already in use by a server. {advice}") from None
        yield


async def _create(folder: Path) -> str:
    """With the rooms of any older store, whose files stay. It appears whole or not at all. Says what came over."""
    kind, _, program = _noted(folder).partition(" ")
    if kind == "sqlite" or any(folder.glob(f"{_SQLITE}-*")):
        raise Damaged(f"{_SQLITE} is missing")
    if kind and not private_redis.exists(folder):
        raise Damaged(f"{private_redis.FOLDER} is missing or empty")
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch) / _SQLITE
        sqlite_file.create(draft)
        async with aclosing(SqliteBackend(draft)) as new:
            if private_redis.exists(folder):
                async with private_redis.running_copy(folder, program) as old:
                    await _take_over(old, new)
            for dump in burner.read_rooms(folder / _BURNER) if (folder / _BURNER).exists() else ():
                await new.restore(upgraded(dump), overwrite=False)
            _, rooms = await new.overdue(0)
        draft.replace(folder / _SQLITE)
    return f" Taken over from an earlier release, whose files are kept and not read again: {rooms}." if rooms else ""


async def _take_over(old: Backend, new: Backend) -> None:
    for name, value in (await old.values()).items():
        await new.set_value(name, value)
    async for listed in old.survey(()):
        try:
            if dump := await old.dump(listed.code):
                await new.restore(upgraded(dump), overwrite=False)
        except Damaged as error:
            log.error("room_damaged", room=listed.code, cause=str(error))


def _noted(folder: Path) -> str:
    return (folder / _NOTE).read_text("utf-8", "replace").strip() if (folder / _NOTE).exists() else ""
