"""Checks `TZ`, since the C library takes a zone that it does not know for UTC, in silence."""

import difflib
import os
import re
import sys
import time
import zoneinfo
from pathlib import Path

from rummy_server.cli.failure import BadInput

# A zone can also be spelt out, as in CET-1CEST,M3.5.0,M10.5.0/3.
_RULE = re.compile(r"(UTC|GMT)?$|([A-Za-z]{3,}|<[\w+-]+>)[+-]?\d")


def check_time_zone() -> None:
    name = os.environ.get("TZ", "").removeprefix(":")
    if _RULE.match(name) or any(Path(folder, name).is_file() for folder in ("/", *zoneinfo.TZPATH)):
        return
    zones = {zone.lower(): zone for zone in zoneinfo.available_timezones()}
    typed = name.strip().lower().replace(" ", "_")
    if typed in zones and sys.platform != "win32":
        os.environ["TZ"] = zones[typed]
        time.tzset()
        return
    close = difflib.get_close_matches(typed, zones, n=1)
    advice = f"Did you mean {zones[close[0]]}?" if close else "Without TZ, this computer's own zone is used."
    raise BadInput(f"TZ is {name!r}, which is no time zone that this system knows. {advice}")
