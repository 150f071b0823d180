"""What a stretch of play cost, and how long its actions took."""

import asyncio
import gc
import shlex
import signal
import subprocess
import time
from contextlib import asynccontextmanager
from statistics import median, quantiles

from .pacing import flat_out, paced, until

MB = 2**20


@asynccontextmanager
async def measured(contender, tables, attach=None):
    """Yields a dictionary that holds the figures once the block has ended."""
    figures, latencies = {}, []
    for table in tables:
        table.latencies = latencies
    # A pause of the driver's own collector would be blamed on the server.
    gc.disable()
    profiler = attach and subprocess.Popen(shlex.split(attach.format(pid=contender.server.child.pid)))
    cpu, driver, start = contender.cpu_seconds(), time.process_time(), time.perf_counter()
    try:
        yield figures
        # The slowest actions are the ones still under way, so they must be waited for.
        await until(lambda: all(table.awaited is None for table in tables))
        seconds, driver = time.perf_counter() - start, time.process_time() - driver
        spent = {part: now - cpu[part] for part, now in contender.cpu_seconds().items()}
    finally:
        gc.enable()
        if profiler:
            profiler.send_signal(signal.SIGINT)
            profiler.wait()
    actions = len(latencies)
    percentiles = quantiles(latencies, n=100, method="inclusive")
    figures |= {
        "cpu_us": sum(spent.values()) / actions * 1e6,
        "redis_us": spent["redis"] / actions * 1e6,
        "per_second": actions / seconds,
        "p50_ms": percentiles[49] * 1e3,
        "p99_ms": percentiles[98] * 1e3,
        "max_ms": max(latencies) * 1e3,
        "server_cores": sum(spent.values()) / seconds,
        "driver_cores": driver / seconds,
        "actions": actions,
    }


async def stretch(contender, tables, period, seconds, attach=None):
    """The tables act every `period` seconds, or flat out."""
    async with measured(contender, tables, attach) as figures:
        with paced(tables, period) if period else flat_out(tables):
            await asyncio.sleep(seconds)
    return figures


def combined(stretches):
    """CPU over all the actions, the longest action of all, and the median stretch for the rest."""
    actions = sum(each["actions"] for each in stretches)
    figures = {name: median(each[name] for each in stretches) for name in stretches[0]}
    for name in ("cpu_us", "redis_us"):
        figures[name] = sum(each[name] * each["actions"] for each in stretches) / actions
    return figures | {"max_ms": max(each["max_ms"] for each in stretches), "actions": actions}


async def memory(contender):
    """Resident megabytes after a moment's rest."""
    for _ in range(2):
        contender.collect_garbage()
        await asyncio.sleep(1)
    return {f"{part}_mb": size / MB for part, size in contender.resident_bytes().items()}
