"""A checkout with Git's setting for Windows still has scripts that run."""

import subprocess
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


def test_git_writes_no_crlf(tmp_path):
    files = ["deploy/backup", "scripts/install-uv", "Makefile"]
    git = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path}/"]
    subprocess.run([*git, *files], cwd=CHECKOUT, check=True)
    assert [name for name in files if b"\r" in (tmp_path / name).read_bytes()] == []
