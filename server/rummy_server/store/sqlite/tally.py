"""Counts the commits both in the database and in a file beside it.

SQLite takes a write-ahead log that is damaged or gone for a shorter one, and goes back in time without a word. The
file's count is written after each commit, so the database's can be lower only if confirmed commits were lost.
"""

import os
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from rummy_server.store.backend import Damaged

_BYTES = 8


def _beside(file: Path) -> Path:
    return file.with_name(f"{file.name}-tally")


class Tally:
    def __init__(self, file: Path) -> None:
        self._file = os.fdopen(os.open(_beside(file), os.O_RDWR | os.O_CREAT, 0o600), "r+b", buffering=0)

    def close(self) -> None:
        self._file.close()

    def commit(self, database: Connection) -> None:
        database.execute("UPDATE tally SET commits = commits + 1")
        commits = _commits_in(database)
        database.execute("COMMIT")
        # A count that lags does no harm, so it needs no fsync, and a failure here must not disown the commit.
        with suppress(OSError):
            self._file.seek(0)
            self._file.write(commits.to_bytes(_BYTES))


def check(file: Path, database: Connection) -> None:
    tally = _beside(file)
    confirmed = int.from_bytes(tally.read_bytes()[:_BYTES]) if tally.exists() else 0
    if _commits_in(database) < confirmed:
        raise Damaged(
            f"{file.name} lacks its newest moves, so {file.name}-wal is damaged or missing "
            f"(delete {tally.name} to go on with what is left)"
        )


def _commits_in(database: Connection) -> int:
    return int(database.execute("SELECT commits FROM tally").fetchone()[0])
