"""One connection to one Redis. Commands that are waiting at the same moment go out in one write."""

import asyncio
from collections import deque
from typing import Any

from hiredis import pack_command
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError, ResponseError

from rummy_server.store.scripts import Argument, Unreachable

TIMEOUT = 2.0


class Link:
    """Never retries: after Unreachable, only the caller can know whether sending again is safe."""

    def __init__(self, connection: AbstractConnection) -> None:
        self._connection = connection
        self._commands: list[bytes] = []
        self._answers: deque[asyncio.Future[Any]] = deque()
        self._wanted = asyncio.Event()
        self._pump = asyncio.create_task(self._pump_for_ever())

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        """Redis's answer; an error answer is a ResponseError, returned like any other."""
        answer = self._pump.get_loop().create_future()
        self._commands.append(pack_command(command))  # type: ignore[arg-type]  # its stub allows one word
        self._answers.append(answer)
        self._wanted.set()
        return answer

    async def close(self) -> None:
        self._pump.cancel()
        await self._connection.disconnect(nowait=True)

    async def _pump_for_ever(self) -> None:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            commands, answers = self._commands, self._answers
            self._commands, self._answers = [], deque()
            try:
                async with asyncio.timeout(TIMEOUT):
                    await self._exchange(commands, answers)
            except (RedisError, OSError) as error:
                await self._connection.disconnect(nowait=True)
                for answer in answers:
                    if not answer.done():
                        answer.set_exception(Unreachable(str(error) or f"no answer within {TIMEOUT:g} seconds"))

    async def _exchange(self, commands: list[bytes], answers: deque[asyncio.Future[Any]]) -> None:
        await self._connection.send_packed_command(b"".join(commands), check_health=False)
        while answers:
            try:
                value = await self._connection.read_response()
            except ResponseError as error:
                value = error
            if not (answer := answers.popleft()).done():
                answer.set_result(value)
