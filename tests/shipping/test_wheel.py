"""A wheel, installed far from the checkout with no development packages, serves the whole game.

Its dependencies are the locked ones, the lowest that pyproject.toml allows, or the locked ones on the image's Python.
"""

import os
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.processes import Server
from tests.shipping.visitor import Visitor

CHECKOUT = Path(__file__).parents[2]
OTHERS = ("lowest", "image")


@pytest.fixture(scope="module", params=["locked", *(pytest.param(how, marks=pytest.mark.extended) for how in OTHERS)])
def installed(request, redis, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    home = folder / "environment"

    def uv(*words):
        subprocess.run(["uv", *words], cwd=CHECKOUT, env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(home)}, check=True)

    uv("build", "--wheel", "--out-dir", folder)
    if request.param == "locked":
        uv("sync", "--frozen", "--no-dev", "--no-install-project")
    elif request.param == "image":
        version = re.search(r"FROM python:([\d.]+)", (CHECKOUT / "Dockerfile").read_text())[1]
        uv("sync", "--frozen", "--no-dev", "--no-install-project", "--python", version)
    else:
        uv("venv", "--python", sys.executable, home)
        uv("pip", "install", "--resolution", "lowest-direct", "--python", home, "--requirements", "pyproject.toml")
    uv("pip", "install", "--no-deps", "--python", home, *folder.glob("*.whl"))
    server = Server(folder, "--redis-url", redis.url, "--bot-delay", "0", "--no-rate-limit")
    server.command[: server.command.index("serve")] = [str(home / "bin" / "rummy")]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        server.start()
    yield server
    server.stop()


def fetch(url):
    with urllib.request.urlopen(url) as response:
        return response.read()


def test_it_serves_every_file_of_the_page_as_the_checkout_does(installed, server):
    page = CHECKOUT / "web-client/built"
    files = [file for file in page.rglob("*") if file.suffix in (".js", ".css", ".svg", ".png", ".webmanifest")]
    assert files
    for path in ("/", *(f"/static/{file.relative_to(page)}" for file in files)):
        own, theirs = (fetch(each.url + path).replace(each.url.encode(), b"") for each in (installed, server))
        assert own == theirs, path


def test_a_wrong_flag_gets_one_line(installed):
    run = subprocess.run([installed.command[0], "serve", "--colour"], capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1) and "--colour" in run.stderr


def test_it_plays_a_match_against_every_level_of_bot(installed):
    with Visitor(installed.socket_url) as host:
        host.ask("create", name="Oma", rules={"preset": "classic", "match_rounds": 1})
        for seat, level in enumerate(["easy", "hard", "expert"], 1):
            host.ask("set_bot", seat=seat, level=level)
        host.ask("start")
        while not (view := host.until(lambda view: view.get("legal") or view.get("result")))["result"]:
            host.move()
        assert view["status"] in ("round_over", "match_over")
        assert len(host.ask("record")["record"]["rounds"]) == 1
