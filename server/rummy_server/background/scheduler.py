"""Does what is due in a room, by this node's own timer or because it is overdue, the bots' moves included."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import structlog

from rummy_bots.levels import REMEMBERS
from rummy_engine import Action
from rummy_engine.view import View, view
from rummy_server import metrics
from rummy_server.background.presence import Presence
from rummy_server.clock import now
from rummy_server.live.live_room import LiveRoom
from rummy_server.node import Node
from rummy_server.protocol.requests import Level
from rummy_server.room import changes, daily, deadlines, play
from rummy_server.room.state import Room
from rummy_server.workers import jobs

log = structlog.get_logger()

_BUSY_MS = 50
_Choice = TypeVar("_Choice")
_Job = Callable[[Level, View, jobs.Log, int], tuple[_Choice, float]]


class Scheduler:
    def __init__(self, node: Node, presence: Presence) -> None:
        self._presence = presence
        self._node = node
        self._busy: set[str] = set()

    async def run(self) -> None:
        timers = self._node.timers
        while True:
            code = await timers.due.get()
            if code in self._busy:
                timers.set(code, now() + _BUSY_MS)
            else:
                self._begin(code, refresh=False)

    def pick_up(self, code: str) -> None:
        if code not in self._busy:
            self._begin(code, refresh=True)

    def restart_clocks(self) -> None:
        """In every room whose timer this node keeps."""
        for code in self._node.timers.codes:
            self._node.in_background(self._restart_clocks(code))

    async def _restart_clocks(self, code: str) -> None:
        self._node.timers.set(code, None)  # it was set by the old time
        with self._node.live_room(code) as live:
            await live.change(partial(changes.restart_clocks, self._node.world))

    def _begin(self, code: str, *, refresh: bool) -> None:
        if not self._node.stopping:
            self._busy.add(code)
            self._node.in_background(self._do_what_is_due(code, refresh=refresh))

    async def _do_what_is_due(self, code: str, *, refresh: bool) -> None:
        world = self._node.world
        with self._node.live_room(code) as live:
            try:
                if refresh or live.stored is None:
                    await live.refresh()
                # A room whose people were all on a dead node must pause, not play on without them.
                await self._presence.correct(live)
                if await live.change(partial(changes.tick, world)):
                    return
                room = live.room
                if deadlines.aside_is_due(room, now()):
                    aside = await self._think_off_turn(live, room)
                    await live.change(partial(changes.bots_answer, world, room.turn_step, aside))
                elif room.bot_on_turn and deadlines.bot_is_due(room, now()):
                    plan = await self._ask(live, room, jobs.choose, room.bot_on_turn, play.view_on_turn(room))
                    await live.change(partial(changes.bot_plays, world, room.step, plan or ()))
            finally:
                self._busy.discard(code)

    async def _think_off_turn(self, live: LiveRoom, room: Room) -> tuple[int, Action] | None:
        """The first seat, in turn order, whose bot wants to make an aside, with that aside."""
        for number in play.bots_off_turn(room):
            seat = room.seats[number]
            assert seat and seat.bot
            if action := await self._ask(live, room, jobs.off_turn, seat.bot, view(play.match_of(room), number)):
                return number, action
        return None

    async def _ask(self, live: LiveRoom, room: Room, job: _Job[_Choice], level: Level, seen: View) -> _Choice | None:
        """None if the bot is late or broken."""
        round_log = await live.log(room, after=room.marks.round_version) if level in REMEMBERS else ()
        try:
            choice, seconds = await self._node.bot_workers.run(job, level, seen, round_log, _seed(room, seen))
        except Exception as error:  # noqa: BLE001 - whatever is wrong with a bot, the table plays on
            log.warning("bot_failed", level=level, cause=type(error.__cause__ or error).__name__)
            return None
        metrics.THINKING.labels(level).observe(seconds)
        return choice


def _seed(room: Room, seen: View) -> int:
    if room.daily and room.inputs:
        return daily.bots_seed(room.inputs.secret, seen)
    return secrets.randbits(64)
