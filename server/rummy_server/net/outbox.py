"""Writes to the sockets together, once in each pass of the event loop."""

import asyncio
from collections.abc import Callable


class Outbox:
    """A reply thus shares a write with the view after it. And a row of system calls is cheaper than the same calls
    between pieces of Python, since each drives the other out of the processor's caches.
    """

    def __init__(self) -> None:
        self._writes: list[Callable[[], None]] = []

    def add(self, write: Callable[[], None]) -> None:
        if not self._writes:
            asyncio.get_running_loop().call_soon(self._write_all)
        self._writes.append(write)

    def _write_all(self) -> None:
        writes, self._writes = self._writes, []
        for write in writes:
            write()
