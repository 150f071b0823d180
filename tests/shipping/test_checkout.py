"""A checkout with Git's setting for Windows still has scripts that run."""

import subprocess
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
LAUNCHERS = ["Start-Mac.command", "Start-Windows.bat"]


def test_git_writes_no_crlf(tmp_path):
    files = ["deploy/backup", "scripts/install-uv", "Makefile"]
    git = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path}/"]
    subprocess.run([*git, *files], cwd=CHECKOUT, check=True)
    assert [name for name in files if b"\r" in (tmp_path / name).read_bytes()] == []


def test_a_download_has_launchers_that_run(tmp_path):
    subprocess.run(["git", "checkout-index", f"--prefix={tmp_path}/", *LAUNCHERS], cwd=CHECKOUT, check=True)
    mac, windows = (tmp_path / name for name in LAUNCHERS)
    assert mac.stat().st_mode & 0o100 and b"\r" not in mac.read_bytes()
    assert windows.read_bytes().count(b"\r\n") == windows.read_bytes().count(b"\n")
