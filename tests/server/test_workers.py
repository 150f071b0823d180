"""A job is limited by the processor time that it gets, so a slow start or a busy machine costs it nothing."""

import asyncio
import os
import time
from pathlib import Path

import psutil
import pytest

from rummy_engine import Refusal
from rummy_server.workers.pool import Workers

LIMIT = 0.5


def work(seconds):
    began = time.process_time()
    while time.process_time() - began < seconds:
        sum(range(10_000))
    return "done"


def starved(seconds):
    """Gets a tenth of a processor, as on a machine with ten times too much to do."""
    for _ in range(round(seconds / 0.02)):
        work(0.02)
        time.sleep(0.18)
    return "done"


@pytest.fixture
async def workers(tmp_path, monkeypatch):
    """Their start takes longer than a job may."""
    (tmp_path / "sitecustomize.py").write_text(f"import time; time.sleep({1.2 * LIMIT})")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(Path(__file__).parents[2])]))
    pool = Workers(1, niceness=0, job_timeout=LIMIT)
    yield pool
    await pool.close()


async def test_neither_a_slow_start_nor_a_busy_machine_counts_against_a_job(workers):
    assert await workers.run(abs, -1) == 1
    assert await workers.run(starved, 0.1) == "done"


@pytest.mark.parametrize(("job", "argument"), [(sum, range(10**12)), (time.sleep, 1000), (os._exit, 1)])
async def test_a_job_that_runs_on_hangs_or_dies_is_refused_and_its_worker_ended(workers, job, argument):
    worker = await workers.run(os.getpid)
    with pytest.raises(Refusal) as refused:
        await workers.run(job, argument)
    assert refused.value.code == "not_worked_out"
    while psutil.pid_exists(worker):
        await asyncio.sleep(0.01)


@pytest.mark.extended
async def test_a_hint_that_runs_out_of_time_says_so_and_the_next_one_works(start_server, table):
    server = start_server()
    asker = next(person for person in await table("Ada", "Ben", server=server) if person.view["legal"])
    await asker.ok("hint")
    (worker,) = psutil.Process(server.child.pid).children()
    worker.suspend()
    assert await asker.refused("hint") == "not_worked_out"
    assert (await asker.ok("hint"))["actions"] and "Traceback" not in server.log.read_text()
