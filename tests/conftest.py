"""Fixtures that every part's tests share.

Servers keep their rooms in SQLite, as most hosts' do, but in Redis for a test that asks for the `redis` fixture.
"""

import os
import random
import signal
import time
from contextlib import ExitStack, nullcontext
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from tests.processes import DataDirectory, Redis, Server, store_flags
from tests.sockets import Client

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell starts background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# It is noon for the tests and their servers, so that no day or year ends under them.
os.environ["TZ"] = f"NOON{time.gmtime().tm_hour - 12:+}"
time.tzset()


def pytest_addoption(parser):
    parser.addoption("--luck", default="", help="any text, for other deals than the usual ones")


@pytest.fixture(scope="session", autouse=True)
def luck_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("luck") / "next"
    file.touch()
    os.environ["LUCK_FILE"] = str(file)
    Server.program = ("-P", Path(__file__).with_name("seeded_server.py"))
    return file


@pytest.fixture(autouse=True)
def same_deals(request, luck_file):
    """A test's deals follow from its name, whichever tests ran before it."""
    luck = request.node.name + request.config.getoption("luck")
    luck_file.write_text(luck, encoding="utf-8")
    random.seed(luck)


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="session")
def directory(tmp_path_factory):
    return DataDirectory(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One server on each store for all tests that leave it running: bots move at once, and no rate is limited."""
    with ExitStack() as stack:

        @cache
        def on(store):
            flags = [*store_flags(store.url), "--bot-delay", "0", "--no-rate-limit"]
            return stack.enter_context(Server(tmp_path_factory.mktemp("server"), *flags))

        yield on


@pytest.fixture
def store(request):
    """The shared server's, for setting a scene."""
    return _shared_store(request)


@pytest.fixture
def server(request, shared_server):
    return shared_server(_shared_store(request))


def _shared_store(request):
    return request.getfixturevalue("redis" if "redis" in request.fixturenames else "directory")


@pytest.fixture
def own_directory(tmp_path_factory):
    return DataDirectory(tmp_path_factory.mktemp("data"))


@pytest.fixture(params=["sqlite", "redis"])
def each_store(request, own_directory, tmp_path_factory):
    """An empty store of each kind in turn."""
    with Redis(tmp_path_factory.mktemp("redis")) if request.param == "redis" else nullcontext(own_directory) as store:
        yield store


@pytest.fixture
def start_server(request, own_directory, tmp_path_factory):
    """Starts servers with the given flags. Unless `store` names another, all of a test's have the same one."""
    usual = request.getfixturevalue("redis") if "redis" in request.fixturenames else own_directory
    with ExitStack() as stack:

        def start(*flags, store=usual, env=None):
            folder = tmp_path_factory.mktemp("server")
            return stack.enter_context(Server(folder, *store_flags(store.url), *flags, env=env))

        yield start


@pytest.fixture
async def connect(request):
    """Opens clients, by default to the shared server, and closes them when the test ends."""
    clients = []

    async def open(server=None, encoding="json", **options):
        clients.append(await Client.open(server or request.getfixturevalue("server"), encoding, **options))
        return clients[-1]

    yield open
    for client in clients:
        await client.close()
