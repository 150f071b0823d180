"""What can be done to a server process, and how to ask it how it is. Nothing here holds up the players' loop."""

import asyncio
import signal
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.faults.crowd import FLAGS, eventually
from tests.processes import Server, store_flags


@contextmanager
def running_nodes(folder, url, count):
    nodes = [Server(folder / f"node{number}", *store_flags(url), *FLAGS) for number in range(count)]
    try:
        _at_once(Server.start, nodes)
        yield nodes
    finally:
        _at_once(Server.stop, nodes)


def _at_once(do, nodes):
    with ThreadPoolExecutor() as threads:
        list(threads.map(do, nodes))


async def restart(process, how=signal.SIGKILL):
    """The old process's exit status."""
    await asyncio.to_thread(process.stop, how)
    status = process.child.returncode
    await asyncio.to_thread(process.start)
    return status


@contextmanager
def frozen(process):
    process.child.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.child.send_signal(signal.SIGCONT)


def health(node):
    try:
        with urllib.request.urlopen(f"{node.url}/healthz", timeout=30) as response:
            return response.status
    except urllib.error.HTTPError as error:
        with error:
            return error.code


async def all_say(nodes, status):
    await eventually(lambda: all(health(node) == status for node in nodes))


def assert_no_traceback(*nodes):
    for node in nodes:
        assert "Traceback" not in node.log.read_text(), node.log.read_text()
