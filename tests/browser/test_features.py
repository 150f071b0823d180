"""The check that holds the page to iOS 15.4 finds what that lacks, and only that."""

import subprocess
from pathlib import Path

CHECK = Path(__file__).parents[2] / "scripts/check-features.js"

TOO_NEW = {
    "new.js": [
        "[2, 1].toSorted();",
        "Object.groupBy([], String);",
        "AbortSignal.timeout(1);",
        "document.createElement('form').requestSubmit();",
        "document.body.inert = true;",
        "document.body.checkVisibility();",
        "new CompressionStream('gzip');",
        "requestIdleCallback(() => {});",
        "/(?<!a)b/.test('b');",
        "class A { static {} }",
    ],
    "new.css": [
        "a { b { color: red } }",
        "a { &:hover { color: red } }",
        "@media (width >= 600px) { a { color: red } }",
        "@media (min-width: 1px) or (min-height: 1px) { a { color: red } }",
        "@media (min-width: 1px) and (not (min-height: 1px)) { a { color: red } }",
        "@container (min-width: 1px) { a { color: red } }",
        "a { --tint: color-mix(in srgb, red, blue) }",
        "a { color: rgb(from red r g b) }",
        "a { width: 5cqw }",
        "a { height: 2lh }",
        "a { overflow: clip }",
        "a { backdrop-filter: blur(1px) }",
        "a:user-invalid { color: red }",
    ],
}
OLD_ENOUGH = {
    "old.js": ["[1].at(-1); [1].findLast(Boolean); structuredClone(1); ({ toSorted() {} }).toSorted();"],
    "old.css": [
        "a:has(b) { height: 100dvh; -webkit-backdrop-filter: none; backdrop-filter: none }",
        "@supports (overflow: clip) { a { overflow: clip } }",
    ],
}


def test_each_feature_that_is_too_new_is_named_with_its_line(tmp_path):
    for name, lines in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text("\n".join(lines))
    ran = subprocess.run(["node", CHECK, "."], cwd=tmp_path, capture_output=True, text=True)
    named = {line.split(": ")[0] for line in ran.stdout.splitlines()}
    assert named == {f"{name}:{n + 1}" for name, lines in TOO_NEW.items() for n in range(len(lines))}, ran.stderr
    assert ran.returncode == 1
