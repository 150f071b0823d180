"""docs/hosting.md names exactly the flags, defaults and metrics that the server has."""

import re
import urllib.request
from inspect import signature
from pathlib import Path

from rummy_server.cli.serve import serve

PAGE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()


def test_every_flag_is_listed_with_its_default():
    listed = {flag: default.strip() for flag, default in re.findall(r"^\| `--([a-z-]+)` \|(.*?)\|", PAGE, re.MULTILINE)}
    flags = signature(serve).parameters.values()
    assert listed == {flag.name.replace("_", "-"): str(flag.default or "") for flag in flags}


def test_every_metric_is_listed(server):
    with urllib.request.urlopen(f"{server.url}/metrics") as response:
        served = re.findall(r"^# TYPE (rummy_\w+)", response.read().decode(), re.MULTILINE)
    assert set(re.findall(r"`(rummy_\w+)`", PAGE)) == {name for name in served if not name.endswith("_created")}
