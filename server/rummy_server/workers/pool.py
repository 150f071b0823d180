"""Processes for long thinking, so that the event loop never does any.

A worker is a fresh interpreter that inherits no socket, and ends when its input does: after `kill -9` too.
"""

import asyncio
import importlib
import os
import pickle
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, ParamSpec, TypeVar

import psutil

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_START_TIMEOUT = 120


class _Worker(NamedTuple):
    process: asyncio.subprocess.Process
    pid: int  # of the interpreter itself, which on Windows is the child of a launcher


class Workers:
    """At most so many processes, each started when it is needed. With an `idle_timeout` they end when they are not.

    A job may use `job_timeout` seconds of processor time, however long a busy machine takes to give them, and may
    stand still for as long.
    """

    def __init__(self, size: int, *, niceness: int, job_timeout: float = 10, idle_timeout: float | None = None) -> None:
        self._turns = asyncio.Semaphore(size)
        self._niceness = niceness
        self._job_timeout = job_timeout
        self._idle_timeout = idle_timeout
        self._idle: list[_Worker] = []
        self._retirement: asyncio.TimerHandle | None = None

    async def run(
        self, job: Callable[_Arguments, _Result], *arguments: _Arguments.args, **named: _Arguments.kwargs
    ) -> _Result:
        """What `job` returns or raises in a worker. A Refusal if that is late or dies."""
        async with self._turns:
            self._idle = [worker for worker in self._idle if worker.process.returncode is None]
            try:
                worker = self._idle.pop() if self._idle else await _start(self._niceness)
                outcome: _Result | Exception = await self._ask(worker, pickle.dumps((job, arguments, named)))
            except (OSError, EOFError, RuntimeError, psutil.Error) as error:
                message = "The server could not work that out in time. Please try again."
                raise Refusal(Error.NOT_WORKED_OUT, message) from error
            self._rest(worker)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def close(self) -> None:
        await asyncio.gather(*(worker.process.wait() for worker in self._end_idle()))

    async def _ask(self, worker: _Worker, job: bytes) -> Any:
        answer = asyncio.create_task(_receive(worker.process))
        try:
            assert worker.process.stdin
            worker.process.stdin.write(job)
            first, last, moved_at = None, None, 0.0
            while not (await asyncio.wait([answer], timeout=self._job_timeout / 20))[0]:
                used = sum(psutil.Process(worker.pid).cpu_times()[:2])
                if used != last:
                    first, last, moved_at = first or used, used, time.monotonic()
                if max(used - (first or 0), time.monotonic() - moved_at) > self._job_timeout:
                    raise TimeoutError
            return answer.result()
        except BaseException:
            answer.cancel()
            _kill(worker.process)
            raise

    def _rest(self, worker: _Worker) -> None:
        self._idle.append(worker)
        if self._retirement:
            self._retirement.cancel()
        if self._idle_timeout:
            self._retirement = asyncio.get_running_loop().call_later(self._idle_timeout, self._end_idle)

    def _end_idle(self) -> list[_Worker]:
        idle, self._idle = self._idle, []
        for worker in idle:
            _kill(worker.process)
        return idle


async def _start(niceness: int) -> _Worker:
    command, pipe = (sys.executable, "-P", "-m", __name__, str(niceness)), asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
    try:
        return _Worker(process, await asyncio.wait_for(_receive(process), _START_TIMEOUT))
    except BaseException:
        _kill(process)
        raise


async def _receive(process: asyncio.subprocess.Process) -> Any:
    assert process.stdout
    size = int.from_bytes(await process.stdout.readexactly(4))
    return pickle.loads(await process.stdout.readexactly(size))


def _kill(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()


def _work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    # On one core people's moves come first. Not before the jobs' modules are loaded, or a busy host starts none.
    importlib.import_module("rummy_server.workers.jobs")
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    outcome: object = os.getpid()
    while True:
        data = pickle.dumps(outcome)
        answers.write(len(data).to_bytes(4) + data)
        answers.flush()
        job, arguments, named = pickle.load(sys.stdin.buffer)
        try:
            outcome = job(*arguments, **named)
        except Exception as error:  # noqa: BLE001 - raised again in the server
            outcome = error


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError):
        _work()
