"""The time, as rooms count it, and a way to spread work over it."""

import asyncio
import time
from collections.abc import AsyncIterator, Collection
from typing import TypeVar

_Item = TypeVar("_Item")
_AT_A_TIME = 25


def now() -> int:
    return time.time_ns() // 1_000_000


class SetBackDetector:
    """Notices when the system's clock is set back, which puts every stored deadline that much further off."""

    def __init__(self) -> None:
        self._lead = now() / 1000 - time.monotonic()

    def seconds_set_back(self) -> int:
        """Since the last call. Less than two seconds count as none."""
        before, self._lead = self._lead, now() / 1000 - time.monotonic()
        return round(before - self._lead) if before - self._lead >= 2 else 0


class SteadyClock:
    """Notices when the system's clock jumps by a minute or more, either way, as it also seems to after a sleep."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._lead = now() / 1000 - self._started
        self._jumped: float | None = None

    def has_jumped_within(self, seconds: float) -> bool:
        before, self._lead = self._lead, now() / 1000 - time.monotonic()
        if abs(before - self._lead) >= 60:
            self._jumped = time.monotonic()
        return self._jumped is not None and time.monotonic() - self._jumped < seconds

    def has_run_for(self, seconds: float) -> bool:
        return not self.has_jumped_within(seconds) and time.monotonic() - self._started >= seconds


async def cycle_through(items: Collection[_Item], seconds: float) -> AsyncIterator[_Item]:
    """Every item once in so many seconds, for ever. They come a few at a time, so that no move waits for them all."""
    while True:
        listed = list(items)
        starts = range(0, max(len(listed), 1), _AT_A_TIME)
        for start in starts:
            await asyncio.sleep(seconds / len(starts))
            for item in listed[start : start + _AT_A_TIME]:
                if item in items:
                    yield item
