"""Seating many tables, and the ways to keep them playing."""

import asyncio
import random
from contextlib import contextmanager

AT_ONCE = 200


async def until(condition):
    while not condition():
        await asyncio.sleep(0.02)


async def seat(contender, count, **settings):
    """This many dealt tables."""
    tables = [contender.new_table(**settings) for _ in range(count)]
    waiting = iter(tables)

    async def usher():
        for table in waiting:
            await table.open(contender.server.port)

    await asyncio.gather(*(usher() for _ in range(32)))
    await until(lambda: all(min(table.steps) >= 0 for table in tables))
    return tables


def play_on(tables, on_free):
    for table in tables:
        table.on_free = on_free
        if table.free and on_free:
            on_free(table)


async def stagger(tables, most):
    """Plays each table on by up to `most` actions, so that a short measurement does not see fresh deals only."""
    left = {table: place * 7 % most for place, table in enumerate(tables)}

    def play(table):
        if left[table]:
            left[table] -= 1
            table.act()

    for start in range(0, len(tables), AT_ONCE):
        group = tables[start : start + AT_ONCE]
        play_on(group, play)
        await until(lambda group=group: all(table.free and not left[table] for table in group))
    play_on(tables, None)


@contextmanager
def flat_out(tables):
    """Each table acts as soon as all its seats have seen the last action."""
    play_on(tables, lambda table: table.act())
    yield
    play_on(tables, None)


@contextmanager
def paced(tables, period):
    """Each table acts every `period` seconds, at a random phase. A table that is still busy misses its beat."""
    loop = asyncio.get_running_loop()
    phases = random.Random(0)
    timers = {}

    def beat(table, due):
        timers[table] = loop.call_at(due + period, beat, table, due + period)
        if table.free:
            table.act()

    for table in tables:
        first = loop.time() + phases.random() * period
        timers[table] = loop.call_at(first, beat, table, first)
    yield
    for timer in timers.values():
        timer.cancel()


async def play_round(tables, number):
    """Plays Rommé tables flat out until all rest at the end of this round."""
    for table in tables:
        was_resting = table.resting
        table.last_round = number
        if was_resting:
            table.move_on()
    with flat_out(tables):
        await until(lambda: all(table.resting for table in tables))
