"""A private Redis in the data directory, which outlives a killed server and is adopted by the next."""

import asyncio
import fcntl
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

import structlog

from rummy_server.protocol.errors import CannotStart
from rummy_server.store.backend import Damaged, Unreachable
from rummy_server.store.redis import append_only
from rummy_server.store.redis.shards import Shards, Unsuitable

log = structlog.get_logger()

_START_TIMEOUT = 120
_SOCKET = "redis.sock"
_LONGEST_SOCKET_PATH = 100
_MEMORY = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
_OPTIONS = (
    *("--port", "0", "--unixsocket", _SOCKET, "--unixsocketperm", "600"),
    *("--appendonly", "yes", "--appendfsync", "always", "--save", "", "--maxmemory-policy", "noeviction"),
    *("--maxmemory", str(_MEMORY // 2)),
    # Plain commands, which any version of Redis or Valkey can load.
    *("--aof-use-rdb-preamble", "no"),
    *("--logfile", "redis.log", "--loglevel", "warning"),
)


@asynccontextmanager
async def running_child(program: str, folder: Path) -> AsyncIterator[tuple[Shards, str]]:
    """The way to the directory's Redis, and its name and version."""
    with closing(Child(program, folder)) as child:
        shards = Shards(child.url)
        try:
            product = await child.answers(shards)
            watch = asyncio.create_task(child.keep_running())
            try:
                yield shards, product
            finally:
                watch.cancel()
        finally:
            await shards.close()


class Child:
    """Two file locks say who is alive: Redis inherits one, and every server that uses it shares the other."""

    def __init__(self, program: str, folder: Path) -> None:
        self._program = program
        self._folder = folder
        self._process: subprocess.Popen[bytes] | None = None
        self._has_answered = False
        self._servers = (folder / "servers.lock").open("a")
        fcntl.flock(self._servers, fcntl.LOCK_SH)
        self._shortcut: tempfile.TemporaryDirectory[str] | None = None
        if len(bytes(folder / _SOCKET)) > _LONGEST_SOCKET_PATH:
            self._shortcut = tempfile.TemporaryDirectory(prefix="rummy-")
            (Path(self._shortcut.name) / "data").symlink_to(folder)
            folder = Path(self._shortcut.name) / "data"
        self._socket = str(folder / _SOCKET)
        self.url = f"unix://{quote(self._socket)}"

    def ensure_running(self) -> None:
        if self._process:
            self._process.poll()
        with (self._folder / "redis.lock").open("a") as lock:
            if _locked(lock):
                append_only.check(self._folder)
                # In a session of its own, so that Ctrl-C reaches only the server, which has moves to finish.
                self._process = subprocess.Popen(
                    [self._program, *_OPTIONS],
                    cwd=self._folder,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    pass_fds=[lock.fileno()],
                    start_new_session=True,
                )

    async def answers(self, shards: Shards) -> str:
        give_up = time.monotonic() + _START_TIMEOUT
        while True:
            self.ensure_running()
            await asyncio.sleep(0.05)
            try:
                product = await shards.open()
            except Unreachable as error:
                has_ended = self._process is not None and self._process.poll() is not None
                if has_ended or isinstance(error, Unsuitable) or time.monotonic() > give_up:
                    cause = self._last_words() if has_ended else error
                    raise CannotStart(
                        f"{self._program} cannot open the rooms in {self._folder}: {cause} (see redis.log there). "
                        "Mend that, or move the directory aside and `rummy import` a backup."
                    ) from None
            else:
                self._has_answered = True
                return product

    async def keep_running(self) -> None:
        reported = ""
        while True:
            await asyncio.sleep(1)
            try:
                self.ensure_running()
            except (OSError, Damaged) as error:
                if str(error) != reported:
                    log.error("store_not_restarted", cause=(reported := str(error)))

    def close(self) -> None:
        """Stops Redis, unless another server is using it."""
        with self._servers, suppress(OSError), (self._folder / "redis.lock").open("a") as lock:
            if _locked(self._servers) and not _locked(lock):
                patience = time.monotonic() + 10
                while not _locked(lock) and time.monotonic() < patience:
                    self._ask_to_stop()
                if self._has_answered and _locked(lock):
                    append_only.note_sizes(self._folder)
        if self._shortcut:
            self._shortcut.cleanup()

    def _last_words(self) -> str:
        """The last warning in Redis's log."""
        with suppress(OSError):
            for line in reversed((self._folder / "redis.log").read_text("utf-8", "replace").splitlines()):
                if " # " in line:
                    return line.partition(" # ")[2]
        return "it ended at once"

    def _ask_to_stop(self) -> None:
        """Through its socket: an adopted Redis's process id may be another's, as seen from another container."""
        with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(1)
            connection.connect(self._socket)
            connection.sendall(b"SHUTDOWN\r\n")
            connection.recv(1)
        time.sleep(0.02)


def _locked(file: IO[str]) -> bool:
    """Takes the lock if nobody else has it."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
