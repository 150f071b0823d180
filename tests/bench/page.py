"""Times a visit from its address to the first deal, over a slow line, and then a tap: `python -m tests.bench.page`."""

import argparse
import asyncio
import re
import subprocess
import sys
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from tests.bench.pages import renew
from tests.browser.screens import PHONE, launch
from tests.processes import Redis, Server

ROUND_TRIP = 0.150
BYTES_DOWN = 1_600_000 / 8  # a second
BYTES_UP = 750_000 / 8
PACKET = 1460
ROOT = Path(__file__).parents[2]
TAP_RUNS = 5
FIGURES = {
    "to the start page": "{start:.2f} s",
    "to the first deal": "{deal:.2f} s",
    "received": "{kib:.0f} KiB on {connections:.0f} connections",
}

# Taps "Play now" as soon as it is there. `dealt` resolves once the hand has been painted.
PLAY_AT_ONCE = """window.dealt = new Promise(done => {
    let start;
    const watcher = new MutationObserver(() => {
        const play = [...document.querySelectorAll("button")].find(button => button.textContent === "Jetzt spielen");
        if (play && !start) {
            start = performance.now() / 1000;
            setTimeout(() => play.click());
        }
        if (!document.querySelector("#hand [data-card]")) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => done({ start, deal: performance.now() / 1000 })));
    });
    watcher.observe(document, { childList: true, subtree: true });
})"""


class Direction:
    """One way of the line, which all connections share packet by packet."""

    def __init__(self, rate):
        self.rate = rate
        self.bytes = 0
        self._free_at = 0.0

    async def carry(self, reader, writer):
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while packet := await reader.read(PACKET):
                self.bytes += len(packet)
                self._free_at = max(self._free_at, loop.time()) + len(packet) / self.rate
                loop.call_at(
                    self._free_at + ROUND_TRIP / 2, lambda data=packet: writer.is_closing() or writer.write(data)
                )
                # One packet may wait behind the one on the wire, so that a late timer leaves no gap.
                await asyncio.sleep(self._free_at - loop.time() - PACKET / self.rate)
        await asyncio.sleep(max(0, self._free_at - loop.time()) + ROUND_TRIP / 2 + 0.001)
        writer.close()


class Line:
    """A slow line to a port on loopback. Opening a connection costs a round trip, as TCP's handshake does."""

    def __init__(self, port):
        self.down, self.up = Direction(BYTES_DOWN), Direction(BYTES_UP)
        self.connections = 0
        self._port = port
        self._open = set()

    async def _connect(self, from_page, to_page):
        self.connections += 1
        self._open.add(to_page)
        await asyncio.sleep(ROUND_TRIP)
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(self.up.carry(from_page, to_server), self.down.carry(from_server, to_page))

    async def hang_up(self):
        """As the time between two visits does."""
        while self._open:
            self._open.pop().close()
        await asyncio.sleep(4 * ROUND_TRIP)
        self.connections = self.down.bytes = 0

    @asynccontextmanager
    async def listening(self):
        async with await asyncio.start_server(self._connect, "127.0.0.1", 0) as listener:
            yield f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"


async def two_visits(browser, server):
    """The figures of a first visit and of a later one, in German, whose words are the longer."""
    line, visits = Line(server.port), []
    context = await browser.new_context(**PHONE, locale="de-DE")
    await context.add_init_script(PLAY_AT_ONCE)
    async with line.listening() as url:
        for _ in range(2):
            page = await context.new_page()
            await page.goto(url, wait_until="commit")
            times = await page.evaluate("dealt")
            visits.append(times | {"kib": line.down.bytes / 1024, "connections": line.connections})
            await page.close()
            await line.hang_up()
    await context.close()
    return visits


async def time_visits(pythons, runs):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        servers = {}
        for name, python in pythons.items():
            redis = stack.enter_context(Redis(folder / name / "redis"))
            server = Server(folder / name, "--redis-url", redis.url, "--no-rate-limit")
            server.command[0] = str(python)
            servers[name] = stack.enter_context(server)
        figures = {name: [] for name in servers}
        async with async_playwright() as playwright:
            browser = await launch(playwright)
            for _ in range(1 + runs):
                for name, server in servers.items():
                    figures[name].append(await two_visits(browser, server))
    # The first run warms the servers and the browser up.
    return {name: [medians(visits) for visits in zip(*each[1:], strict=True)] for name, each in figures.items()}


def medians(visits):
    return {key: median(visit[key] for visit in visits) for key in visits[0]}


def time_taps(folder, python):
    # Given as text, so that it imports the helpers of the checkout that it runs in.
    script = Path(__file__).with_name("tap.py").read_text()
    printed = subprocess.run([python, "-B", "-c", script], cwd=folder, stdout=subprocess.PIPE, text=True, check=True)
    return {what: int(ms) for what, ms in re.findall(r"(.+): median (\d+)", printed.stdout)}


def tap_rows(checkouts):
    """The checkouts take turns, since the machine's speed drifts by more than they differ."""
    runs = [[time_taps(*checkout) for checkout in checkouts] for _ in range(TAP_RUNS)]
    for what in runs[0][0]:
        medians = [[run[what] for run in own] for own in zip(*runs, strict=True)]
        yield [f"{what}, to paint", *(f"{median(ms)} ms ({min(ms)} to {max(ms)})" for ms in medians)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="a checkout of the last release, with its .venv")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--write", action="store_true", help="renew the figures in docs/page.md")
    options = parser.parse_args()
    checkouts = {"now": (ROOT, sys.executable)}
    if options.beside:
        checkouts["last release"] = (options.beside, options.beside / ".venv/bin/python")
    visits = asyncio.run(time_visits({name: python for name, (_, python) in checkouts.items()}, options.runs))
    rows = [["", *checkouts], ["---"] * (1 + len(checkouts))]
    for at, visit in enumerate(("first visit", "later visit")):
        for what, form in FIGURES.items():
            rows.append([f"{visit}, {what}", *(form.format(**each[at]) for each in visits.values())])
    rows += tap_rows(checkouts.values())
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    print(table)
    if options.write:
        renew(ROOT / "docs/page.md", "speed", table)


if __name__ == "__main__":
    main()
