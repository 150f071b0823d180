"""Real Redis and server processes on free loopback ports, for tests and benchmarks."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from collections import deque
from pathlib import Path

import redis

_PLAIN = ("-m", "rummy_server")
_reserved = deque()


def free_port():
    """A port that the system gives to nobody else, also while its server is not up yet or is being restarted.

    It stays bound here, without listening. That refuses connections, and lets a server with SO_REUSEADDR have it.
    """
    if len(_reserved) == 200:  # open files are limited
        _reserved.popleft().close()
    holder = socket.socket()
    holder.bind(("", 0))
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    _reserved.append(holder)
    return holder.getsockname()[1]


def wait_until(condition, seconds=30):
    """The first true value of `condition()`; connection errors count as not yet."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if value := condition():
                return value
        except (OSError, redis.RedisError):
            pass
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.02)


class Process:
    """A child that can be started, signalled, stopped and started again; its output goes to `log`."""

    start_timeout = 30

    def __init__(self, command, folder, env=None):
        self.command = [str(word) for word in command]
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / "output.log"
        self.env = env or {}
        self.child = None

    def start(self):
        with self.log.open("ab") as log:
            self.child = subprocess.Popen(self.command, stdout=log, stderr=log, env=os.environ | self.env)
        wait_until(self._up, self.start_timeout)
        return self

    def _up(self):
        assert self.child.poll() is None, self.log.read_text()
        return self.answers()

    def stop(self, how=signal.SIGTERM):
        if self.child and self.child.poll() is None:
            self.child.send_signal(signal.SIGCONT)
            self.child.send_signal(how)
            self.child.wait(20)

    def kill(self):
        self.stop(signal.SIGKILL)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class Redis(Process):
    def __init__(self, folder, *options, program="redis-server"):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis.from_url(self.url)
        basics = ["--port", self.port, "--bind", "127.0.0.1", "--dir", folder, "--save", ""]
        super().__init__([program, *basics, *options], folder)

    def answers(self):
        return self.client.ping()


class DataDirectory:
    """Stands wherever a Redis can, as a store for one server at a time."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.url = self.folder.as_uri()


def folder_of(url):
    """Of a data directory; None for a Redis."""
    return Path(urllib.request.url2pathname(url.removeprefix("file://"))) if url.startswith("file:") else None


def store_flags(url):
    return ("--data-dir", folder) if (folder := folder_of(url)) else ("--redis-url", url)


class Server(Process):
    """`rummy serve` with exactly these flags, on a free port."""

    # What runs this checkout's command. Under pytest that is seeded_server.py.
    program = _PLAIN

    def __init__(self, folder, *flags, env=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket_url = f"ws://127.0.0.1:{self.port}/ws"
        program = _PLAIN if "PYTHONPATH" in (env or {}) else self.program  # which may lead to another release
        super().__init__([sys.executable, *program, "serve", "--port", self.port, *flags], folder, env)

    def answers(self):
        with urllib.request.urlopen(f"{self.url}/healthz", timeout=5) as response:
            return response.status == 200
