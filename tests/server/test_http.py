"""Plain HTTP, and what the command prints."""

import gzip
import json
import re
import subprocess
import sys
from http.client import HTTPConnection

import pytest


def get(server, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    return response


def test_the_page_is_strict_and_its_files_are_cached_for_ever(server):
    page = get(server, "/r/k7qf2m?x=1")
    assert page.body == get(server, "/").body and page.getheader("Cache-Control").startswith("private")
    assert "default-src 'self'" in page.getheader("Content-Security-Policy")
    edition = re.search(r'data-edition="(\w+)"', page.body.decode())[1]
    styles = get(server, f"/static/{edition}/page.css", Accept_Encoding="gzip, br")
    assert "immutable" in styles.getheader("Cache-Control") and "text/css" in styles.getheader("Content-Type")
    undated = get(server, "/static/page.css")
    assert undated.body == gzip.decompress(styles.body) and undated.getheader("Cache-Control") == "no-cache"
    assert get(server, "/static/0123456789/page.css").status == 404


def test_head_has_a_length_and_other_methods_are_refused(server):
    assert get(server, "/", "HEAD").getheader("Content-Length") == str(len(get(server, "/").body))
    assert get(server, "/", "DELETE").status == 405
    assert get(server, "/ws").status == 426


@pytest.mark.parametrize(
    "path",
    ["/static/../package.json", "/static/%2e%2e/pyproject.toml", "/static//etc/passwd", "/../LICENSE", "/static/"],
)
def test_no_path_leaves_the_clients_folder(server, path):
    assert get(server, path).status == 404


def test_config_names_the_presets_and_switches(server):
    config = json.loads(get(server, "/config.json").body)
    assert config["presets"]["family"]["jokers"] == 6 and config["presets"]["romme"].keys() == config["switches"].keys()
    assert config["switches"]["match_points"] == [{"from": 50, "to": 1000}, None]


async def test_metrics_count_and_are_for_loopback_or_the_token(start_server, table):
    server = start_server("--metrics-token", "s3cret", "--bot-delay", 0)
    (ada,) = await table("Ada", server=server, rules="classic")
    await ada.play_round()
    figures = dict(line.rsplit(" ", 1) for line in get(server, "/metrics").body.decode().splitlines() if line[0] != "#")
    assert figures["rummy_rooms"] == figures["rummy_connections"] == "1.0"
    assert float(figures["rummy_actions_total"]) == ada.view["step"] - 1
    assert float(figures["rummy_action_seconds_count"]) and float(
        figures['rummy_bot_thinking_seconds_count{level="hard"}']
    )
    assert "rummy_conflicts_total" in figures

    proxied = {"X_Forwarded_For": "127.0.0.1"}
    assert get(server, "/metrics", **proxied).status == 403
    assert get(server, "/metrics", Authorization="Bearer wrong", **proxied).status == 403
    assert get(server, "/metrics", Authorization="Bearer s3cret", **proxied).status == 200


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "many"], "--port"),
        (["--prot", "1"], "--port"),
        (["--public-url", "rummy.example"], "https://"),
        (["--public-url", "https://nas.example/a b"], "https://nas.example/rummy"),
        (["--public-url", "https://nas.example/r"], "the game itself uses"),
        (["--public-url", "https://nas.example/kept"], "the game itself uses"),
        (["--share", "--public-url", "https://nas.example"], "--share"),
        (["--trusted-proxy", "caddy"], "caddy"),
        (["--redis-url", "localhost:6379"], "redis://"),
    ],
)
def test_a_wrong_flag_gets_one_line(flags, cause):
    ran = subprocess.run(
        [sys.executable, "-m", "rummy_server", "serve", "--port", "0", *flags], capture_output=True, text=True
    )
    assert ran.returncode == 2 and len(ran.stderr.splitlines()) == 1 and cause in ran.stderr


def test_an_invitation_has_a_title_and_a_picture_for_messengers_and_nothing_of_its_room(server):
    page = get(server, "/r/K7QF2M", Host="cards.example", X_Forwarded_Proto="https").body.decode()
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="(.*?)">', page))
    assert tags["title"] == "Rummy Table" and "K7QF2M" not in page
    assert tags["image"].startswith("https://cards.example/")
    assert get(server, tags["image"].removeprefix("https://cards.example")).getheader("Content-Type") == "image/png"
    assert "<b>" not in get(server, "/", Host='"><b>').body.decode()
