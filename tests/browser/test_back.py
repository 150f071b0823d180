"""The browser's Back closes a dialog, and loses neither the room nor what was typed."""

import pytest
from playwright.async_api import expect

from tests.browser.player import button, create_room, press
from tests.browser.screens import PHONE
from tests.browser.test_house_rules import open_editor

pytestmark = pytest.mark.extended


async def test_back_closes_one_dialog_at_a_time_and_keeps_the_edits_until_they_are_dropped(server, visit):
    page = await visit(server.url, **PHONE)
    await create_room(page)
    lobby, dialogs = page.url, page.locator("dialog")
    await page.evaluate("window.samePage = true")
    editor = await open_editor(page)
    opening = editor.get_by_label("Points to open")
    await press(button(editor.locator("[data-switch=opening]"), "30"))
    await press(button(editor, "Keep or share"))
    await expect(dialogs).to_have_count(2)
    await page.go_back()
    await expect(dialogs).to_have_count(1)
    await page.go_back()
    await press(button(page, "Keep editing"))
    await expect(opening).to_have_value("30")
    await page.go_back()
    await expect(dialogs).to_have_accessible_name("Your changes are not in use yet")
    await page.go_back()
    await expect(dialogs).to_have_count(0)
    assert page.url == lobby and await page.evaluate("window.samePage")
    await expect(page.locator(".differences")).to_have_count(0)

    await open_editor(page)
    await page.reload()
    await open_editor(page)
    await expect(editor).to_contain_text("your changes from last time")
    await expect(opening).to_have_value("30")
    await page.keyboard.press("Escape")
    await press(button(page, "Drop the changes"))
    await open_editor(page)
    await expect(opening).to_have_value("40")
    await page.keyboard.press("Escape")
    await expect(dialogs).to_have_count(0)

    await press(button(page, "Chat"))
    await expect(page.locator(".say")).to_be_visible()
    await page.go_back()
    await expect(page.locator(".say")).to_have_count(0)
    await press(button(page, "How to play"))
    await press(button(page, "Close"))
    await page.evaluate("history.back()")
    await expect(button(page, "Play now")).to_be_visible()


async def test_back_from_a_room_shows_the_start_page_from_its_top(server, visit):
    page = await visit(server.url, **PHONE)
    await page.get_by_label("Your name").fill("Anna")
    await button(page, "Open a record").focus()
    assert await page.evaluate("scrollY") > 0
    await button(page, "Create a room").evaluate("button => button.click()")
    await expect(page.locator(".lobby")).to_be_visible()
    await page.evaluate("history.back()")
    await expect(page.get_by_role("heading", name="Your tables")).to_be_visible()
    await expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
