"""Joined modules behave as the same modules do when the browser links them itself."""

import pytest

from rummy_server.net.bundles import Bundles, CannotJoin

SOURCES = {
    "main.js": "",
    "try/entry.js": """
import { early, late as renamed } from "./cycle.js";
import * as all from "./deep/passing.js";
import "./deep/order.js";

/** A comment with import("./nothing.js") in it. */
export function hoisted() {
  return "hoisted";
}
export const constant = "constant";
// export const commentedOut = 1;
const url = "https://example.org/*";
export { url as listed };

export async function report() {
  const { lazy } = await import(`./${"lazy"}.js`);
  return [early, renamed(), Object.keys(all).sort(), all.order.list, new all.Thing().name, lazy, /** cast */ (url)];
}
""",
    "try/cycle.js": """
import { list } from "./deep/order.js";
import {
  constant,
  hoisted,
} from "./entry.js";
list.push("cycle");
export const early = hoisted();
export const late = () => constant;
""",
    "try/deep/order.js": 'export const list = ["order"];',
    "try/deep/passing.js": """
export * as order from "./order.js";
export { list as passed } from "./order.js";
import { list } from "./order.js";
list.push("passing");
export class Thing {
  name = typeof (function () { return this; })();
}
""",
    "try/lazy.js": 'import { list } from "./deep/order.js";\nexport const lazy = list.push("lazy");',
}


async def test_cycles_order_and_every_form_of_export_are_as_in_native_modules(visit, server):
    bundles = Bundles(SOURCES)

    async def serve(route):
        name = "try/" + route.request.url.split("/try/")[1]
        body = bundles.join(name, "en") if "/joined/" in route.request.url else SOURCES[name]
        await route.fulfill(body=body, content_type="text/javascript")

    page = await visit(server.url)
    await page.route("**/try/**", serve)
    report = "async () => { const entry = await %s; return [Object.keys(entry).sort(), await entry.report()] }"
    native = await page.evaluate(report % "import('/try/entry.js')")
    assert native[1][:2] == ["hoisted", "constant"]
    assert await page.evaluate(report % "rummy.load('try/entry.js')") == native


def test_words_come_in_one_language_and_with_the_module_that_asks_for_them():
    sources = {"main.js": 'wordsOf("a");', "b/part.js": 'wordsOf("b/part");'}
    for name in ("a/", "b/part.", "c/"):
        sources |= {f"{name}{language}.js": f'export default "{name}{language}";' for language in ("en", "de")}
    main, part = (Bundles(sources).join(entry, "de") for entry in ("main.js", "b/part.js"))
    assert "a/de" in main and "c/de" in main and "b/part.de" not in main and "a/en" not in main
    assert "b/part.de" in part and "a/de" not in part


@pytest.mark.parametrize(
    "line",
    [
        "export let changing;",
        "export default 1;",
        'export * from "./main.js";',
        'import library from "library";',
        'import { gone } from "./gone.js";',
        "const here = import.meta.url;",
    ],
)
def test_a_form_that_cannot_be_joined_is_refused_with_the_files_name(line):
    with pytest.raises(CannotJoin, match=r"^odd\.js "):
        Bundles({"main.js": "", "odd.js": line})
