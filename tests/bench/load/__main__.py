"""Measures our server beside boardgame.io and Colyseus, on loopback. docs/performance.md has the method."""

import argparse
import asyncio
import json
import os
import platform
import resource
import subprocess
import time
from pathlib import Path

import uvloop
from rich.console import Console

from tests.bench.pages import renew

from . import report
from .contenders import OURS, PEERS, SCRATCH
from .scenarios import SCENARIOS, Plan

OPEN_FILES = 10_000
SCENARIO_SECONDS = 600


def arguments():
    listing = "\n".join(f"  {name:10} {run.__doc__}" for name, run in SCENARIOS.items())
    parser = argparse.ArgumentParser(
        prog="python -m tests.bench.load",
        description=__doc__,
        epilog=f"scenarios:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help="all of them by default")
    parser.add_argument("--ours", action="store_true", help="leave the peers out")
    parser.add_argument("--seconds", type=float, default=6, help="length of a timed measurement (6)")
    parser.add_argument("--size", type=float, default=1, help="multiplies the number of tables, for a trial (1)")
    parser.add_argument("--fsync", choices=["always", "everysec"], default="always", help="of Redis (always)")
    parser.add_argument("--attach", metavar="COMMAND", help="a profiler to run while measuring; {pid} is the server")
    parser.add_argument("--out", type=Path, default=SCRATCH / "performance", help="renews OUT.json, .svg and any .md")
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"no scenario {', '.join(unknown)}; there are {', '.join(SCENARIOS)}")
    return options


def setting(plan):
    def version(program):
        return subprocess.check_output([program, "--version"], text=True).strip()

    return {
        "machine": f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores",
        "python": platform.python_version(),
        "redis": version("redis-server").split()[2].removeprefix("v="),
        "node": version("node") if len(plan.servers) > 1 else None,
        "appendfsync": plan.fsync,
        "seconds": plan.seconds,
        "size": plan.size,
    }


async def run_scenario(scenario, plan):
    # A refused action or a dropped connection is raised in a callback. It must end the run, not thin out the load.
    loop, task, failures = asyncio.get_running_loop(), asyncio.current_task(), []

    def fail(_, context):
        failures.append(context.get("exception") or RuntimeError(context["message"]))
        task.cancel()

    loop.set_exception_handler(fail)
    try:
        async with asyncio.timeout(SCENARIO_SECONDS):
            return {label: figures async for label, figures in scenario(plan)}
    except asyncio.CancelledError:
        if failures:
            raise failures[0] from None
        raise


def main():
    options = arguments()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))
    SCRATCH.mkdir(exist_ok=True)
    servers = [OURS] if options.ours else [OURS, *PEERS]
    plan = Plan(servers, options.seconds, options.size, options.fsync, options.attach)
    console, results = Console(highlight=False), {"setting": setting(plan)}
    data, page = options.out.with_suffix(".json"), options.out.with_suffix(".md")
    if data.exists() and (earlier := json.loads(data.read_text()))["setting"] == results["setting"]:
        results = earlier  # so that a scenario can be run again by itself
    console.print(", ".join(f"{name} {value}" for name, value in results["setting"].items() if value))
    for name in options.scenarios or SCENARIOS:
        console.print(f"\n[bold]{name}[/]: {SCENARIOS[name].__doc__}")
        start = time.monotonic()
        results[name] = uvloop.run(run_scenario(SCENARIOS[name], plan))
        console.print(report.table(name, results[name]), f"took {time.monotonic() - start:.0f} s")
        data.write_text(json.dumps(results, indent=1) + "\n")
        options.out.with_suffix(".svg").write_text(report.chart(results))
        if page.exists():
            renew(page, "setting", report.described(results["setting"]))
            renew(page, name, report.markdown(name, results[name]))
    console.print(f"\nWritten to {options.out}.*")


main()
