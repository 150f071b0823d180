"""Times standings and a move after 1,000 matches, beside younger tables: `python -m tests.bench.standings`."""

import argparse
import asyncio
import random
import secrets
import time
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from rummy_engine.events import Participant
from rummy_server.clock import now
from rummy_server.room.deadlines import DAY
from rummy_server.room.draft import Draft, World
from rummy_server.room.log import Entry
from rummy_server.room.state import Lineup
from rummy_server.standings.writing import archive_match
from tests.bench.pages import renew
from tests.processes import Redis, Server
from tests.sockets import Client
from tests.staging import open_store

RULES = {"preset": "romme", "match_points": None, "match_rounds": 6}
FAMILY = ["Oma", "Opa", "Anneliese", "Ben", "Cem", "Ida"]
DAYS_APART = 3.5
OPENINGS = 500
MOVES = 600


@asynccontextmanager
async def four_people(server):
    people = [await Client.open(server) for _ in range(4)]
    await people[0].ok("create", name=FAMILY[0], rules=RULES)
    for person, name in zip(people[1:], FAMILY[1:], strict=False):
        await person.ok("join", room=people[0].room, name=name)
    await people[0].ok("configure", title="Sunday")
    yield people
    for person in people:
        await person.close()


async def one_match(server, store):
    """A real one: its room as it ended, and the entries of its log."""
    async with four_people(server) as people:
        await people[0].ok("start")
        entries, version = [], 0
        while True:
            await asyncio.gather(*(person.play_round() for person in people))
            stored = await store.read(people[0].room, after=version)
            entries, version = entries + list(stored.entries), stored.room.version
            if stored.room.status == "match_over":
                return stored.room, entries
            for person in people:
                await person.ok("ready")
            for person in people:
                await person.sees(lambda view: view["status"] == "playing")


async def give_history(store, code, matches, finished, entries):
    """Archives that match so many times, twice a week up to today, each time with four of the family."""
    lots = random.Random(1)
    for number in range(1, matches + 1):
        base = await store.read(code)
        players = tuple(Participant(n + 1, FAMILY[n], None, n) for n in lots.sample(range(len(FAMILY)), 4))
        room = replace(base.room, version=base.room.version + 1, matches=number)
        draft = Draft(room, now() - int((matches - number) * DAYS_APART * DAY), World(secrets.token_bytes, 0, 0, 0))
        played = replace(finished, code=code, matches=number, lineups=(Lineup(1, players),))
        await archive_match(store, draft, played, entries)
        assert await store.commit(store.prepare(base, draft.room, Entry(()), now(), draft.archive))


async def timed(person, type, **fields):
    began = time.perf_counter()
    reply = await person.request(type, **fields)
    assert reply["type"] == "ok", reply
    return (time.perf_counter() - began) * 1000


async def time_a_move(people):
    view = await people[0].sees()
    if view["status"] != "playing":
        for person in people if view["status"] == "round_over" else people[:1]:
            await person.ok({"lobby": "start", "round_over": "ready", "match_over": "rematch"}[view["status"]])
        view = await people[0].sees(lambda view: view["status"] == "playing")
    mover = people[view["turn"]]
    await mover.sees(lambda own: own["step"] == view["step"])
    took = await timed(mover, "act", step=view["step"], action=await mover.choose())
    await people[0].sees(lambda after: after["step"] > view["step"])
    return took


def row(what, times):
    few, many = (median(each) for each in zip(*times, strict=True))
    return f"| {what} | {few:.2f} ms | {many:.2f} ms | {many / few:.2f} |"


async def measure(server, redis):
    async with (
        open_store(redis.url) as store,
        four_people(server) as new,
        four_people(server) as young,
        four_people(server) as old,
    ):
        match = await one_match(server, store)
        sizes = []
        for people, matches in ((young, 10), (old, 1000)):
            await give_history(store, people[0].room, matches, *match)
            assert (await people[0].ok("standings"))["played"] == matches
            (key,) = redis.client.keys(f"*archive:{people[0].room}")
            sizes.append(redis.client.memory_usage(key, samples=0) / 1000)
        openings = [[await timed(people[0], "standings") for people in (young, old)] for _ in range(OPENINGS)]
        moves = [[await time_a_move(people) for people in (new, old)] for _ in range(MOVES)]
    return [
        "| | young table | 1,000 matches | ratio |",
        "|---|---|---|---|",
        row("`standings`, beside 10 matches", openings),
        row("a move, beside a new room", moves),
        f"| the archive in Redis, beside 10 matches | {sizes[0]:.0f} KB | {sizes[1]:.0f} KB | |",
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="renew the figures in docs/storage.md")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Redis(Path(folder, "redis")) as redis,
        Server(folder, "--redis-url", redis.url, "--no-rate-limit") as server,
    ):
        table = "\n".join(asyncio.run(measure(server, redis)))
    print(table)
    if options.write:
        renew(Path(__file__).parents[2] / "docs/storage.md", "speed", table)


if __name__ == "__main__":
    main()
