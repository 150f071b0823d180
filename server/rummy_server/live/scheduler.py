"""Deadlines: this node's own timers, overdue rooms that it picks up, and the bots' moves that follow from both."""

import asyncio
import secrets
from collections.abc import Sequence
from functools import partial

import structlog
from msgspec import Struct

from rummy_bots.levels import REMEMBERS
from rummy_engine.actions import Action
from rummy_engine.view import view
from rummy_server import metrics
from rummy_server.clock import now
from rummy_server.live.live_room import LiveRoom
from rummy_server.live.presence import Presence
from rummy_server.node import Node
from rummy_server.protocol.requests import Level
from rummy_server.room import changes, deadlines
from rummy_server.room.play import match_of
from rummy_server.room.state import Room
from rummy_server.workers import jobs

log = structlog.get_logger()

_BUSY_MS = 50


class _Timer(Struct):
    """Most moves put the deadline further off. The timer then rings early, which is cheaper than a new one."""

    deadline: int
    rings_at: int
    handle: asyncio.TimerHandle


class Scheduler:
    def __init__(self, node: Node, presence: Presence) -> None:
        self._presence = presence
        self._node = node
        self._timers: dict[str, _Timer] = {}
        self._busy: set[str] = set()

    def set_timer(self, room: Room) -> None:
        """The node that committed last keeps the room's timer. If it dies, another finds the deadline overdue."""
        deadline, timer = deadlines.next_deadline(room), self._timers.get(room.code)
        if timer and deadline and timer.rings_at <= deadline:
            timer.deadline = deadline
            return
        if timer:
            self._timers.pop(room.code).handle.cancel()
        if deadline:
            self._ring_at(deadline, room.code)

    def pick_up(self, code: str) -> None:
        if code not in self._busy:
            self._begin(code, refresh=True)

    def _ring_at(self, deadline: int, code: str) -> None:
        handle = asyncio.get_running_loop().call_later((deadline - now()) / 1000, self._ring, code)
        self._timers[code] = _Timer(deadline, deadline, handle)

    def _ring(self, code: str) -> None:
        deadline = self._timers.pop(code).deadline
        if now() < deadline:
            self._ring_at(deadline, code)
        elif code in self._busy:
            self._ring_at(now() + _BUSY_MS, code)
        else:
            self._begin(code, refresh=False)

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
                if not await live.change(partial(changes.tick, world)):
                    room = live.room
                    if room.bot_on_turn and deadlines.bot_is_due(room, now()):
                        plan = await self._think(live, room, room.bot_on_turn)
                        await live.change(partial(changes.bot_plays, world, room.step, plan))
            finally:
                self._busy.discard(code)
                live.show()

    async def _think(self, live: LiveRoom, room: Room, level: Level) -> Sequence[Action]:
        """The bot's plan; empty if it is late or broken."""
        match = match_of(room)
        round_log = await live.log(room, after=room.marks.round_version) if level in REMEMBERS else ()
        try:
            seen = view(match, match.round.turn)
            plan, seconds = await self._node.bots.run(jobs.choose, level, seen, round_log, secrets.randbits(64))
        except Exception as error:  # noqa: BLE001 - whatever is wrong with a bot, the table plays on
            log.warning("bot_failed", level=level, cause=type(error).__name__)
            return ()
        metrics.THINKING.labels(level).observe(seconds)
        return plan
