"""Processes for long thinking, so that the event loop never does any.

A worker is a fresh interpreter that inherits no socket, and ends when its input does: after `kill -9` too.
"""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class WorkerFailed(Exception):
    """The worker died or was late, and has been stopped."""


class Workers:
    """At most so many processes, each started when it is needed. With an `idle_timeout` they end when they are not."""

    def __init__(self, size: int, *, niceness: int, job_timeout: float = 10, idle_timeout: float | None = None) -> None:
        self._turns = asyncio.Semaphore(size)
        self._niceness = niceness
        self._job_timeout = job_timeout
        self._idle_timeout = idle_timeout
        self._idle: list[asyncio.subprocess.Process] = []
        self._retirement: asyncio.TimerHandle | None = None

    async def run(
        self, job: Callable[_Arguments, _Result], *arguments: _Arguments.args, **named: _Arguments.kwargs
    ) -> _Result:
        """What `job` returns or raises in a worker."""
        async with self._turns:
            self._idle = [worker for worker in self._idle if worker.returncode is None]
            worker = self._idle.pop() if self._idle else await _start(self._niceness)
            assert worker.stdin and worker.stdout
            try:
                async with asyncio.timeout(self._job_timeout):
                    worker.stdin.write(pickle.dumps((job, arguments, named)))
                    size = int.from_bytes(await worker.stdout.readexactly(4))
                    outcome: _Result | Exception = pickle.loads(await worker.stdout.readexactly(size))
            except (OSError, EOFError, RuntimeError) as error:
                if worker.returncode is None:
                    worker.kill()
                raise WorkerFailed(repr(error)) from None
            self._rest(worker)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def close(self) -> None:
        await asyncio.gather(*(worker.wait() for worker in self._end_idle()))

    def _rest(self, worker: asyncio.subprocess.Process) -> None:
        self._idle.append(worker)
        if self._retirement:
            self._retirement.cancel()
        if self._idle_timeout:
            self._retirement = asyncio.get_running_loop().call_later(self._idle_timeout, self._end_idle)

    def _end_idle(self) -> list[asyncio.subprocess.Process]:
        idle, self._idle = self._idle, []
        for worker in idle:
            if worker.returncode is None:
                worker.kill()
        return idle


async def _start(niceness: int) -> asyncio.subprocess.Process:
    command = (sys.executable, "-P", "-m", __name__, str(niceness))
    return await asyncio.create_subprocess_exec(*command, stdin=asyncio.subprocess.PIPE, stdout=asyncio.subprocess.PIPE)


def _work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    niceness = int(sys.argv[1])
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    while True:
        job, arguments, named = pickle.load(sys.stdin.buffer)
        # On one core people's moves come first. Not before the job's modules are loaded, or a busy host starts none.
        if sys.platform != "win32":
            os.nice(niceness)
        niceness = 0
        try:
            outcome = job(*arguments, **named)
        except Exception as error:  # noqa: BLE001 - raised again in the server
            outcome = error
        data = pickle.dumps(outcome)
        answers.write(len(data).to_bytes(4) + data)
        answers.flush()


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError):
        _work()
