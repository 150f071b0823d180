"""Starting a server: the port, the time zone, the browser, and listening on after a failed accept."""

import asyncio
import os
import socket
import subprocess
import sys
import time
import urllib.request

import pytest

from rummy_server.cli.failure import BadInput
from rummy_server.cli.time_zone import check_time_zone
from rummy_server.net import listeners
from rummy_server.protocol.errors import CannotStart
from tests.processes import wait_until
from tests.shipping.any_port import AnyPort

SERVE = [sys.executable, "-m", "rummy_server", "serve"]


def test_port_0_is_named_and_opened_and_a_second_start_opens_the_first(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o755)
    env, command = {"BROWSER": str(browser)}, [*SERVE, "--data-dir", tmp_path / "data"]
    with AnyPort([*command, "--port", "0", "--open"], tmp_path, env) as server:
        url, port = server.found.groups()
        assert urllib.request.urlopen(f"{url}/healthz").status == 200
        wait_until(lambda: opened.read_text())
        again = subprocess.run([*command, "--port", port, "--open"], env=os.environ | env, capture_output=True)
        assert again.returncode == 0 and b"already running" in again.stdout
        assert opened.read_text().split() == [url, url]


def test_another_programs_port_is_called_taken(redis, tmp_path):
    command = [*SERVE, "--port", str(redis.port), "--open", "--data-dir", tmp_path / "data"]
    ran = subprocess.run(command, env=os.environ | {"BROWSER": "true"}, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1) and f"Port {redis.port} is already in use" in ran.stderr


def test_an_address_that_is_not_this_computers_is_named():
    with pytest.raises(CannotStart, match=r"Cannot listen on 203.0.113.7:0: .*address\.$"):
        listeners.bind("203.0.113.7", 0)


@pytest.fixture
def zone(monkeypatch):
    yield lambda name: monkeypatch.setenv("TZ", name)
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize("name", ["Europe/Berlin", ":Europe/Berlin", "europe/berlin ", "CET-1CEST,M3.5.0,M10.5.0/3"])
def test_a_time_zone_works_however_it_is_written(zone, name):
    zone(name)
    check_time_zone()
    time.tzset()
    assert time.timezone == -3600


def test_a_misspelt_time_zone_is_named(zone):
    zone("Europa/Berlin")
    with pytest.raises(BadInput, match=r"TZ is 'Europa/Berlin'.*Did you mean Europe/Berlin\?"):
        check_time_zone()


async def test_a_failed_accept_does_not_end_the_listening(monkeypatch):
    loop = asyncio.get_running_loop()
    accept, failures, arrived = loop.sock_accept, [ConnectionResetError()], loop.create_future()

    async def flaky(listening):
        if failures:
            raise failures.pop()
        return await accept(listening)

    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            arrived.set_result(transport)

    monkeypatch.setattr(loop, "sock_accept", flaky)
    (listening,) = listeners.bind("127.0.0.1", 0)
    with listening, socket.create_connection(listening.getsockname()):
        accepting = asyncio.create_task(listeners.keep_accepting(listening, Greeter))
        (await asyncio.wait_for(arrived, 10)).close()
        accepting.cancel()
        await asyncio.wait([accepting])
    assert not failures
