"""Real WebKit and Firefox through Selenium, since Playwright drives only builds of its own."""

import asyncio
import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

NOTE_FAULTS = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is missing: `make test-extended` installs it"
    return path


@contextmanager
def display():
    """The name of an X display of our own."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "2600x1700x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(scheme="light", zoom=1):
    """Its window is at least 447 pixels wide, so a phone's width needs a zoom."""
    with display() as name:
        environment = os.environ | {
            "DISPLAY": name,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "LANG": "en_GB.UTF-8",
            "GTK_THEME": f"Adwaita:{scheme}",
            "GDK_DPI_SCALE": str(zoom),
        }
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield Window(driver)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-GB")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield Window(driver)


class Window:
    """A person at a browser, as narrow as that gets. Each call waits in a thread, so that others can play meanwhile."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(450, 900)

    async def open(self, url):
        await asyncio.to_thread(self.driver.get, url)
        self.driver.execute_script(NOTE_FAULTS)

    async def evaluate(self, function):
        """Calls a function of no arguments in the page, as Playwright's does."""
        return self.driver.execute_script(f"return ({function})()")

    async def reload(self):
        self.check()
        await asyncio.to_thread(self.driver.refresh)
        self.driver.execute_script(NOTE_FAULTS)

    def check(self):
        """No script error or violation of the policy since the page was loaded."""
        assert self.driver.execute_script("return faults") == []

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def cards(self):
        return self.driver.execute_script(
            "return [...document.querySelectorAll('#hand [data-card]')].map(card => card.dataset.card)"
        )

    async def until(self, condition, what=""):
        passing = (StaleElementReferenceException, ElementClickInterceptedException)
        waiting = WebDriverWait(self.driver, 60, poll_frequency=0.1, ignored_exceptions=passing)
        return await asyncio.to_thread(waiting.until, lambda _: condition(), what)

    async def see(self, selector):
        return await self.until(lambda: next(iter(self.all(selector)), None), selector)

    async def miss(self, selector):
        await self.until(lambda: not self.all(selector), f"no {selector}")

    async def click(self, selector):
        await self._click(By.CSS_SELECTOR, selector)

    async def press(self, name):
        """The last button of that name, which is the one in a dialog if any is open."""
        await self._click(By.XPATH, f"(//button[normalize-space()='{name}' or @aria-label='{name}'])[last()]")

    async def type(self, selector, text):
        (await self.see(selector)).send_keys(text)

    async def escape(self):
        self.driver.switch_to.active_element.send_keys(Keys.ESCAPE)

    async def _click(self, by, selector):
        def clicked():
            found = self.driver.find_elements(by, selector)
            return found and found[0].is_displayed() and found[0].click() is None

        await self.until(clicked, selector)
