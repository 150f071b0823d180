"""Calls into the page's modules, for what is quicker to try there than by hand."""

import subprocess
from functools import cache
from pathlib import Path

from playwright.async_api import expect


@cache
def _modules(language):
    return subprocess.check_output(["node", Path(__file__).with_suffix(".js"), language], text=True)


async def in_page(page, script, argument=None):
    """Runs `async (load, argument) => …`, where `load("ui/dom.js")` gives that module. modules.js says which copy."""
    await expect(page.locator("h1").first).to_be_attached()
    if language := await page.evaluate("!window.loadModule && document.documentElement.lang"):
        await page.evaluate(f"() => {{ {_modules(language)} }}")
    return await page.evaluate(f"argument => ({script})(loadModule, argument)", argument)
