"""The nginx lines of docs/hosting.md, in front of a server on another port."""

import re
import shutil
import urllib.request
from pathlib import Path

import pytest

from tests.processes import Process, free_port
from tests.shipping.visitor import Visitor

pytestmark = pytest.mark.extended

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"


class Nginx(Process):
    def __init__(self, folder, server):
        self.port = free_port()
        (lines,) = re.findall(r"```nginx\n(.*?)```", PAGE.read_text(), re.DOTALL)
        lines = lines.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        paths = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}"
            f"http {{ access_log off; {paths} server {{ listen 127.0.0.1:{self.port}; {lines} }} }}"
        )
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        super().__init__([program, "-e", "stderr", "-c", folder / "nginx.conf"], folder)

    def answers(self):
        with urllib.request.urlopen(f"http://127.0.0.1:{self.port}/healthz") as response:
            return response.status == 200


def test_a_page_on_the_proxys_port_plays(start_server, tmp_path):
    server = start_server("--bot-delay", 0, "--trusted-proxy", "127.0.0.1")
    with Nginx(tmp_path, server) as nginx:
        with Visitor(f"ws://127.0.0.1:{nginx.port}/ws", origin=f"http://127.0.0.1:{nginx.port}") as host:
            host.ask("create", name="Oma", seats=2)
            host.ask("start")
            host.until(lambda view: view.get("legal"))
            host.move()
        with pytest.raises(OSError, match="403"):
            urllib.request.urlopen(f"http://127.0.0.1:{nginx.port}/metrics")
    assert '"warning"' not in server.log.read_text()
