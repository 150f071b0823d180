"""The store of last resort: a Redis-compatible library inside this process, saved to a file."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any

from burner_redis import BurnerRedis  # type: ignore[import-untyped]

from rummy_server.store.scripts import Argument, Script

SAVE_EVERY = 30


class InProcess:
    shared = False

    def __init__(self, file: Path) -> None:
        self._redis = BurnerRedis(persistence_path=str(file))

    async def run(self, partition: int, script: Script, *arguments: Argument) -> Any:
        words = (str(argument) if isinstance(argument, int) else argument for argument in arguments)
        return await self._redis.eval(script.source, script.keys, *words)

    async def listen(self, channel: str, heard: Callable[[bytes | None], None]) -> None:
        """No other node can reach this store, so there is nothing to hear."""
        await asyncio.Event().wait()

    async def keep_saving(self) -> None:
        while True:
            await asyncio.sleep(SAVE_EVERY)
            await self._redis.save()

    async def close(self) -> None:
        await self._redis.aclose()
