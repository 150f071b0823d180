"""A lock between processes that ends with its holder, on every system: a transaction on an empty database."""

import sqlite3
from pathlib import Path


class FileLock:
    """Entering raises SQLite's "database is locked" after `timeout` seconds."""

    def __init__(self, file: Path, timeout: float) -> None:
        self._database = sqlite3.connect(file, timeout=timeout, isolation_level=None, check_same_thread=False)

    def __enter__(self) -> None:
        self._database.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")

    def __exit__(self, *_: object) -> None:
        self._database.rollback()

    def close(self) -> None:
        self._database.close()
