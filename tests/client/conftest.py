"""A host who waits in a room for a bot, and the tasks and programs that a test starts."""

import asyncio
import sys

import pytest

from tests.sockets import Client


@pytest.fixture
async def host(request):
    """Creates a room for a short match, by default on the shared server. The host's `link` is its invitation."""
    hosts = []

    async def create(server=None, rounds=1, preset="classic", seats=2):
        server = server or request.getfixturevalue("server")
        hosts.append(ada := await Client.open(server))
        length = {"contracts": "-".join(["SS"] * rounds)} if preset == "contract" else {"match_rounds": rounds}
        await ada.ok("create", name="Ada", seats=seats, rules={"preset": preset, **length})
        ada.link = f"{server.url}/r/{ada.room}"
        return ada

    yield create
    for ada in hosts:
        await ada.close()


@pytest.fixture
async def begin():
    tasks = []

    def begin(work):
        tasks.append(asyncio.create_task(work))
        return tasks[-1]

    yield begin
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@pytest.fixture
async def python(tmp_path):
    """Starts Python with these arguments, in the test's own folder."""
    children = []

    async def start(*arguments):
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
        children.append(await asyncio.create_subprocess_exec(sys.executable, *arguments, cwd=tmp_path, **pipes))
        return children[-1]

    yield start
    for child in children:
        if child.returncode is None:
            child.kill()
        await child.wait()
