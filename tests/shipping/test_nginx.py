"""The nginx lines of docs/hosting.md, in front of a server on another port."""

import urllib.request

import pytest

from tests.shipping.nginx import Nginx
from tests.shipping.visitor import Visitor

pytestmark = pytest.mark.extended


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
