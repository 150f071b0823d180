"""What `make test` says on a machine where it can install nothing."""

import subprocess
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts" / "install-programs"


def test_it_fails_with_the_command_for_each_missing_program(tmp_path):
    run = subprocess.run(
        [SCRIPT, "redis-server", "chromium"], cwd=tmp_path, env={"PATH": tmp_path}, capture_output=True
    )
    assert run.returncode == 1
    assert b"sudo apt-get install redis-server" in run.stderr
    assert b"brew install --cask chromium" in run.stderr
