"""Many tables at play, each with two people on different nodes and up to two bots. They take the presets in turn."""

import asyncio
import random
import time
from collections import Counter

from tests.faults.audit import findings
from tests.faults.player import LOST, Player, is_done
from tests.presets import PRESETS, most_seats, with_switches
from tests.sockets import Client
from tests.staging import open_store

FLAGS = ("--bot-delay", "0.05", "--no-rate-limit")
# With no rebuilt stock, a round is short even if nobody goes out.
_RULES = {"match_points": None, "match_rounds": 30, "stock_rebuilds": 0}


async def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        await asyncio.sleep(0.02)
    return value


class Crowd:
    """At the first `sleepy` tables one person never moves, so the turn limit has to. A finished table is replaced."""

    def __init__(self, nodes, tables=None, *, presets=tuple(PRESETS), think=0.05, patience=20, sleepy=0):
        self.rooms = {}
        self._current = [[] for _ in range(tables or len(presets))]
        self._nodes, self._presets, self._sleepy = nodes, presets, sleepy
        self._manner = {"think": think, "patience": patience}

    async def __aenter__(self):
        self._tasks = [asyncio.create_task(self._keep_table(number)) for number in range(len(self._current))]
        await self._until(lambda: all(players and all(p.view for p in players) for players in self._current))
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def stop(self):
        # Again and again, since a timeout that ends at the same moment can swallow a cancellation.
        await eventually(lambda: not [task for task in self._tasks if task.cancel()])
        for task in self._tasks:
            if not task.cancelled():
                task.result()

    @property
    def players(self):
        return [player for players in self.rooms.values() for player in players]

    @property
    def playing(self):
        return [player for players in self._current for player in players]

    @property
    def confirmed(self):
        """How many moves of each kind were answered `ok`."""
        return Counter(move.action["type"] for player in self.players for move in player.moves if move.answer == "ok")

    async def plays_on(self, steps=12):
        """Waits until everyone has seen their table make so many more steps, which takes both people and bots."""
        await self._until(lambda: all(players and all(p.view for p in players) for players in self._current))
        goals = [
            (player, max(each.view["step"] for each in players) + (steps if number >= self._sleepy else 1))
            for number, players in enumerate(self._current)
            for player in players
        ]

        def stuck():
            return [p.view for p, goal in goals if p.view["step"] < goal and not is_done(p.view)]

        try:
            await self._until(lambda: not stuck())
        except AssertionError as error:
            raise AssertionError(f"stuck: {stuck()[:1]}") from error

    async def audit(self, url):
        """Ends the play, checks every room in that store, and counts what was checked."""
        await self.stop()
        async with open_store(url) as store:
            return self.check([await store.read(code, after=0) for code in self.rooms])

    def check(self, stored):
        counts = Counter(rooms=len(stored))
        for each in stored:
            assert not (found := findings(each.room, each.entries, self.rooms[each.room.code])), found
            counts["logged actions"] += sum(entry.action is not None for entry in each.entries)
            counts["turn limits"] += sum(getattr(e, "what", "") == "timed_out" for x in each.entries for e in x.events)
        for move in (move for player in self.players for move in player.moves):
            counts["confirmed moves"] += move.answer == "ok"
            counts["moves sent again"] += move.sent > 1
        assert counts["logged actions"] > counts["confirmed moves"] > 0
        return counts

    async def _until(self, condition):
        await eventually(lambda: [task.result() for task in self._tasks if task.done()] or condition())

    async def _keep_table(self, number):
        sleepy, preset = number < self._sleepy, self._presets[number % len(self._presets)]
        while True:
            try:
                async with asyncio.timeout(20):
                    room, tokens = await _deal(random.choice(self._nodes), number, preset, sleepy)
            except (*LOST, AssertionError):
                await asyncio.sleep(0.1)
                continue
            self.rooms[room] = self._current[number] = [
                Player(self._nodes, number + seat, room, token, idle=sleepy and seat == 1, **self._manner)
                for seat, token in enumerate(tokens)
            ]
            async with asyncio.TaskGroup() as group:
                for player in self.rooms[room]:
                    group.create_task(player.play())


async def _deal(node, number, preset, sleepy):
    people, rules = [], with_switches(preset, **_RULES)
    try:
        for _ in range(2):
            people.append(await Client.open(node))
        ada, ben = people
        await ada.ok("create", name="Ada", rules=rules, seats=most_seats(rules, 4), bots=("hard", "expert")[number % 2])
        await ben.ok("join", room=ada.room, name="Ben")
        await ada.ok("configure", turn_limit=15 if sleepy else 0)
        await ada.ok("start")
        return ada.room, [ada.token, ben.token]
    finally:
        for person in people:
            await person.close()
