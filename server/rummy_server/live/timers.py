"""This node's timers for its rooms' next deadlines."""

import asyncio

from msgspec import Struct

from rummy_server.clock import now


class _Timer(Struct):
    """Most moves put the deadline further off. The timer then rings early, which is cheaper than a new one."""

    deadline: int
    rings_at: int
    handle: asyncio.TimerHandle


class Timers:
    """The node that committed last keeps a room's timer. If it dies, another finds the deadline overdue."""

    def __init__(self) -> None:
        self.due: asyncio.Queue[str] = asyncio.Queue()  # rooms' codes
        self._timers: dict[str, _Timer] = {}

    @property
    def codes(self) -> list[str]:
        return list(self._timers)

    def set(self, code: str, deadline: int | None) -> None:
        timer = self._timers.get(code)
        if timer and deadline and timer.rings_at <= deadline:
            timer.deadline = deadline
            return
        if timer:
            self._timers.pop(code).handle.cancel()
        if deadline:
            handle = asyncio.get_running_loop().call_later((deadline - now()) / 1000, self._ring, code)
            self._timers[code] = _Timer(deadline, deadline, handle)

    def _ring(self, code: str) -> None:
        deadline = self._timers.pop(code).deadline
        if now() < deadline:
            self.set(code, deadline)
        else:
            self.due.put_nowait(code)
