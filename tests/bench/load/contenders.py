"""Each server under test as real processes, with the CPU time and memory of all of them."""

import signal
import socket
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.processes import Process, Redis, Server, free_port
from tests.release.checkout import RELEASES, unpack_release
from tests.shipping.shipped_redis import ShippedRedis

from .peer_tables import BoardgameTable, ColyseusTable
from .rummy_table import RummyTable

OURS, ON_SQLITE, RELEASE = "Rummy Table", "on SQLite", "last release"
STORING_PEER = "Colyseus + Redis"
PEERS = {
    "boardgame.io": ("boardgame.js", BoardgameTable),
    "Colyseus": ("colyseus.js", ColyseusTable),
    STORING_PEER: ("colyseus.js", ColyseusTable),
}
PEER_FOLDER = Path(__file__).parents[1] / "peers"
# Not /tmp, which is often held in memory, where fsync costs nothing.
SCRATCH = Path(__file__).parents[3] / ".tools"


class Peer(Process):
    def __init__(self, folder, script, *arguments):
        self.port = free_port()
        node = ["node", "--expose-gc", "--import", PEER_FOLDER / "collect.js"]
        super().__init__([*node, PEER_FOLDER / script, self.port, *arguments], folder, {"NODE_ENV": "production"})

    def answers(self):
        socket.create_connection(("127.0.0.1", self.port)).close()
        return True


@dataclass
class Contender:
    server: Server | Peer
    new_table: type
    redis: Redis | None = None

    def read(self, meter):
        """The meter's reading for the server with its workers, and for Redis."""
        parts = {"server": self.server, "redis": self.redis}
        readings = dict.fromkeys(parts, 0)
        for name, part in parts.items():
            if part:
                root = psutil.Process(part.child.pid)
                for process in (root, *root.children(recursive=True)):
                    with suppress(psutil.NoSuchProcess):
                        readings[name] += meter(process)
        return readings

    def cpu_seconds(self):
        # User and system time, and that of finished children such as a rewrite of the append-only file.
        return self.read(lambda process: sum(process.cpu_times()[:4]))

    def resident_bytes(self):
        return self.read(lambda process: process.memory_info().rss)

    def collect_garbage(self):
        """Only the peers get this favour."""
        if isinstance(self.server, Peer):
            self.server.child.send_signal(signal.SIGURG)


@contextmanager
def started(name, fsync, redis_memory="2gb"):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bench-", dir=SCRATCH)))

        def run(process):
            stack.callback(process.kill)
            return process.start()

        redis = None
        if name in (OURS, RELEASE, STORING_PEER):
            memory = ["--maxmemory", redis_memory] if redis_memory else []
            redis = run(ShippedRedis(folder / "redis", "--appendfsync", fsync, *memory))
        if name in PEERS:
            script, new_table = PEERS[name]
            yield Contender(run(Peer(folder, script, *([redis.url] if redis else []))), new_table, redis)
            return
        # With a Redis on its PATH, a release would keep a new data directory in that.
        store = ("--redis-url", redis.url) if redis else ("--data-dir", folder / "data")
        env = {"PATH": ""} | (unpack_release(folder, RELEASES[-1]) if name == RELEASE else {})
        # All of the load comes from one address, and faster than people tap.
        yield Contender(run(Server(folder / "server", *store, "--no-rate-limit", env=env)), RummyTable, redis)
