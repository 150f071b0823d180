"""Chromium, and people who open the page in it, each in a browser context of their own."""

from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.browser.screens import DESKTOP, launch
from tests.sockets import Client

expect.set_options(timeout=15_000)

# Hard bots play a position alike each time.
SEASONED = """try {
    localStorage["rummy/1/guide"] = '{"stage": "over", "seen": []}';
    localStorage["rummy/1/preferences"] ??= '{"bots": "hard"}';
} catch {}"""

# The page's share of each shuffle. With the server's, which tests/conftest.py fixes, it makes a deal repeatable.
COUNTED_CONTRIBUTIONS = """{
    const random = crypto.getRandomValues.bind(crypto);
    let count = 0;
    crypto.getRandomValues = array => array.byteLength === 32 ? array.fill(1).fill(++count, 0, 1) : random(array);
}"""

# A test taps faster than a person, and the page would take two of its taps for one double tap. So a second seems to
# pass before each, unless it is the second half of `dblclick` or an event that the test made itself.
UNHURRIED = """{
    let seconds = 0;
    addEventListener("click", click => {
        if (click.isTrusted && !(click.pointerType === "mouse" && click.detail === 2)) {
            seconds += 1;
            Object.defineProperty(click, "detail", { value: Math.min(click.detail, 1) });
        }
        Object.defineProperty(click, "timeStamp", { value: click.timeStamp + 1000 * seconds });
    }, true);
}"""


def pytest_collection_modifyitems(items):
    """One Chromium serves all these tests, so they and their async fixtures share its event loop."""
    for item in items:
        if item.path.parent == Path(__file__).parent and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with async_playwright() as playwright:
        yield await launch(playwright)


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser):
    """`await visit(url, **context_options)` is a new person's page. A script error or CSP violation fails the test."""
    faults = []

    async def open_page(url, *, first_time=False, **options):
        context = await browser.new_context(**{"locale": "en-GB", "reduced_motion": "reduce", **DESKTOP, **options})
        context.set_default_timeout(15_000)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or fault.error.message))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        await context.add_init_script(COUNTED_CONTRIBUTIONS + UNHURRIED)
        if not first_time:
            await context.add_init_script(SEASONED)
        page = await context.new_page()
        await page.goto(url)
        return page

    yield open_page
    for context in browser.contexts:
        await context.close()
    assert faults == []


@pytest_asyncio.fixture(loop_scope="session")
async def guests(server):
    """`await guests(name, room)` is someone on a bare socket, quicker than a page. Without a room, a host."""
    clients = []

    async def enter(name, room=None, how="join"):
        clients.append(await Client.open(server))
        await (clients[-1].ok(how, room=room, name=name) if room else clients[-1].ok("create", name=name))
        return clients[-1]

    yield enter
    for client in clients:
        await client.close()
