"""The store: commits and reads rooms, finds overdue ones, and keeps the nodes' leases."""

import asyncio
import zlib
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.room import deadlines
from rummy_server.room.log import Entry
from rummy_server.room.state import Room, node_of
from rummy_server.store import formats
from rummy_server.store.redis import scripts
from rummy_server.store.redis.scripts import PARTITIONS, Argument, Backend, key

# What is left of the log when a rematch starts: enough for other nodes to catch up, and to look up a commit.
_ENTRIES_KEPT = 100
# A full Redis stops every table, so the last of its memory is kept for the games that are under way.
_NEARLY_FULL = 0.85


class Stored(Struct, frozen=True):
    """A room at a commit. `log` has the entries that were asked for, as they are stored."""

    commit: bytes
    room: Room
    log: Sequence[bytes] = ()

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(formats.unpack_entries(self.log))

    @property
    def first_commit(self) -> bytes:
        return self.log[0][: formats.ID_BYTES] if self.log else b""


class Commit(Struct, frozen=True):
    """A write that is ready to send. It may be sent any number of times, and takes effect at most once."""

    result: Stored
    partition: int
    arguments: tuple[Argument, ...]


class Store:
    def __init__(self, backend: Backend, node: str) -> None:
        self._backend = backend
        self._node = node

    def prepare(self, base: Stored | None, room: Room, entry: Entry, now: int) -> Commit:
        """The commit that puts `room` on top of `base`, or creates it."""
        commit = formats.new_commit_id(room.version)
        logged = formats.pack(commit, entry)
        starts_afresh = base is not None and room.log_bytes < base.room.log_bytes
        room = replace(room, log_bytes=room.log_bytes + len(logged))
        partition, keys = _place(room.code)
        kept_for = deadlines.kept_for(room)
        arguments = (
            *keys,
            base.commit if base else b"",
            formats.pack(commit, room),
            logged,
            kept_for,
            deadlines.next_deadline(room) or now + kept_for,
            room.code,
            _ENTRIES_KEPT if starts_afresh else "",
            *self._channels(partition, base.room if base else room),
        )
        return Commit(Stored(commit, room), partition, arguments)

    async def commit(self, commit: Commit) -> bool:
        """False if the room's last commit is not the base: another came first, or this very one has landed before."""
        return bool(await self._backend.run(commit.partition, scripts.COMMIT, *commit.arguments))

    async def read(self, code: str, *, after: int | None = None, known: Stored | None = None) -> Stored:
        """The room, with its log's entries after that version; or `known` itself if that is still the newest."""
        partition, keys = _place(code)
        arguments = (known.commit if known else b"", "" if after is None else after, code)
        found = await self._backend.run(partition, scripts.READ, *keys, *arguments)
        if found == 0:
            raise Refusal(Error.NO_SUCH_ROOM, "There is no room with that code. Please check it.")
        if known and found == 1:
            return known
        state, entries = found
        return Stored(state[: formats.ID_BYTES], formats.unpack_room(state), entries)

    async def overdue(self, before: int) -> tuple[list[str], int]:
        """Rooms with a deadline before that time, and how many rooms there are in all."""
        runs = (self._backend.run(p, scripts.OVERDUE, key(p, "deadlines"), before) for p in range(PARTITIONS))
        answers = await asyncio.gather(*runs)
        return [code.decode() for _, codes in answers for code in codes], sum(count for count, _ in answers)

    async def is_nearly_full(self) -> bool:
        return await self._backend.fullness() > _NEARLY_FULL

    async def renew_lease(self, milliseconds: int) -> None:
        """Only the copy in the node's own partition is read. The others show that every primary takes writes."""
        partitions = {_partition(self._node), *self._backend.one_partition_each()}
        name = f"node:{self._node}"
        await asyncio.gather(
            *(self._backend.run(p, scripts.RENEW_LEASE, key(p, name), milliseconds) for p in partitions)
        )

    async def has_lease(self, node: str) -> bool:
        partition = _partition(node)
        return bool(await self._backend.run(partition, scripts.HAS_LEASE, key(partition, f"node:{node}")))

    async def listen(self, changed: Callable[[str | None], None]) -> None:
        """Names each room that another node changes while this one serves it; None if some may have been missed."""
        await self._backend.listen(f"to:{self._node}", lambda code: changed(code.decode() if code else None))

    def _channels(self, partition: int, room: Room) -> list[str]:
        """A room knows its connections' nodes, so a room that one node serves alone publishes nothing."""
        others = {node_of(connection) for connection in room.connections if not connection.startswith(self._node)}
        return [key(partition, f"to:{node}") for node in others] if others and self._backend.shared else []


def _partition(name: str) -> int:
    return zlib.crc32(name.encode()) % PARTITIONS


def _place(code: str) -> tuple[int, tuple[str, ...]]:
    """A room's partition and keys."""
    partition = _partition(code)
    prefix = key(partition, "")
    return partition, (f"{prefix}room:{code}", f"{prefix}log:{code}", f"{prefix}deadlines")
