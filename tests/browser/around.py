"""What a person does round the table: on the start page, at the door, in the lobby and in the menu."""

from playwright.async_api import expect

from tests.browser.player import button, press


def dialog(page, name=None):
    return page.get_by_role("dialog", name=name) if name else page.get_by_role("dialog").last


def names(page):
    """Those of the lobby's seats, in turn order."""
    return page.locator(".places bdi")


def tile(scope, name):
    return (
        scope.locator(".game-tiles label")
        .filter(has=scope.locator(f'.game-name bdi:text-is("{name}")'))
        .locator("input")
    )


async def change_game(page, name):
    """As the host, in the lobby."""
    await button(page, "Change game", "Spiel wechseln").press("Enter")
    await press(tile(page, name))
    await expect(page.locator(".game .game-name")).to_have_text(name)
    await page.keyboard.press("Escape")


async def from_menu(page, *entry):
    await button(page, "Menu", "Menü").press("Enter")
    await button(dialog(page), *entry).press("Enter")


async def confirm(page, title):
    await button(dialog(page, title), title).press("Enter")


async def switch(page, label, on=True):
    """Sets one of the table's settings, and waits until the server has it."""
    await from_menu(page, "Table settings", "Tisch einstellen")
    await press(page.get_by_label(label))
    await page.evaluate("rummy.socket.request('ping')")
    await expect(page.get_by_label(label)).to_be_checked(checked=on)
    await page.keyboard.press("Escape")


async def name_table(page, title):
    await button(page, "Name the table").press("Enter")
    await page.get_by_label("The table’s name").fill(title)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", level=1)).to_contain_text(title)


async def at_the_door(visit, link, name, **device):
    """Types a name and presses the door's main button."""
    page = await visit(link, **device)
    await page.get_by_label("Your name").fill(name)
    await press(page.locator(".door .primary"))
    return page


async def personal_link(page):
    await from_menu(page, "My personal link")
    link = await dialog(page).get_by_label("Link", exact=True).input_value()
    await page.keyboard.press("Escape")
    return link
