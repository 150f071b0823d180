"""Calls into the page's own modules, for what is quicker to try there than by hand."""

from playwright.async_api import expect


async def in_page(page, script, argument=None):
    """Runs `async (load, argument) => …`, where `load("ui/dom.js")` gives the module that the page itself uses."""
    await expect(page.locator("h1").first).to_be_attached()
    return await page.evaluate(f"argument => ({script})(rummy.load, argument)", argument)
