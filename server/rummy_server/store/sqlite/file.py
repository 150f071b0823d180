"""The database file: its tables, how it is made, and the check that it is whole before anything writes to it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from rummy_server.clock import now
from rummy_server.store.backend import Damaged
from rummy_server.store.sqlite import tally

_PAGE = 4096
_SCHEMA = f"""
PRAGMA page_size = {_PAGE};
PRAGMA auto_vacuum = FULL;
CREATE TABLE rooms (code TEXT PRIMARY KEY, state BLOB NOT NULL, due INTEGER NOT NULL, expires INTEGER NOT NULL);
CREATE INDEX rooms_by_due ON rooms (due);
CREATE TABLE log (
    code TEXT REFERENCES rooms ON DELETE CASCADE, version INTEGER, entry BLOB NOT NULL, PRIMARY KEY (code, version)
) WITHOUT ROWID;
CREATE TABLE archive (
    code TEXT REFERENCES rooms ON DELETE CASCADE, name TEXT, value BLOB NOT NULL, PRIMARY KEY (code, name)
);
CREATE TABLE server_values (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE tally (commits INTEGER NOT NULL);
INSERT INTO tally VALUES (0);
PRAGMA user_version = 2;
PRAGMA journal_mode = WAL;
"""


def create(file: Path) -> None:
    file.touch(0o600)
    with closing(sqlite3.connect(file)) as database:
        database.executescript(_SCHEMA)


def check(file: Path) -> None:
    """SQLite itself takes an empty file for a new database, and fills a cut page with zeros."""
    size = file.stat().st_size
    if not size or size % _PAGE:
        raise Damaged(f"{file.name} has been cut off")
    try:
        # Read-only, since closing any other connection would fold the write-ahead log into the file.
        with closing(connect(file, read_only=True)) as database:
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
            if verdict == "ok":
                tally.check(file, database)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise Damaged(f"{file.name} cannot be read ({verdict.splitlines()[-1]})")


def has_older_server(file: Path) -> bool:
    """Release 1.1 held no lock, but renewed a lease each second."""
    with closing(connect(file, read_only=True)) as database:
        if database.execute("PRAGMA user_version").fetchone() != (1,):
            return False
        leases = database.execute("SELECT * FROM leases WHERE expires > ?", [now()]).fetchall()
        time.sleep(2.5 if leases else 0)
        return not set(database.execute("SELECT * FROM leases WHERE expires > ?", [now()])) <= set(leases)


def connect(file: Path, *, read_only: bool) -> sqlite3.Connection:
    try:
        return _connect(file, "mode=ro" if read_only else "mode=rw")
    except sqlite3.OperationalError:
        # Even a reader makes a -shm file, which it cannot on a full or read-only disk. No server is running then.
        has_log, has_index = (file.with_name(file.name + end).exists() for end in ("-wal", "-shm"))
        if not read_only or (has_log and not has_index):
            raise
        return _connect(file, "mode=ro&readonly_shm=1" if has_log else "immutable=1")


def _connect(file: Path, options: str) -> sqlite3.Connection:
    uri = f"file:{quote(bytes(file))}?{options}"
    database = sqlite3.connect(uri, uri=True, timeout=2, isolation_level=None, check_same_thread=False)
    try:
        for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "journal_size_limit = 8000000"):
            database.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        database.close()
        raise
    return database
