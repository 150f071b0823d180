"""Whether the store takes writes, as this node last found. Only the lease keeper reports to it."""

import time

import structlog

log = structlog.get_logger()


class StoreHealth:
    def __init__(self) -> None:
        self._good_since: float | None = time.monotonic()

    @property
    def is_good(self) -> bool:
        return self._good_since is not None

    def has_been_good_for(self, seconds: float) -> bool:
        return self._good_since is not None and time.monotonic() - self._good_since >= seconds

    def report_lost(self, cause: Exception) -> None:
        log.error("store_lost", cause=str(cause))
        self._good_since = None

    def report_back(self) -> None:
        log.info("store_back")
        self._good_since = time.monotonic()
