"""Redis over the network: one server, or a cluster's primaries, each holding some of the partitions."""

import asyncio
import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import structlog
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.crc import key_slot
from redis.exceptions import AskError, MovedError, NoPermissionError, NoScriptError, RedisError, ResponseError

from rummy_server.store.backend import Damaged, Unreachable
from rummy_server.store.redis.keys import PARTITIONS, key
from rummy_server.store.redis.link import TIMEOUT, Argument, Link
from rummy_server.store.redis.scripts import Script

log = structlog.get_logger()

Address = tuple[str, int] | None
"""A cluster node's; None is the URL's own."""

OLDEST = 7
_QUIET = 5.0


class Unsuitable(Unreachable):
    """What answers there will not do, so there is no use in trying again."""


class Shards:
    def __init__(self, url: str) -> None:
        self._pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None, socket_connect_timeout=TIMEOUT)
        self._connection(None)  # so that an unknown option in the URL is a TypeError here
        self._links: dict[Address, Link] = {}
        self._owners: list[Address] = [None] * PARTITIONS
        self._known: list[Address] = [None]
        self._clustered = False
        self.info: dict[str, str] = {}
        self._finding: asyncio.Task[None] | None = None

    async def open(self) -> str:
        """Connects, and says what is there. Unreachable names what is wrong."""
        info = self.info = await self._info(None)
        if "sentinel_masters" in info:
            raise Unsuitable("it is a Sentinel. Give an address that always leads to the primary.")
        if int(info["redis_version"].partition(".")[0]) < OLDEST:
            raise Unsuitable(f"it is version {info['redis_version']}, and version {OLDEST} or later is needed")
        product = f"Valkey {info['valkey_version']}" if "valkey_version" in info else f"Redis {info['redis_version']}"
        self._clustered = info.get("cluster_enabled") == "1"
        if not self._clustered:
            return product
        await self._ask_owners(None)
        return f"a {product} cluster of {len(set(self._owners))} primaries"

    async def close(self) -> None:
        for link in self._links.values():
            await link.close()

    async def run(self, partition: int, script: Script, keys: Sequence[str], arguments: Sequence[Argument]) -> Any:
        answer = await self._send(partition, ("EVALSHA", script.sha, len(keys), *keys, *arguments))
        if isinstance(answer, NoScriptError):
            answer = await self._send(partition, ("EVAL", script.source, len(keys), *keys, *arguments))
        return _checked(answer)

    async def call(self, partition: int, *command: Argument) -> Any:
        return _checked(await self._send(partition, command))

    def one_partition_each(self) -> Iterable[int]:
        return {owner: partition for partition, owner in enumerate(self._owners)}.values()

    async def fullness(self) -> float:
        infos = [await self._info(address, "memory") for address in set(self._owners)]
        return max(int(info["used_memory"]) / (int(info.get("maxmemory", 0)) or math.inf) for info in infos)

    async def listen(self, channel: str, heard: Callable[[bytes | None], None]) -> None:
        refused = False
        while True:
            owners = list(self._owners)
            try:
                async with asyncio.TaskGroup() as group:
                    for address in set(owners):
                        names = [key(partition, channel) for partition, at in enumerate(owners) if at == address]
                        group.create_task(self._subscribe(address, names, heard, owners))
            except* NoPermissionError as errors:
                if not refused:
                    advice = "Other servers' moves show up to 11 s late. Allow this Redis user the channels &rummy:*"
                    log.error("no_channels", cause=str(errors.exceptions[0]), advice=advice)
                refused = True
            except* (RedisError, OSError) as errors:
                log.debug("subscription_lost", cause=str(errors.exceptions[0]))
            await asyncio.sleep(0.2)

    async def _subscribe(
        self, address: Address, names: list[str], heard: Callable[[bytes | None], None], owners: list[Address]
    ) -> None:
        """Ends only by raising: when the connection fails or falls silent, or the partitions have moved."""
        connection = self._connection(address)
        try:
            async with asyncio.timeout(TIMEOUT):
                await connection.send_packed_command(connection.pack_commands(("SSUBSCRIBE", name) for name in names))
                for _ in names:
                    await connection.read_response()
            heard(None)
            while owners == self._owners:
                message = await connection.read_response(timeout=_QUIET)
                if message is None:
                    async with asyncio.timeout(TIMEOUT):
                        await connection.send_command("PING")
                        message = await connection.read_response()
                if message[0] == b"smessage":
                    heard(message[2])
                elif message[0] == b"sunsubscribe":
                    break
            raise ConnectionError("the partitions have moved")
        finally:
            await connection.disconnect(nowait=True)

    async def _send(self, partition: int, command: tuple[Argument, ...]) -> Any:
        owner = self._owners[partition]
        try:
            answer = await self._link(owner).call(*command, partition=partition)
        except Unreachable:
            self._doubt_owners()
            raise
        if isinstance(answer, ResponseError):
            self._doubt_owners()
            if isinstance(answer, AskError):
                # The slot is on its way there, or has arrived. The command has not run.
                link = self._link((answer.host or self._host_of(owner), answer.port))
                if isinstance(answer, MovedError):
                    return await link.call(*command)
                _, answer = await asyncio.gather(link.call("ASKING"), link.call(*command))
        return answer

    def _doubt_owners(self) -> None:
        """A partition may have moved, or its primary been replaced."""
        if self._clustered and (self._finding is None or self._finding.done()):
            self._finding = asyncio.create_task(self._find_owners())

    def _host_of(self, address: Address) -> str:
        return address[0] if address else self._pool.connection_kwargs["host"]

    async def _find_owners(self) -> None:
        for address in list(self._known):
            try:
                await self._ask_owners(address)
                return
            except Unreachable:
                # Ask the others first next time.
                self._known.sort(key=lambda known: known == address)

    async def _ask_owners(self, address: Address) -> None:
        spans = _checked(await self._link(address).call("CLUSTER", "SLOTS"))

        def address_of(node: list[Any]) -> Address:
            return (node[0].decode() if node[0] else self._host_of(address), node[1])

        slots = [key_slot(key(partition, "").encode()) for partition in range(PARTITIONS)]
        owners = [address_of(span[2]) for slot in slots for span in spans if span[0] <= slot <= span[1]]
        if len(owners) != PARTITIONS:
            raise Unreachable("the cluster does not cover all its slots")
        self._owners = owners
        self._known = [*dict.fromkeys([address, *(address_of(node) for span in spans for node in span[2:]), None])]

    async def _info(self, address: Address, *sections: str) -> dict[str, str]:
        text = _checked(await self._link(address).call("INFO", *sections))
        return dict(line.split(":", 1) for line in text.decode().splitlines() if ":" in line)

    def _link(self, address: Address) -> Link:
        if address not in self._links:
            self._links[address] = Link(self._connection(address))
        return self._links[address]

    def _connection(self, address: Address) -> AbstractConnection:
        place: dict[str, Any] = {"host": address[0], "port": address[1]} if address else {}
        return self._pool.connection_class(**self._pool.connection_kwargs | place)


def _checked(answer: Any) -> Any:
    if isinstance(answer, ResponseError):
        if str(answer).startswith("WRONGTYPE"):
            raise Damaged(str(answer))
        raise Unreachable(f"{type(answer).__name__}: {answer}")
    return answer
