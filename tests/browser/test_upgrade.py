"""A page that is left open while its server is replaced by another release."""

import shutil
from pathlib import Path

import pytest
from playwright.async_api import expect

import rummy_server
from rummy_server.net.static import FOLDER
from tests.browser.player import button, hand, play_now, room_of, select
from tests.browser.scenes import OPENING, set_scene
from tests.staging import stage

pytestmark = pytest.mark.extended


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The environment in which `rummy serve` is a release whose page has another title."""
    folder = tmp_path_factory.mktemp("release")
    shutil.copytree(Path(rummy_server.__file__).parent, folder / "rummy_server")
    for script in shutil.copytree(FOLDER, folder / "rummy_server/web").glob("en/*.js"):
        script.write_text(script.read_text().replace('title:"Rummy Table"', 'title:"Next Table"'))
    return {"PYTHONPATH": str(folder)}


async def upgraded_on_turn(visit, start_server, redis, next_release):
    server = start_server("--bot-delay", "0")
    page = await visit("about:blank")
    await page.clock.install()
    await page.goto(server.url)
    await play_now(page)
    await set_scene(redis, page, OPENING)
    async with page.expect_response("**/config.json", timeout=60_000):
        server.stop()
        server.env = next_release
        server.start()
    return page


async def test_it_reloads_once_the_turn_is_over_and_not_before(visit, start_server, redis, next_release):
    page = await upgraded_on_turn(visit, start_server, redis, next_release)
    await page.clock.run_for(5000)
    await page.locator("#stock").click()
    await expect(page.locator("#hand [data-card]")).to_have_count(14)
    assert (await page.title()).endswith("Rummy Table")

    await stage(
        redis, room_of(page), OPENING | {"turn": 1, "hands": [OPENING["hands"][0], "KH", "5C", "3H"], "stock": "8D"}
    )
    await expect(page).to_have_title("Next Table", timeout=30_000)
    await expect(page.locator(".result")).to_be_visible()


async def test_it_never_runs_a_part_of_the_other_release(visit, start_server, redis, next_release):
    page = await upgraded_on_turn(visit, start_server, redis, next_release)
    await select(page, "7H")
    held = await hand(page)
    async with page.expect_navigation(), page.expect_response("**/guide-*.js") as asked:
        await button(page, "How to play").click()
    assert (await asked.value).status == 404
    await expect(page.locator("#hand")).to_be_visible()
    assert (await page.title()).endswith("Next Table") and await hand(page) == held


async def test_a_page_from_the_browsers_cache_gives_way_to_the_next_release(visit, start_server, next_release):
    server = start_server()
    page = await visit(server.url)
    await expect(page).to_have_title("Rummy Table")
    await page.goto("about:blank")
    server.stop()
    server.env = next_release
    server.start()
    await page.goto(server.url)
    await expect(page).to_have_title("Next Table")
    assert await page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"


async def test_a_page_whose_files_the_next_node_lacks_tries_again(visit, server):
    for file in ("chunk-*.js", "page.css"):
        page = await visit("about:blank")
        await page.route(f"**/{file}", lambda route: route.fulfill(status=404), times=1)
        await page.goto(server.url)
        await expect(button(page, "Play now")).to_be_visible()
        assert await page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
