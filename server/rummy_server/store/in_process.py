"""The store of last resort: a Redis-compatible library inside this process, saved to a file."""

import asyncio
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import structlog
from burner_redis import BurnerRedis  # type: ignore[import-untyped]

from rummy_server.store.redis.scripts import COMMIT, Argument, Script, Unreachable

log = structlog.get_logger()

SAVE_EVERY = 5


class InProcess:
    shared = False

    def __init__(self, file: Path) -> None:
        self._redis = BurnerRedis(persistence_path=str(file))
        self._changed = False
        self._failure: OSError | None = None

    async def run(self, partition: int, script: Script, *arguments: Argument) -> Any:
        if self._failure:
            raise Unreachable(f"the rooms cannot be saved: {self._failure}")
        self._changed |= script is COMMIT
        words = (str(argument) if isinstance(argument, int) else argument for argument in arguments)
        return await self._redis.eval(script.source, script.keys, *words)

    def one_partition_each(self) -> Iterable[int]:
        return (0,)

    async def fullness(self) -> float:
        return 0

    async def listen(self, channel: str, heard: Callable[[bytes | None], None]) -> None:
        """No other node can reach this store, so there is nothing to hear."""
        await asyncio.Event().wait()

    async def keep_saving(self) -> None:
        """A save writes every room and holds up the process meanwhile, so it is made only after a change."""
        while True:
            await asyncio.sleep(SAVE_EVERY)
            await self._save()

    async def close(self) -> None:
        await self._save()
        await self._redis.aclose()

    async def _save(self) -> None:
        """While it fails no move is taken, or a crash could lose more than was promised."""
        if self._changed:
            self._changed = False
            try:
                await self._redis.save()
                self._failure = None
            except OSError as error:
                log.error("save_failed", cause=str(error))
                self._changed, self._failure = True, error
