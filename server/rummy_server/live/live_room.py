"""One room on this node: its cached state, and its changes in order."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from rummy_engine.core.refusal import Refusal
from rummy_server import metrics
from rummy_server.clock import now
from rummy_server.live.broadcast import Broadcaster
from rummy_server.live.timers import Timers
from rummy_server.protocol.errors import SEAT_GONE, SERVER_STOPPING, Error
from rummy_server.room import deadlines
from rummy_server.room.changes import Change
from rummy_server.room.draft import Draft, Notification
from rummy_server.room.log import events_in
from rummy_server.room.state import Room
from rummy_server.standings import writing
from rummy_server.store.backend import Unreachable
from rummy_server.store.rooms import Commit, Store, Stored

RETRY_TIMEOUT = 3.0
"""How long one call to the store is tried again, in seconds, before the request is answered `unavailable`."""

_Answer = TypeVar("_Answer")
OnStored = Callable[[Draft | None], None]


class LiveRoom:
    def __init__(
        self, code: str, store: Store, timers: Timers, notifications: asyncio.Queue[tuple[Room, Notification]]
    ) -> None:
        self.code = code
        self.stored: Stored | None = None
        self.checked = 0  # when the store last agreed with `stored`
        self.broadcaster = Broadcaster()
        self.users = 0
        self.look_ups = asyncio.Lock()
        self._store = store
        self._timers = timers
        self._notifications = notifications
        self._lock = asyncio.Lock()

    @property
    def room(self) -> Room:
        assert self.stored, "a room is read only after a change or a refresh"
        return self.stored.room

    async def change(self, change: Change, stored: OnStored | None = None) -> Draft | None:
        """Makes the change on the newest room, stores it, calls `stored`, and sends the views."""
        try:
            async with self._lock:
                draft = await self._change(change)
        except (Refusal, Unreachable):
            # The room may have been reloaded. Its views follow the caller's answer.
            asyncio.get_running_loop().call_soon(self.show)
            raise
        if stored:
            stored(draft)
        if draft and draft.deleted:
            self._lose(SEAT_GONE)
        self.show()
        return draft

    async def create(self, draft: Draft, stored: OnStored) -> bool:
        """Stores a new room; False if its code is taken."""
        async with self._lock:
            if not await self._commit(draft):
                return False
        stored(draft)
        self.show()
        return True

    async def refresh(self) -> None:
        async with self._lock:
            await self._reload()
        self.show()

    async def log(self, room: Room, after: int) -> Sequence[bytes]:
        """The log's entries after that version, up to `room`'s own."""
        stored = await self._read(after)
        return stored.log[: max(0, len(stored.log) - (stored.room.version - room.version))]

    def show(self) -> None:
        if self.stored:
            self.broadcaster.show(self.stored.room)

    async def _change(self, change: Change) -> Draft | None:
        confirmed = self.stored is None and await self._reload()
        while True:
            try:
                draft = change(self.room, now())
            except Refusal:
                # The cache may be behind, and only the newest room may say no.
                if confirmed or not await self._reload():
                    raise
            else:
                if draft is None or await self._commit(draft):
                    return draft
                metrics.CONFLICTS.inc()
            confirmed = True

    async def _commit(self, draft: Draft) -> bool:
        """Whether the draft is now stored. If not, the cache holds what came first."""
        folded = b""
        if draft.ended:
            folded = await writing.archive_match(self._store, draft, await self.log(self.room, after=0))
        if draft.merged or draft.struck:
            await writing.correct(self._store, draft)
        commit = self._store.prepare(
            self.stored, draft.room, draft.entry, draft.now, draft.archive, draft.deleted, folded, draft.log_restarted
        )
        try:
            accepted = await self._store.commit(commit)
        except Unreachable:
            # It may have landed. Sending it again is safe, since it can be on top of its base only once.
            self.checked = 0
            accepted = await _with_retries(lambda: self._store.commit(commit))
        if accepted:
            self.stored, self.checked = commit.result, draft.now
            self.broadcaster.add_news(draft.events)
        elif not await self._has_landed(commit):
            return False
        if draft.move:
            metrics.ACTIONS.inc()
        for notification in draft.notifications:
            self._notifications.put_nowait((draft.room, notification))
        self._timers.set(self.code, commit.deadline if accepted else deadlines.next_deadline(self.room))
        return True

    async def _has_landed(self, commit: Commit) -> bool:
        """Catches up after a rejected commit, which an earlier try of the same one may have stood in the way of."""
        stored = await self._read(after=commit.result.room.version - 1)
        self._adopt(stored)
        return stored.first_commit == commit.result.commit

    async def _read(self, after: int | None, known: Stored | None = None) -> Stored:
        try:
            return await _with_retries(lambda: self._store.read(self.code, after=after, known=known))
        except Refusal as refusal:
            # The room is gone, or only a newer server can open it.
            self._lose(SEAT_GONE if refusal.code == Error.NO_SUCH_ROOM else SERVER_STOPPING)
            raise

    def _lose(self, code: int) -> None:
        self.stored = None
        self.broadcaster.dismiss(code)

    async def _reload(self) -> bool:
        """Whether there was anything new."""
        known = self.stored
        stored = await self._read(known.room.version if known else None, known)
        if stored is known:
            self.checked = now()
            return False
        self._adopt(stored)
        return True

    def _adopt(self, stored: Stored) -> None:
        known = self.stored
        if known and stored.room.version <= known.room.version:
            # The store has gone back, by a failover or a restore. On one connection versions only rise, so start anew.
            self.broadcaster.dismiss(SERVER_STOPPING)
        self.stored, self.checked = Stored(stored.commit, stored.room), now()
        # A folded entry also has events from before the known version.
        told = known.room.last_event if known else 0
        with self._store.naming_damage(self.code):
            self.broadcaster.add_news([event for event in events_in(stored.entries) if event.n > told])


async def _with_retries(call: Callable[[], Awaitable[_Answer]]) -> _Answer:
    give_up = time.monotonic() + RETRY_TIMEOUT
    while True:
        try:
            return await call()
        except Unreachable:
            if time.monotonic() > give_up:
                raise
            await asyncio.sleep(0.1)
