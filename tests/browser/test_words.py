"""Every text is there in every language."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from playwright.async_api import expect

from rummy_bots.languages import LANGUAGES
from rummy_server.protocol.errors import Error
from tests.browser.player import button

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "web-client"
PROTOCOL = (ROOT / "docs/protocol.md").read_text()


# For each file, each text's path with its kind; an empty text is left out, and so counts as missing.
OUTLINES = """
    const paths = (words, at) => Object.entries(words).flatMap(([key, text]) =>
        typeof text === "object" ? paths(text, `${at}${key}.`) : text === "" ? [] : [[at + key, typeof text]]);
    const outline = async file => [file, Object.fromEntries(paths((await import(`./${file}`)).default, ""))];
    console.log(JSON.stringify(Object.fromEntries(await Promise.all(process.argv.slice(1).map(outline)))));
"""


@pytest.fixture(scope="module")
def outlines():
    english = [path.relative_to(PAGE).as_posix() for name in ("en.js", "*.en.js") for path in PAGE.rglob(name)]
    files = [f"{name.removesuffix('en.js')}{language}.js" for name in english for language in LANGUAGES]
    return json.loads(subprocess.check_output(["node", "--input-type=module", "-e", OUTLINES, *files], cwd=PAGE))


def codes_in(text):
    return set(re.findall(r"`(\w+)`", text))


def test_every_language_has_the_same_texts(outlines):
    assert "i18n/de.js" in outlines
    for name, outline in outlines.items():
        assert outline and outline == outlines[re.sub(r"\w+\.js$", "en.js", name)], name


def test_every_error_notice_and_reaction_has_its_words(outlines):
    texts = {*outlines["i18n/en.js"], *outlines["table/log.en.js"]}
    for path in (PAGE / "games").rglob("*.js"):
        for declared in re.findall(r"^export const refusals = \{$(.*?)^\};", path.read_text(), re.S | re.M):
            texts |= {f"errors.{code}" for code in re.findall(r"^  (\w+)[:(]", declared, re.M)}
    table = PROTOCOL.split("## Error codes")[1].split("\n## ")[0]
    documented = codes_in(re.sub(r"\(.*?\)|; details .*", "", table))
    assert len(documented) > 40
    needed = {f"errors.{code}" for code in (*documented, *Error)}
    needed |= {f"notices.{what}" for what in codes_in(re.search(r"`what`: (.*)", PROTOCOL)[1])}
    needed |= {f"reactions.{name}" for name in codes_in(re.search(r"`reaction`: (.*)", PROTOCOL)[1])}
    assert needed - texts == {"notices.hint"}  # which is told as part of the turn


async def test_the_browser_chooses_the_language_and_the_player_can_switch_it(visit, server):
    page = await visit(f"{server.url}/r/AAAAAA", locale="de-AT")
    await expect(page.get_by_role("alert")).to_contain_text("Einen Tisch mit diesem Code gibt es nicht")
    await expect(page.locator("html")).to_have_attribute("lang", "de")
    await button(page, "English").click()
    await expect(button(page, "Play now")).to_be_visible()
    await expect(button(await visit(server.url, locale="fr-FR"), "Play now")).to_be_visible()


def test_german_has_one_word_for_a_table():
    root = Path(__file__).parents[2] / "web-client"
    german = [path for path in root.rglob("*de.js") if "built" not in path.parts]
    assert len(german) > 20
    assert [path.name for path in german if re.search("R[aä]um", path.read_text())] == []
