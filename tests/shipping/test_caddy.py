"""The shipped Caddyfile, unchanged, with real HTTPS in front of two nodes on loopback."""

import http.client
import socket
import ssl
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.processes import Process, Server, free_port
from tests.shipping.name_server import name_server
from tests.shipping.visitor import Visitor

pytestmark = pytest.mark.extended

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
# Replicas share a port and differ in their address.
REPLICAS = ["127.0.0.2", "127.0.0.3"]
# A proxy in front of Caddy.
FRONT = "127.0.0.6"


class Caddy(Process):
    """For `localhost`, Caddy signs the certificate itself and asks no outside authority."""

    def __init__(self, folder, names):
        self.port, self.http_port, self.node_port = free_port(), free_port(), free_port()
        self.url = f"https://localhost:{self.port}"
        settings = {"DOMAIN": f"localhost:{self.port}", "HTTP_PORT": self.http_port, "NODE_PORT": self.node_port}
        settings |= {"BIND": "127.0.0.1", "NAME_SERVER": names, "XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}
        super().__init__(["caddy", "run", "--config", CADDYFILE], folder, {k: str(v) for k, v in settings.items()})

    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")

    def status(self, path):
        connection = http.client.HTTPSConnection("localhost", self.port, context=self.trust())
        connection.request("GET", path)
        with connection.getresponse() as response:
            return response.status

    def answers(self):
        return self.status("/healthz") == 200

    def visitor(self, address="127.0.0.1", **options):
        line = socket.create_connection(("127.0.0.1", self.port), source_address=(address, 0))
        return Visitor(f"wss://localhost:{self.port}/ws", sock=line, ssl=self.trust(), origin=self.url, **options)


@pytest.fixture(scope="module")
def site(redis, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with ExitStack() as stack:
        caddy = Caddy(folder / "caddy", stack.enter_context(name_server("node", REPLICAS)))
        caddy.nodes = []
        for address in REPLICAS:
            flags = ["--host", address, "--port", caddy.node_port, "--redis-url", redis.url]
            flags += ["--bot-delay", 0, "--max-wrong-guesses", 1]
            # The same variables as in docker-compose.yml.
            env = {"RUMMY_PUBLIC_URL": caddy.url, "RUMMY_TRUSTED_PROXY": f"127.0.0.1,cloudflare,{FRONT}"}
            node = Server(folder / address, *flags, env=env)
            node.url = f"http://{address}:{caddy.node_port}"
            caddy.nodes.append(stack.enter_context(node))
        yield stack.enter_context(caddy)


def test_it_serves_the_page_over_https_only_and_keeps_metrics_inside(site):
    assert (site.status("/"), site.status("/r/W4XH9C"), site.status("/metrics")) == (200, 200, 404)
    plain = http.client.HTTPConnection("localhost", site.http_port)
    plain.request("GET", "/r/W4XH9C")
    with plain.getresponse() as response:
        assert response.headers["Location"] == f"{site.url}/r/W4XH9C"


def test_a_game_goes_on_whichever_node_is_left(site):
    with site.visitor() as host:
        seat = host.ask("create", name="Oma", seats=2)
        host.ask("start")
        step = host.until(lambda view: view.get("legal"))["step"]
    for node in site.nodes:
        node.kill()
        with site.visitor() as host:
            host.ask("resume", room=seat["room"], token=seat["token"])
            assert host.until(lambda view: view.get("legal"))["step"] == step
            step = host.move()["step"]
        node.start()


def test_limits_count_each_visitor_by_the_address_that_caddy_saw(site):
    def guess(address, claims):
        with site.visitor(address, additional_headers={"X-Forwarded-For": claims}) as visitor:
            return visitor.request("watch", room="W4XH9C")["code"]

    # Each node allows one wrong code, whatever address the visitor claims to have.
    answers = [guess("127.0.0.4", claims=f"127.0.1.{number}") for number in range(len(REPLICAS) + 1)]
    assert "rate_limited" in answers
    assert [guess("127.0.0.5", claims="127.0.0.4"), answers[0]] == ["no_such_room"] * 2


def test_behind_cloudflare_each_visitor_keeps_an_address(site):
    def guess(visitor):
        # No test can connect from one of Cloudflare's addresses, so a further proxy reports it.
        with site.visitor(FRONT, additional_headers={"X-Forwarded-For": f"{visitor}, 172.64.0.9"}) as guest:
            return guest.request("watch", room="W4XH9C")["code"]

    assert {guess(f"2001:db8:{number}::1") for number in range(len(REPLICAS) + 1)} == {"no_such_room"}
    assert "rate_limited" in [guess(f"192.0.2.{number}, 198.51.100.1") for number in range(len(REPLICAS) + 1)]
