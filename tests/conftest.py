"""Fixtures that every part's tests share."""

import signal
from contextlib import ExitStack

import pytest
from hypothesis import settings

from tests.processes import Redis, Server
from tests.sockets import Client

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell starts background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="session")
def server(redis, tmp_path_factory):
    """One server for all tests that leave it running: bots move at once, and no rate is limited."""
    flags = ["--redis-url", redis.url, "--bot-delay", "0", "--no-rate-limit"]
    with Server(tmp_path_factory.mktemp("server"), *flags) as running:
        yield running


@pytest.fixture
def start_server(redis, tmp_path_factory):
    """Starts further servers with the given flags, on the shared Redis unless `store` names another."""
    with ExitStack() as stack:

        def start(*flags, store=redis, env=None):
            folder = tmp_path_factory.mktemp("server")
            return stack.enter_context(Server(folder, "--redis-url", store.url, *flags, env=env))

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
