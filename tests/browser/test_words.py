"""Every text is there in both languages."""

import re
from pathlib import Path

from playwright.async_api import expect

from rummy_engine.games import CODES
from rummy_server.protocol.errors import Error
from tests.browser.player import button

ROOT = Path(__file__).parents[2]
PROTOCOL = (ROOT / "docs/protocol.md").read_text()

# Each text's path, with its kind; an empty text is left out, and so counts as missing.
OUTLINE = """async url => {
    const paths = (words, at) => Object.entries(words).flatMap(([key, text]) =>
        typeof text === "object" ? paths(text, `${at}${key}.`) : text === "" ? [] : [[at + key, typeof text]]);
    return Object.fromEntries(paths((await import(url)).default, ""));
}"""


def codes_in(text):
    return set(re.findall(r"`(\w+)`", text))


async def test_english_and_german_have_the_same_texts(visit, server):
    page = await visit(server.url)
    files = [path.relative_to(ROOT / "web-client").as_posix() for path in (ROOT / "web-client").rglob("*en.js")]
    stems = [name.removesuffix("en.js") for name in files if name.endswith(("/en.js", ".en.js"))]
    assert "i18n/" in stems
    for stem in stems:
        english, german = [await page.evaluate(OUTLINE, f"/static/{stem}{lang}.js") for lang in ("en", "de")]
        assert english and english == german, stem


def test_every_file_of_words_that_is_asked_for_exists():
    page = ROOT / "web-client"
    asked = {name for path in page.rglob("*.js") for name in re.findall(r'= wordsOf\("(.+?)"\)', path.read_text())}
    assert "i18n" in asked
    assert [name for name in asked if not any((page / f"{name}{mark}en.js").exists() for mark in "./")] == []


async def test_every_error_notice_and_reaction_has_its_words(visit, server):
    page = await visit(server.url)
    texts = {
        text for path in ("i18n", "screens/room") for text in await page.evaluate(OUTLINE, f"/static/{path}/de.js")
    }
    table = PROTOCOL.split("## Error codes")[1].split("\n## ")[0]
    documented = codes_in(re.sub(r"\(.*?\)|; details .*", "", table))
    assert len(documented) > 40
    needed = {f"errors.{code}" for code in (*documented, *CODES, *Error)}
    needed |= {f"notices.{what}" for what in codes_in(re.search(r"`what`: (.*)", PROTOCOL)[1])}
    needed |= {f"reactions.{name}" for name in codes_in(re.search(r"`reaction`: (.*)", PROTOCOL)[1])}
    assert needed - texts == {"notices.hint"}  # which is told as part of the turn


async def test_the_browser_chooses_the_language_and_the_player_can_switch_it(visit, server):
    page = await visit(f"{server.url}/r/AAAAAA", locale="de-AT")
    await expect(page.get_by_role("alert")).to_contain_text("Einen Raum mit diesem Code gibt es nicht")
    await expect(page.locator("html")).to_have_attribute("lang", "de")
    await button(page, "English").click()
    await expect(button(page, "Play now")).to_be_visible()
    await expect(button(await visit(server.url, locale="fr-FR"), "Play now")).to_be_visible()
