"""The log: one JSON object a line on standard error."""

import logging
import sys
import time
from contextlib import suppress

import structlog

_AGAIN_AFTER = 600
_silent_until: dict[str, float] = {}


def configure() -> None:
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            # A plain traceback: no local variables, among which would be hands and tokens.
            structlog.processors.format_exc_info,
            structlog.processors.JSONRenderer(),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        logger_factory=structlog.PrintLoggerFactory(_Stderr()),  # type: ignore[arg-type]
    )


def warn_seldom(event: str, **fields: object) -> None:
    """For what every request would say again: at most once in ten minutes."""
    if time.monotonic() >= _silent_until.get(event, 0):
        _silent_until[event] = time.monotonic() + _AGAIN_AFTER
        structlog.get_logger().warning(event, **fields)


class _Stderr:
    """A log on a full disk must not take the server down with it."""

    def write(self, text: str) -> None:
        with suppress(OSError):
            sys.stderr.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            sys.stderr.flush()
