"""Runs queries on a thread of their own. Those that are waiting together share a transaction, and so an fsync.

SQLite before 3.51.3 can corrupt its write-ahead log if one process writes while another folds that log into the file.
It folds as part of a commit, so a lock of our own around each write keeps a server and a command apart.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from rummy_server.store.backend import Damaged, Unreachable
from rummy_server.store.sqlite.file import connect
from rummy_server.store.sqlite.lock import FileLock
from rummy_server.store.sqlite.tally import Tally

_Result = TypeVar("_Result")


class _Job(NamedTuple):
    query: Callable[[sqlite3.Connection], Any]
    writes: bool
    answer: asyncio.Future[Any]


class Database:
    def __init__(self, file: Path, *, read_only: bool) -> None:
        self.last_write_failed = False
        self._files = ExitStack()
        self._connection = self._files.enter_context(closing(connect(file, read_only=read_only)))
        if not read_only:
            self._tally = self._files.enter_context(closing(Tally(file)))
            self._lock = self._files.enter_context(closing(FileLock(file.with_name(f"{file.name}-lock"), timeout=2)))
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._waiting: list[_Job] = []
        self._working: asyncio.Task[None] | None = None

    def read(self, query: Callable[[sqlite3.Connection], _Result]) -> asyncio.Future[_Result]:
        return self._submit(query, writes=False)

    def write(self, query: Callable[[sqlite3.Connection], _Result]) -> asyncio.Future[_Result]:
        """Answered once it is on the disk."""
        return self._submit(query, writes=True)

    async def close(self) -> None:
        if self._working:
            await self._working
        self._thread.shutdown()
        self._files.close()

    def _submit(self, query: Callable[[sqlite3.Connection], _Result], *, writes: bool) -> asyncio.Future[_Result]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(query, writes, answer))
        self._working = self._working or asyncio.create_task(self._work())
        return answer

    async def _work(self) -> None:
        while self._waiting:
            jobs, self._waiting = self._waiting, []
            outcomes = await asyncio.get_running_loop().run_in_executor(self._thread, self._run, jobs)
            for job, outcome in zip(jobs, outcomes, strict=True):
                if job.answer.done():
                    continue
                if isinstance(outcome, Exception):
                    job.answer.set_exception(outcome)
                else:
                    job.answer.set_result(outcome)
        self._working = None

    def _run(self, jobs: list[_Job]) -> list[Any]:
        writes = any(job.writes for job in jobs)
        try:
            return self._write(jobs) if writes else self._read(jobs)
        except Exception as error:  # noqa: BLE001 - raised again in whoever asked
            with suppress(sqlite3.Error):
                self._connection.rollback()
            self.last_write_failed |= writes and isinstance(error, sqlite3.OperationalError)
            if len(jobs) == 1 or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                return [_translated(error) for _ in jobs]
            # One by one, so that a damaged room or a write to a full disk fails nobody else.
            return [outcome for job in jobs for outcome in self._run([job])]

    def _read(self, jobs: list[_Job]) -> list[Any]:
        self._connection.execute("BEGIN")
        results = [job.query(self._connection) for job in jobs]
        self._connection.execute("COMMIT")
        return results

    def _write(self, jobs: list[_Job]) -> list[Any]:
        database, changes = self._connection, self._connection.total_changes
        with self._lock:
            database.execute("BEGIN IMMEDIATE")
            results = [job.query(database) for job in jobs]
            if database.total_changes > changes:
                self._tally.commit(database)
                self.last_write_failed = False
            else:
                database.execute("COMMIT")
        return results


def _translated(error: Exception) -> Exception:
    if isinstance(error, sqlite3.OperationalError):
        is_io = error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_IOERR
        return Unreachable(f"SQLite: {error}{' (is the disk full?)' if is_io else ''}")
    return Damaged(f"SQLite: {error}") if isinstance(error, sqlite3.DatabaseError) else error
