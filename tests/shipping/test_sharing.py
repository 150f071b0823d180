"""`--share` and the lobby's buttons, as the server sees them, with stand-ins for the tunnels' programs."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from rummy_server.sharing.home import home_address
from tests.processes import Server, wait_until
from tests.shipping.tunnel_stand_in import LASTING, Tunnels
from tests.shipping.visitor import Visitor

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a real program is found off the PATH")


@pytest.fixture
def tunnels(tmp_path):
    tunnels = Tunnels(tmp_path / "programs")
    yield tunnels
    wait_until(lambda: not tunnels.running())


@pytest.fixture
def serve(tunnels, tmp_path):
    with ExitStack() as stack:
        env = tunnels.env | {"RUMMY_IN_CONTAINER": "0"}
        yield lambda *flags: stack.enter_context(Server(tmp_path, "--data-dir", tmp_path / "data", *flags, env=env))


def ask(url, path, method="GET", **headers):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return json.loads(body) if response.getheader("Content-Type") == "application/json" else response.status


def press(server, button):
    return ask(server.url, f"/sharing/{button}", "POST", Origin=server.url)


def internet(server, state, **fields):
    def reached():
        now = ask(server.url, "/sharing")["internet"]
        return now if (fields | {"state": state}).items() <= now.items() else None

    return wait_until(reached)


@pytest.mark.extended
def test_a_quick_tunnel_is_the_public_address_and_comes_back_however_it_dies(serve, tunnels):
    tunnels.install("cloudflared")
    server = serve("--share")
    first = internet(server, "open")["url"]
    assert ask(server.url, "/config.json")["public_url"] == first == tunnels.runs()[0]["url"]
    assert all(words in server.log.read_text() for words in (first, "Cloudflare's servers", "must stay on"))

    os.kill(tunnels.runs()[0]["pid"], signal.SIGKILL)
    second = wait_until(lambda: tunnels.runs()[1:])[0]["url"]
    internet(server, "open", url=second)
    tunnels.set("slept")
    third = wait_until(lambda: tunnels.runs()[2:])[0]["url"]
    internet(server, "open", url=third)
    assert ask(server.url, "/config.json")["public_url"] == third and len(tunnels.running()) == 1


@pytest.mark.parametrize("how", [signal.SIGHUP, signal.SIGKILL], ids=lambda how: how.name)
def test_tailscale_comes_first_and_no_tunnel_outlives_the_server(serve, tunnels, how):
    tunnels.install("cloudflared")
    tunnels.install("tailscale")
    server = serve("--share")
    internet(server, "open", provider="tailscale", url=LASTING)
    assert len(tunnels.running()) == 1 and "This address lasts" in server.log.read_text()
    server.stop(how)
    wait_until(lambda: not tunnels.running())


@pytest.mark.extended
def test_the_button_says_what_is_in_the_way_until_nothing_is(serve, tunnels):
    server = serve()
    press(server, "internet")
    internet(server, "missing")
    tunnels.install("tailscale")
    tunnels.set("signed out")
    press(server, "internet")
    internet(server, "signed_out")

    tunnels.set("signed out", False)
    tunnels.set("unapproved")
    press(server, "internet")
    internet(server, "opening", approval="https://login.tailscale.com/f/funnel?node=n1234")
    tunnels.set("unapproved", False)
    internet(server, "open", url=LASTING, approval=None)

    assert press(server, "stop")["internet"]["state"] == "off"
    assert ask(server.url, "/config.json")["public_url"] is None
    tunnels.install("cloudflared")
    for trait in ("denied", "offline", "slow"):
        tunnels.set(trait)
    press(server, "internet")
    press(server, "internet")
    assert "no such host" in internet(server, "failed", provider="cloudflare", url=None)["said"]
    tunnels.set("offline", False)
    url = wait_until(lambda: tunnels.runs()[1:])[0]["url"]
    internet(server, "opening", url=url)
    tunnels.set("slow", False)
    internet(server, "open", url=url)
    assert len(tunnels.running()) == 1


def test_with_neither_program_it_says_how_to_get_one(tunnels, tmp_path):
    command = [sys.executable, "-m", "rummy_server", "serve", "--port", "0", "--share", "--data-dir", tmp_path]
    ran = subprocess.run(command, env=tunnels.env, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert "tailscale.com/download" in ran.stderr and "pkg.cloudflare.com" in ran.stderr


def test_visitors_are_never_this_computer_and_have_their_own_limits(serve, tunnels):
    tunnels.install("cloudflared")
    server = serve("--share", "--max-wrong-guesses", 1)
    url, target = internet(server, "open")["url"], tunnels.runs()[0]["target"]
    # Not even if the tunnel added no header and passed on whichever Host they named.
    as_local = {"Host": urlsplit(server.url).netloc, "Origin": server.url}
    assert ask(target, "/metrics", **as_local) == ask(target, "/sharing/stop", "POST", **as_local) == 403
    assert ask(target, "/sharing", **as_local) == 403 and not ask(target, "/config.json", **as_local)["may_share"]

    def guess(forwarded):
        headers = {"X-Forwarded-For": forwarded}
        with Visitor(f"ws{target.removeprefix('http')}/ws", origin=url, additional_headers=headers) as visitor:
            return visitor.request("watch", room="W4XH9C")["code"]

    # Cloudflare appends the address that it saw to whatever the visitor sent.
    answers = [guess(forwarded) for forwarded in ("192.0.2.1", "192.0.2.9,192.0.2.1", "192.0.2.2", "2001:db8::1")]
    assert answers == ["no_such_room", "rate_limited", "no_such_room", "no_such_room"]
    assert "proxy_not_trusted" not in server.log.read_text()


def test_only_the_own_page_on_this_computer_has_the_buttons(serve):
    server = serve()
    other_name = f"other.example:{server.port}"
    for headers in (
        {},
        {"Origin": "null"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": f"http://{other_name}", "Host": other_name},
        {"Origin": server.url, "X_Forwarded_For": "192.0.2.1"},
    ):
        assert ask(server.url, "/sharing/internet", "POST", **headers) == 403, headers
    assert ask(server.url, "/sharing", Host=other_name) == ask(server.url, "/sharing/internet") == 403
    assert ask(server.url, "/sharing")["internet"]["state"] == "off" and ask(server.url, "/config.json")["may_share"]


def test_a_server_behind_a_proxy_has_no_buttons(serve):
    server = serve("--public-url", "https://rummy.example")
    assert press(server, "internet") == press(server, "home") == 403


def test_the_home_network_is_let_in_at_the_press_of_a_button(serve, monkeypatch):
    monkeypatch.setenv("RUMMY_IN_CONTAINER", "0")
    server = serve()
    assert ask(server.url, "/sharing")["home_url"] is None
    report = press(server, "home")
    if not (address := home_address()):
        assert report["home_failed"]
        return
    home = f"http://{address}:{server.port}"
    assert report["home_url"] == press(server, "home")["home_url"] == ask(server.url, "/config.json")["lan_url"] == home
    assert ask(home, "/healthz") == 200 and ask(home, "/metrics") == ask(home, "/sharing") == 403
