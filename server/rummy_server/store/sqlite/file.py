"""The database file: its tables, how it is made, and the check that it is whole before anything writes to it."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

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
CREATE TABLE leases (node TEXT PRIMARY KEY, expires INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE news (node TEXT, code TEXT, PRIMARY KEY (node, code)) WITHOUT ROWID;
CREATE TABLE tally (commits INTEGER NOT NULL);
INSERT INTO tally VALUES (0);
PRAGMA user_version = 2;
PRAGMA journal_mode = WAL;
"""


def create(file: Path) -> None:
    """The file appears complete or not at all, so an empty one is always a damaged one."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder) / file.name
        draft.touch(0o600)
        with closing(sqlite3.connect(draft)) as database:
            database.executescript(_SCHEMA)
        draft.replace(file)


def check(file: Path) -> None:
    """SQLite itself takes an empty file for a new database, and fills a cut page with zeros."""
    if not file.exists():
        raise Damaged(f"{file.name} is missing")
    size = file.stat().st_size
    if not size or size % _PAGE:
        raise Damaged(f"{file.name} has been cut off")
    try:
        # Read-only, since closing any other connection would fold the write-ahead log into the file.
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as database:
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
            if verdict == "ok":
                tally.check(file, database)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise Damaged(f"{file.name} cannot be read ({verdict.splitlines()[-1]})")


def connect(file: Path) -> sqlite3.Connection:
    database = sqlite3.connect(file, timeout=2, isolation_level=None, check_same_thread=False)
    for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "journal_size_limit = 8000000"):
        database.execute(f"PRAGMA {setting}")
    return database
