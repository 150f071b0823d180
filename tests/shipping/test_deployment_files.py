"""The release workflow, the systemd unit and the image, as far as they can be checked without running them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


@pytest.mark.extended
def test_actionlint_finds_nothing():
    subprocess.run(["actionlint", CHECKOUT / ".github/workflows/release.yml"], check=True)


@pytest.mark.extended
def test_systemd_understands_every_line_and_finds_the_service_confined(tmp_path):
    unit = tmp_path / "rummy-table.service"
    # It also checks that the program is there.
    shipped = (CHECKOUT / "deploy" / unit.name).read_text()
    unit.write_text(shipped.replace("/opt/rummy/bin", str(Path(sys.executable).parent)))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert checked.returncode == 0 and unit.name not in checked.stderr, checked.stderr
    subprocess.run(["systemd-analyze", "security", "--offline=true", "--threshold=30", unit], check=True)


def test_the_manuals_volume_is_the_images_data_directory():
    image = (CHECKOUT / "Dockerfile").read_text()
    mounted = re.search(r"docker run .*-v \S+:(\S+)", (CHECKOUT / "docs/hosting.md").read_text())[1]
    assert f"RUMMY_DATA_DIR={mounted}\nVOLUME {mounted}\n" in image and f"-o rummy -g rummy -m 700 {mounted}\n" in image


@pytest.mark.extended
@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize("system", ["x86_64-apple-darwin", "aarch64-apple-darwin", "aarch64-manylinux_2_28"])
def test_no_compiler_is_needed(system, python, tmp_path):
    locked = subprocess.check_output(["uv", "export", "--frozen", "--no-dev", "--no-emit-project"], cwd=CHECKOUT)
    command = ["uv", "pip", "install", "--dry-run", "--target", tmp_path, "--python", sys.executable, "-r", "-"]
    # http-ece has no wheel for any system, and is plain Python.
    command += ["--python-platform", system, "--python-version", python, "--only-binary=:all:", "--no-binary=http-ece"]
    subprocess.run(command, input=locked, check=True)
