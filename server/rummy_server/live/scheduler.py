"""Does what is due in a room, by this node's own timer or because it is overdue, the bots' moves included."""

import secrets
from collections.abc import Sequence
from functools import partial

import structlog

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
