"""The wheel and the file to double-click, on Windows as Wine provides it."""

import errno
import json
import os
import re
import shutil
import socket
import struct
import subprocess
import sys
import urllib.request

import pytest

from tests.processes import wait_until
from tests.shipping.any_port import AnyPort
from tests.shipping.visitor import Visitor
from tests.shipping.wine import CHECKOUT, PYTHON, Wine, windows_path

pytestmark = [pytest.mark.extended, pytest.mark.timeout(400)]

# Prints Cloudflare's lines, and holds a port for as long as it lives.
TUNNEL = """
import socket, sys, time
held = socket.create_server(("127.0.0.1", 0))
print(f"INF |  https://port-{held.getsockname()[1]}.trycloudflare.com  |", file=sys.stderr, flush=True)
time.sleep(300)
"""
# As on a busy machine, other threads get their turn after each process that it ends.
SLOW_TETHER = """
import psutil, time
from rummy_server.sharing import tether
kill = psutil.Process.kill
psutil.Process.kill = lambda process: (kill(process), time.sleep(0.3))
tether.main()
"""


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    with Wine(tmp_path_factory.mktemp("wine")) as running:
        yield running


def refuses(port):
    """A listener whose queue is full does not answer, and that is no refusal."""
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex(("127.0.0.1", port)) == errno.ECONNREFUSED


def reset(port):
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def test_a_match_with_bots_outlasts_a_killed_server_and_is_exported(wine, tmp_path):
    programs, data = wine.folder / "programs", ["--data-dir", windows_path(tmp_path / "Jürgens Tische")]
    (programs / "redis-server.bat").write_text("@echo Redis server v=8.0.0\r\n")
    (programs / "tunnel.py").write_text(TUNNEL)
    (programs / "cloudflared.bat").write_text(f"@{windows_path(PYTHON)} {windows_path(programs / 'tunnel.py')}\r\n")
    serve = [*wine.rummy, "serve", *data, "--bot-delay", "0", "--no-rate-limit", "--port"]

    with AnyPort([*serve, "0", "--share"], tmp_path / "first", wine.env) as first:
        url, port = first.found[1], int(first.found[2])
        for _ in range(20):
            reset(port)
        with Visitor(f"ws://127.0.0.1:{port}/ws") as host:
            seat = host.ask("create", name="Jürgen", rules={"preset": "classic", "match_rounds": 1})
            for number, level in enumerate(["easy", "hard", "expert"], 1):
                host.ask("set_bot", seat=number, level=level)
            host.ask("start")
            host.until(lambda view: view.get("legal") or view.get("result"))
            before = host.move() if host.view["legal"] else host.view
        tunnel = wait_until(lambda: json.load(urllib.request.urlopen(f"{url}/config.json"))["public_url"])
        held = int(tunnel.partition("-")[2].partition(".")[0])
        assert not refuses(held) and "█" in first.log.read_text()
        taken = wine.run(*serve, str(port))
        assert taken.returncode == 2 and f"Port {port} is already in use" in taken.stderr.decode()
        first.kill()
        wait_until(lambda: refuses(held) and refuses(port))

    with AnyPort([*serve, "0"], tmp_path / "second", wine.env) as second:
        with Visitor(f"ws://127.0.0.1:{second.found[2]}/ws") as host:
            host.ask("resume", room=seat["room"], token=seat["token"])
            assert host.until(lambda view: view["step"] >= before["step"])["hand"] == before["hand"]
            while not (view := host.until(lambda view: view.get("legal") or view.get("result")))["result"]:
                host.move()
            assert view["status"] == "match_over" and len(host.ask("record")["record"]["rounds"]) == 1
        for _ in range(2):  # the second replaces the first
            exported = wine.run(*wine.rummy, "export", windows_path(tmp_path / "rooms.export"), *data)
            assert exported.returncode == 0 and b"Exported 1 room" in exported.stdout, exported.stderr
    logs = first.log.read_text() + second.log.read_text()
    assert "Traceback" not in logs and "_failed" not in logs, logs
    subprocess.run(
        [sys.executable, "-m", "rummy_server", "import", tmp_path / "rooms.export", "--data-dir", tmp_path / "linux"],
        check=True,
    )


def test_a_tunnel_behind_a_wrapper_ends_with_its_tether_however_slow_that_is(wine, tmp_path):
    (tmp_path / "tunnel.py").write_text(TUNNEL)
    (tmp_path / "wrapper.bat").write_text(f"@{windows_path(PYTHON)} {windows_path(tmp_path / 'tunnel.py')}\r\n")
    command = ["wine", PYTHON, "-c", SLOW_TETHER, windows_path(tmp_path / "wrapper.bat")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=os.environ | wine.env, **pipes) as tether:
        held = next(int(found[1]) for line in tether.stdout if (found := re.search(rb"port-(\d+)", line)))
        assert not refuses(held)
    wait_until(lambda: refuses(held))


def test_redirected_output_has_its_suits(wine):
    solved = wine.run(*wine.rummy, "solve", "10h", "jh", "qh", "kh", "4c")
    assert solved.returncode == 0 and "Q♥" in solved.stdout.decode(), solved.stderr


def test_the_double_click_gets_uv_once_and_says_what_failed(wine, tmp_path):
    folder, programs = tmp_path / "Oma's Rummy (1)", tmp_path / "programs"
    for each in (folder, programs):
        each.mkdir()
    shutil.copy(CHECKOUT / "Start-Windows.bat", folder)

    def double_click(**traits):
        env = traits | {"WINEPATH": windows_path(programs)}
        ran = wine.run("wine", "cmd", "/c", "call", windows_path(folder / "Start-Windows.bat"), env=env, cwd=programs)
        return ran.stdout.decode(errors="replace")

    assert "unpack the download first" in double_click()
    (folder / "uv.lock").touch()
    (programs / "powershell.bat").write_text("@echo offline\r\n")
    assert "uv could not be downloaded" in double_click()

    (tmp_path / "uv.bat").write_text('@echo uv %*\r\n@if "%1"=="%FAILING%" exit /b 2\r\n@exit /b 0\r\n')
    install = f'@mkdir "%UV_UNMANAGED_INSTALL%"\r\n@copy {windows_path(tmp_path / "uv.bat")} "%UV_UNMANAGED_INSTALL%"'
    (programs / "powershell.bat").write_text(f"@echo %*\r\n{install}\r\n")
    first, second = double_click(), double_click()
    assert "astral.sh/uv/install.ps1" in first and "astral.sh" not in second
    assert all("rummy serve --open" in said and "any key" not in said for said in (first, second))
    assert "could not be set up" in (said := double_click(FAILING="sync")) and "serve" not in said
    assert "any key" in double_click(FAILING="run")
