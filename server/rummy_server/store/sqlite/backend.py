"""The store's operations as SQL. The file has one server, so no lease is stored and no other node is told anything."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from rummy_server.clock import now
from rummy_server.logs import warn_seldom
from rummy_server.room.deadlines import DAY
from rummy_server.store.backend import ID_BYTES, NEVER, UNSALTED, Damaged, Dump, Listed, Unreachable, Write
from rummy_server.store.sqlite.database import Database

_POLL = 0.1  # seconds between two looks for what a command has changed
_LOW_DISK = 100 * 2**20
_PAGE = 100


class SqliteBackend:
    def __init__(self, file: Path, *, read_only: bool = False) -> None:
        self._file = file
        self._database = Database(file, read_only=read_only)
        self._node = ""

    async def aclose(self) -> None:
        await self._database.close()

    async def upgrade(self) -> None:
        def query(database: Connection) -> None:
            database.execute("UPDATE rooms SET due = ? WHERE due > expires - ?", [NEVER, DAY])
            database.execute("DELETE FROM archive WHERE name = ?", [UNSALTED])
            for sql in ("DROP TABLE IF EXISTS leases", "DROP TABLE IF EXISTS news", "PRAGMA user_version = 2"):
                database.execute(sql)

        if await self._select("PRAGMA user_version") < 2:
            await self._database.write(query)

    async def commit(self, write: Write) -> bool:
        return await self._database.write(partial(_commit, write))

    async def read(self, code: str, known: bytes, after: int | None) -> tuple[bytes, Sequence[bytes]] | None:
        def query(database: Connection) -> tuple[bytes, Sequence[bytes]] | None:
            state = _state(database, code)
            if state is None:
                return None
            if state[:ID_BYTES] == known:
                return b"", ()
            return state, () if after is None else _entries(database, code, after)

        return await self._database.read(query)

    async def read_archive(self, code: str, names: Sequence[str]) -> Sequence[bytes | None]:
        return await self._database.read(lambda database: _fields(database, code, names))

    async def overdue(self, before: int) -> tuple[list[str], int]:
        def query(database: Connection) -> tuple[list[str], int]:
            due = database.execute("SELECT code FROM rooms WHERE due <= ? ORDER BY due LIMIT 5000", [before])
            return [code for (code,) in due], _one(database, "SELECT count(*) FROM rooms")

        return await self._database.read(query)

    async def fullness(self) -> float:
        try:
            used, free = self._file.stat().st_size, shutil.disk_usage(self._file.parent).free
        except OSError as error:
            raise Unreachable(str(error)) from None
        if free < _LOW_DISK:
            advice = "On a full disk no move is taken. Free some space."
            warn_seldom("disk_nearly_full", folder=str(self._file.parent), free_mb=free // 2**20, advice=advice)
        return used / (used + free)

    async def set_default(self, name: str, value: bytes) -> bytes:
        def query(database: Connection) -> bytes:
            database.execute("INSERT OR IGNORE INTO server_values VALUES (?, ?)", [name, value])
            return bytes(_one(database, "SELECT value FROM server_values WHERE name = ?", name))

        return await self._database.write(query)

    async def values(self) -> dict[str, bytes]:
        return await self._database.read(lambda database: dict(database.execute("SELECT * FROM server_values")))

    async def set_value(self, name: str, value: bytes) -> None:
        await self._change("REPLACE INTO server_values VALUES (?, ?)", name, value)

    async def renew_lease(self, node: str, milliseconds: int) -> None:
        self._node = node
        if self._database.last_write_failed:
            await self._change("UPDATE tally SET commits = commits")

    async def has_lease(self, node: str) -> bool:
        return node == self._node

    async def listen(self, node: str, changed: Callable[[str | None], None]) -> None:
        seen = None
        while True:
            with suppress(Unreachable, Damaged):  # the look for overdue rooms reports it
                before, seen = seen, await self._select("PRAGMA data_version")  # counts others' commits only
                if seen != before:
                    changed(None)
            await asyncio.sleep(_POLL)

    async def survey(self, names: Sequence[str]) -> AsyncIterator[Listed]:
        last = ""
        while page := await self._database.read(partial(_survey, last, names)):
            for listed in page:
                yield listed
            last = page[-1].code

    async def dump(self, code: str) -> Dump | None:
        def query(database: Connection) -> Dump | None:
            state = _state(database, code)
            if state is None:
                return None
            due, expires = database.execute("SELECT due, expires FROM rooms WHERE code = ?", [code]).fetchone()
            archive = dict(database.execute("SELECT name, value FROM archive WHERE code = ?", [code]))
            return Dump(code, state, _entries(database, code, 0), archive, due, expires - now())

        return await self._database.read(query)

    async def restore(self, dump: Dump, *, overwrite: bool) -> bool:
        def query(database: Connection) -> bool:
            if not overwrite and _state(database, dump.code) is not None:
                return False
            _insert_room(database, dump.code, dump.state, dump.due, dump.kept_for)
            for entry in dump.log:
                _append(database, dump.code, entry)
            _change_archive(database, dump.code, dump.archive)
            return True

        return await self._database.write(query)

    async def delete(self, code: str) -> bool:
        return await self._change("DELETE FROM rooms WHERE code = ?", code) > 0

    async def _select(self, sql: str, *parameters: object) -> Any:
        return await self._database.read(lambda database: _one(database, sql, *parameters))

    async def _change(self, sql: str, *parameters: object) -> int:
        return await self._database.write(lambda database: database.execute(sql, parameters).rowcount)


def _commit(write: Write, database: Connection) -> bool:
    code = write.code
    if (_state(database, code) or b"")[:ID_BYTES] != write.base:
        return False
    if not write.state:
        database.execute("DELETE FROM rooms WHERE code = ?", [code])
        return True
    if write.base:
        database.execute("UPDATE rooms SET state = ? WHERE code = ?", [write.state, code])
        if write.due:
            database.execute("UPDATE rooms SET due = ? WHERE code = ?", [write.due, code])
        if write.kept_for:
            database.execute(
                "UPDATE rooms SET expires = max(expires, ?) WHERE code = ?", [now() + write.kept_for, code]
            )
    else:
        _insert_room(database, code, write.state, write.due, write.kept_for)
    if write.folded:
        database.execute("DELETE FROM log WHERE code = ?", [code])
        _append(database, code, write.folded)
    _append(database, code, write.entry)
    if write.entries_kept:
        newest_to_go = _version(write.entry) - write.entries_kept
        database.execute("DELETE FROM log WHERE code = ? AND version <= ?", [code, newest_to_go])
    _change_archive(database, code, write.archive or {})
    return True


def _insert_room(database: Connection, code: str, state: bytes, due: int, kept_for: int) -> None:
    database.execute("DELETE FROM rooms WHERE code = ?", [code])
    database.execute("INSERT INTO rooms VALUES (?, ?, ?, ?)", [code, state, due, now() + kept_for])


def _append(database: Connection, code: str, entry: bytes) -> None:
    database.execute("INSERT INTO log VALUES (?, ?, ?)", [code, _version(entry), entry])


def _change_archive(database: Connection, code: str, changes: Mapping[str, bytes | None]) -> None:
    for name, value in changes.items():
        if value is None:
            database.execute("DELETE FROM archive WHERE code = ? AND name = ?", [code, name])
        else:
            database.execute("REPLACE INTO archive VALUES (?, ?, ?)", [code, name, value])


def _survey(after: str, names: Sequence[str], database: Connection) -> list[Listed]:
    rows = database.execute(
        """SELECT code, expires, length(state)
            + (SELECT total(length(entry)) FROM log WHERE log.code = rooms.code)
            + (SELECT total(length(value)) FROM archive WHERE archive.code = rooms.code)
        FROM rooms WHERE code > ? ORDER BY code LIMIT ?""",
        [after, _PAGE],
    )
    return [Listed(code, int(size), expires, _fields(database, code, names)) for code, expires, size in rows.fetchall()]


def _state(database: Connection, code: str) -> bytes | None:
    state: bytes | None = _one(database, "SELECT CAST(state AS BLOB) FROM rooms WHERE code = ?", code)
    return state


def _entries(database: Connection, code: str, after: int) -> list[bytes]:
    rows = database.execute("SELECT entry FROM log WHERE code = ? AND version > ? ORDER BY version", [code, after])
    return [entry for (entry,) in rows]


def _fields(database: Connection, code: str, names: Sequence[str]) -> list[bytes | None]:
    return [_one(database, "SELECT value FROM archive WHERE code = ? AND name = ?", code, name) for name in names]


def _one(database: Connection, sql: str, *parameters: object) -> Any:
    row = database.execute(sql, parameters).fetchone()
    return row[0] if row else None


def _version(entry: bytes) -> int:
    try:
        return int(entry[:8], 16)
    except ValueError:
        raise Damaged("an entry of its log has no version") from None
