"""Keeps a tunnel to one port of this computer open, and knows how it stands."""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

import structlog
from msgspec import Struct
from msgspec.structs import replace

from rummy_server.sharing import programs, tether
from rummy_server.sharing.programs import Program, Provider

log = structlog.get_logger()

# Seconds before another try. Cloudflare refuses those who ask for tunnels too often.
_FIRST_PAUSE, _LONGEST_PAUSE = 1, 60


class Status(Struct, frozen=True):
    state: Literal["off", "missing", "signed_out", "opening", "open", "failed"]
    provider: Provider | None = None
    url: str | None = None
    approval: str | None = None  # where the owner of the Tailscale account has to allow Funnel
    said: str = ""  # after a failure, the program's last words


async def keep_open(port: int, report: Callable[[Status], None]) -> None:
    """Until it is cancelled, or there is no program for it."""
    pause = _FIRST_PAUSE
    report(Status("opening"))
    candidates = await asyncio.to_thread(programs.usable)
    while candidates:
        started = time.monotonic()
        for program in candidates:
            last = await _run(program, port, report)
            log.warning("tunnel_ended", provider=program.provider, said=last.said)
            report(Status("failed", program.provider, said=last.said))
            if last.url:
                # People may hold this address, so a lasting one is not given up for another.
                candidates = [program]
                break
        if time.monotonic() - started > _LONGEST_PAUSE:
            pause = _FIRST_PAUSE
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
    report(Status("signed_out" if programs.has_tailscale() else "missing"))


async def _run(program: Program, port: int, report: Callable[[Status], None]) -> Status:
    """Reports what the program says until it ends, and gives its last status."""
    status, lines = Status("opening", program.provider), [""]
    report(status)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", tether.__name__, *program.command(port)),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        env=os.environ | programs.ENVIRONMENT,
        start_new_session=True,
    )
    assert process.stdin and process.stdout
    try:
        with suppress(ValueError):  # a line too long to read
            async for data in process.stdout:
                if line := data.decode(errors="replace").strip():
                    lines = [*lines[-3:], line[:300]]
                    if programs.FORGOTTEN.search(line):
                        break
                    if (after := _after(status, line)) != status:
                        report(status := after)
    finally:
        process.stdin.close()
        await process.wait()
    return replace(status, said=" ".join(lines).strip())


def _after(status: Status, line: str) -> Status:
    if not status.url and (address := programs.ADDRESS.search(line)):
        return replace(status, url=address[0], approval=None)
    if not status.url and (approval := programs.APPROVAL.search(line)):
        return replace(status, approval=approval[0])
    if status.url and programs.CONNECTED.search(line):
        return replace(status, state="open")
    if programs.RECONNECTING.search(line):
        return replace(status, state="opening")
    return status
