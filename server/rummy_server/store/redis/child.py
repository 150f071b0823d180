"""A private Redis in the data directory, which outlives a killed server and is adopted by the next."""

import asyncio
import fcntl
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

_SOCKET = "redis.sock"
_LONGEST_SOCKET_PATH = 100
_OPTIONS = (
    *("--port", "0", "--unixsocket", _SOCKET, "--unixsocketperm", "600"),
    *("--appendonly", "yes", "--appendfsync", "always", "--save", "", "--maxmemory-policy", "noeviction"),
    *("--logfile", "redis.log", "--loglevel", "warning"),
)


class Child:
    """Two file locks say who is alive: Redis inherits one, and every server that uses it shares the other."""

    def __init__(self, program: str, folder: Path) -> None:
        self._program = Path(program).absolute()
        self._folder = folder
        self._process: subprocess.Popen[bytes] | None = None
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

    @property
    def has_failed(self) -> bool:
        return self._process is not None and self._process.poll() is not None

    async def keep_running(self) -> None:
        while True:
            await asyncio.sleep(1)
            with suppress(OSError):  # the server says that its store is lost, and this tries again
                self.ensure_running()

    def release(self) -> None:
        """Stops Redis, unless another server is using it."""
        with self._servers, suppress(OSError), (self._folder / "redis.lock").open("a") as lock:
            if _locked(self._servers):
                patience = time.monotonic() + 10
                while not _locked(lock) and time.monotonic() < patience:
                    self._ask_to_stop()
        if self._shortcut:
            self._shortcut.cleanup()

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
