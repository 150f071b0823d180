"""Finds an installed Redis or Valkey that is new enough."""

import re
import shutil
import subprocess
from pathlib import Path

OLDEST = 7


def find(preferred: str = "") -> str | None:
    """The program's absolute path. `preferred` is a path or a name to try first."""
    for name in (preferred, "redis-server", "valkey-server"):
        program = shutil.which(name)
        if program and _major_version(program) >= OLDEST:
            return str(Path(program).absolute())
    return None


def _major_version(program: str) -> int:
    try:
        said = subprocess.run([program, "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return 0
    version = re.search(rb"v=(\d+)", said)
    return int(version[1]) if version else 0
