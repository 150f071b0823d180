"""The docs name exactly the flags, defaults, metrics and log events that the server has."""

import re
import urllib.request
from inspect import signature
from pathlib import Path

import pytest

from rummy_server.cli.serve import serve

CHECKOUT = Path(__file__).parents[2]
PAGE = (CHECKOUT / "docs/hosting.md").read_text()


def test_every_flag_is_listed_with_its_default():
    listed = {flag: default.strip() for flag, default in re.findall(r"^\| `--([a-z-]+)` \|(.*?)\|", PAGE, re.MULTILINE)}
    flags = signature(serve).parameters.values()
    assert listed == {flag.name.replace("_", "-"): str(flag.default or "") for flag in flags}


def test_every_metric_is_listed(server):
    with urllib.request.urlopen(f"{server.url}/metrics") as response:
        served = re.findall(r"^# TYPE (rummy_\w+)", response.read().decode(), re.MULTILINE)
    assert set(re.findall(r"`(rummy_\w+)`", PAGE)) == {name for name in served if not name.endswith("_created")}


def test_every_event_of_the_log_is_listed():
    source = "".join(file.read_text() for file in (CHECKOUT / "server").rglob("*.py"))
    events = set(re.findall(r'(?:\blog\.(?!debug)\w+|warn_seldom)\(\s*"(\w+)"', source))
    assert len(events) > 20 and {event for event in events if f"`{event}`" not in PAGE} == set()


@pytest.mark.parametrize(("page", "language"), [("invite.md", "en"), ("einladen.md", "de")])
def test_the_short_page_names_files_and_buttons_that_exist(page, language):
    words = "".join(file.read_text() for file in (CHECKOUT / "web-client").rglob(f"*{language}.js"))
    named = re.findall(r"\*\*(.+?)\*\*", (CHECKOUT / "docs" / page).read_text())
    labels = [name for name in named if not (CHECKOUT / name).exists()]
    missing = [
        label for label in labels if f'"{label}"' not in words and label.replace("Ben", "${name}") + "`" not in words
    ]
    assert len(labels) > 5 and missing == []
