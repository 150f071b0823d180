"""The store's operations as Redis commands and scripts."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from itertools import chain

from rummy_server.clock import now
from rummy_server.store.backend import NEVER, UNSALTED, Dump, Listed, Write
from rummy_server.store.redis import scripts
from rummy_server.store.redis.keys import PARTITIONS, key, partition_of, place_of
from rummy_server.store.redis.link import Argument
from rummy_server.store.redis.shards import Shards

_VALUES = key(0, "values")
_PAGE = 100


class RedisBackend:
    def __init__(self, shards: Shards) -> None:
        self._shards = shards

    async def upgrade(self) -> None:
        for partition in range(PARTITIONS):
            async for codes in self._codes(partition):
                asked = ((place_of(code)[1], (code, now(), NEVER, UNSALTED)) for code in codes)
                await asyncio.gather(*(self._shards.run(partition, scripts.UPGRADE, *each) for each in asked))

    async def commit(self, write: Write) -> bool:
        partition, keys = place_of(write.code)
        arguments: tuple[Argument, ...] = (write.base, write.state, write.entry, write.code, write.due)
        if write.state and not (write.kept_for or write.entries_kept or write.folded or write.tell):
            return bool(await self._shards.run(partition, scripts.COMMIT, keys[:3], arguments))
        expires = write.kept_for and now() + write.kept_for
        more: list[Argument] = [expires, write.entries_kept, write.folded, len(write.tell)]
        more += (key(partition, f"to:{node}") for node in write.tell)
        for name, value in (write.archive or {}).items():
            more += (f"-{name}", b"") if value is None else (f"+{name}", value)
        return bool(await self._shards.run(partition, scripts.COMMIT, keys, (*arguments, *more)))

    async def read(self, code: str, known: bytes, after: int | None) -> tuple[bytes, Sequence[bytes]] | None:
        partition, keys = place_of(code)
        found = await self._shards.run(partition, scripts.READ, keys[:3], (known, "" if after is None else after, code))
        return (found[0], found[1]) if found else None

    async def read_archive(self, code: str, names: Sequence[str]) -> Sequence[bytes | None]:
        partition, keys = place_of(code)
        return list(await self._shards.call(partition, "HMGET", keys.archive, *names))

    async def overdue(self, before: int) -> tuple[list[str], int]:
        runs = (self._shards.run(p, scripts.OVERDUE, [key(p, "deadlines")], [before]) for p in range(PARTITIONS))
        answers = await asyncio.gather(*runs)
        return [code.decode() for _, codes in answers for code in codes], sum(count for count, _ in answers)

    async def fullness(self) -> float:
        return await self._shards.fullness()

    async def set_default(self, name: str, value: bytes) -> bytes:
        return bytes(await self._shards.run(0, scripts.SET_DEFAULT, [_VALUES], (name, value)))

    async def values(self) -> dict[str, bytes]:
        return _fields(await self._shards.call(0, "HGETALL", _VALUES))

    async def set_value(self, name: str, value: bytes) -> None:
        await self._shards.call(0, "HSET", _VALUES, name, value)

    async def renew_lease(self, node: str, milliseconds: int) -> None:
        """Only the copy in the node's own partition is read. The others show that every primary takes writes."""
        partitions = {partition_of(node), *self._shards.one_partition_each()}
        await asyncio.gather(
            *(self._shards.call(p, "SET", key(p, f"node:{node}"), 1, "PX", milliseconds) for p in partitions)
        )

    async def has_lease(self, node: str) -> bool:
        partition = partition_of(node)
        return bool(await self._shards.call(partition, "EXISTS", key(partition, f"node:{node}")))

    async def listen(self, node: str, changed: Callable[[str | None], None]) -> None:
        await self._shards.listen(f"to:{node}", lambda code: changed(code.decode() if code else None))

    async def survey(self, names: Sequence[str]) -> AsyncIterator[Listed]:
        for partition in range(PARTITIONS):
            async for codes in self._codes(partition):
                places = [place_of(code)[1] for code in codes]
                keys = [name for place in places for name in (place.room, place.log, place.archive)]
                answers = await self._shards.run(
                    partition, scripts.SURVEY, [key(partition, "expiries"), *keys], [*codes, *names]
                )
                for code, (size, expires, *fields) in zip(codes, answers, strict=True):
                    if size:
                        yield Listed(code, size, int(float(expires or NEVER)), fields)

    async def dump(self, code: str) -> Dump | None:
        partition, keys = place_of(code)
        found = await self._shards.run(partition, scripts.DUMP, keys, [code, now()])
        if not found:
            return None
        state, log, archive, due, kept_for = found
        return Dump(code, state, log, _fields(archive), int(float(due)), kept_for)

    async def restore(self, dump: Dump, *, overwrite: bool) -> bool:
        partition, keys = place_of(dump.code)
        expires = now() + dump.kept_for
        arguments: list[Argument] = [dump.code, int(overwrite), dump.state, dump.due, expires, len(dump.log)]
        arguments += chain(dump.log, *dump.archive.items())
        return bool(await self._shards.run(partition, scripts.RESTORE, keys, arguments))

    async def delete(self, code: str) -> bool:
        partition, keys = place_of(code)
        return bool(await self._shards.run(partition, scripts.DELETE, keys, [code]))

    async def _codes(self, partition: int) -> AsyncIterator[list[str]]:
        cursor = None
        while cursor != b"0":
            scan = ("ZSCAN", key(partition, "deadlines"), cursor or b"0", "COUNT", _PAGE)
            cursor, found = await self._shards.call(partition, *scan)
            if found:
                yield [code.decode() for code in found[::2]]


def _fields(flat: Sequence[bytes]) -> dict[str, bytes]:
    return {name.decode(): value for name, value in zip(flat[::2], flat[1::2], strict=True)}
