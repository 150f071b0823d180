"""A release, taken from the repository's history and run with today's libraries."""

import os
import subprocess
from pathlib import Path

RELEASES = ("e43c3fc", "46bcceb")
_REPOSITORY = Path(__file__).parents[2]


def unpack_release(folder, commit=RELEASES[0]):
    """Puts the release's files into `folder`, and gives the environment in which Python imports from there."""
    archive = subprocess.run(["git", "archive", commit], cwd=_REPOSITORY, check=True, capture_output=True).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return {"PYTHONPATH": os.pathsep.join(str(Path(folder, part)) for part in ("engine", "bots", "client", "server"))}
