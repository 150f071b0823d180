"""One connection's requests: each is read, checked against the limits, carried out and answered, in order."""

import asyncio
import time
from collections.abc import Hashable
from functools import partial

import structlog

from rummy_engine.core.refusal import Refusal
from rummy_server import metrics
from rummy_server.background.presence import note_presence
from rummy_server.live.broadcast import Subscriber
from rummy_server.live.live_room import LiveRoom
from rummy_server.net.websocket import WebSocket
from rummy_server.node import Node
from rummy_server.protocol import requests, text
from rummy_server.protocol.codec import Codec, id_of, read_request
from rummy_server.protocol.errors import Error
from rummy_server.push import notifier
from rummy_server.room import changes
from rummy_server.room.draft import Caller, Draft
from rummy_server.room.state import Room
from rummy_server.session import admission, queries
from rummy_server.session.queries import Answer
from rummy_server.store.backend import Unreachable

log = structlog.get_logger()

_COSTLY = (
    requests.Hint,
    requests.Review,
    requests.Record,
    requests.History,
    requests.Qr,
    requests.Rooms,
    requests.PushKey,
    requests.Subscribe,
    requests.Resubscribe,
    requests.Strike,
    requests.Expert,
)
_TALK = (requests.Say, requests.React, requests.AskSeat, requests.Nudge)
# A member's own secret always works, and these are the way to give space back.
_FREEING = (requests.Resume, requests.Claim, requests.Leave, requests.EndMatch, requests.DeleteRoom)


class Session:
    __slots__ = ("_address", "_codec", "_connection", "_live", "_node", "_socket", "_subscriber")

    def __init__(self, node: Node, socket: WebSocket, codec: Codec, address: str) -> None:
        self._node = node
        self._socket = socket
        self._codec = codec
        self._address = address
        self._connection = node.new_connection()
        self._live: LiveRoom | None = None
        self._subscriber: Subscriber | None = None

    async def answer(self, data: bytes) -> None:
        began = time.perf_counter()
        request = None
        try:
            request = self._admit(data)
            await self._carry_out(request)
        except Refusal as refusal:
            self._refuse(data, refusal)
        except Unreachable:
            self._refuse(data, Refusal(Error.UNAVAILABLE, "The server cannot save right now. Please try again."))
        except Exception:
            log.exception("request_failed", request=type(request).__name__)
            self._refuse(data, Refusal(Error.INTERNAL, "Something went wrong on the server."))
        if isinstance(request, requests.Act):
            metrics.LATENCY.observe(time.perf_counter() - began)
        elif request is None:
            # Whoever floods is answered at a pace that costs the others nothing.
            await asyncio.sleep(0.001)

    def caught_up(self) -> None:
        if self._live:
            self._live.show()

    def heartbeat(self) -> bytes | None:
        if self._live is None:
            return None
        beat = {"type": "heartbeat", "version": self._live.room.version, "stored": self._node.health.is_good}
        return self._codec.encode(beat)

    def closed(self) -> None:
        node = self._node
        node.end_connection(self._connection)
        if self._live and not node.stopping:
            node.in_background(note_presence(node, self._live.code, {self._connection}))
        self._step_out()

    @property
    def _caller(self) -> Caller:
        return self._subscriber.caller if self._subscriber else Caller(self._connection)

    @property
    def _is_member(self) -> bool:
        return self._subscriber is not None and self._subscriber.member

    @property
    def _rate_key(self) -> Hashable:
        """A member's requests are counted by themselves, and anyone else's with their address."""
        return (self._live.code, self._caller.person) if self._live and self._is_member else self._address

    def _admit(self, data: bytes) -> requests.Request:
        try:
            self._node.rate_limits.messages.spend(self._connection)
        except Refusal:
            request = read_request(self._codec, data)
            if self._live and changes.is_repeat(self._live.room, self._caller, request):
                return request
            raise
        return read_request(self._codec, data)

    async def _carry_out(self, request: requests.Request) -> None:
        node, live = self._node, self._live
        if live and isinstance(request, requests.Act):
            await live.change(self._as_change(request), partial(self._stored, live, request))
            return
        if isinstance(request, _COSTLY):
            node.rate_limits.hints.spend(self._rate_key)
        if isinstance(request, requests.OpenQuestion):
            self._reply(request, await queries.anywhere(node, request))
        elif isinstance(request, requests.Verify):
            self._reply(request, await queries.verify(node, self._connection, self._address, request))
        elif isinstance(request, requests.Resubscribe):
            await notifier.resubscribe(node, request)
            self._reply(request, {})
        elif isinstance(request, requests.Create | requests.Entrance):
            with admission.guessing(node, self._address, request):
                await (self._create(request) if isinstance(request, requests.Create) else self._enter(request))
        elif live is None:
            raise Refusal(Error.NOT_IN_ROOM, "Create a room or join one first.")
        elif isinstance(request, requests.RoomQuestion):
            self._reply(request, await queries.in_room(node, live, self._caller, self._codec, request))
        elif isinstance(request, requests.Hint):
            # The table is told first.
            draft = await live.change(self._as_change(request))
            assert draft
            self._reply(request, await queries.hint(node, live, draft.room, self._caller, request.lang))
        else:
            change = self._as_change(request)
            if isinstance(request, requests.Subscribe):
                await notifier.require_usable(node, request)
            if isinstance(request, _TALK):
                node.rate_limits.chat.spend(self._rate_key)
            await live.change(change, partial(self._stored, live, request))

    async def _create(self, request: requests.Create) -> None:
        self._require_outside()
        while True:
            async with admission.new_room(self._node, self._address, self._caller, request) as draft:
                with self._node.live_room(draft.room.code) as live:
                    if live.stored is None and await live.create(draft, partial(self._stored, live, request)):
                        return

    async def _enter(self, request: requests.Entrance) -> None:
        code = text.room_code(request.room)
        # A watcher may go on to take a place in the same room.
        if self._is_member or not self._live or self._live.code != code:
            self._require_outside()

        enter = self._as_change(request)

        def change(room: Room, at: int) -> Draft | None:
            if self._socket.gone:
                # While the store was slow the player may have come in elsewhere, and must not be thrown out there.
                raise Refusal(Error.UNAVAILABLE, "The connection ended first.")
            return enter(room, at)

        with self._node.live_room(code) as live:
            await live.change(change, partial(self._stored, live, request))

    def _as_change(self, request: requests.RoomChange) -> changes.Change:
        """By whoever the caller is now, although they may be dismissed while it waits for its turn."""
        return partial(self._apply, self._caller, request)

    def _apply(self, caller: Caller, request: requests.RoomChange, room: Room, at: int) -> Draft | None:
        if type(request) not in _FREEING:
            self._node.capacity.require_space(room.code)
        return changes.apply(self._node.world, caller, request, room, at)

    def _stored(self, live: LiveRoom, request: requests.Request, draft: Draft | None) -> None:
        """Runs between a change's commit and its views. A move that was sent again has no draft."""
        self._reply(request, draft.reply if draft else {})
        if draft and draft.caller:
            self._step_in(live, draft.caller)
        elif type(request) is requests.Leave:
            self._step_out()

    def _require_outside(self) -> None:
        if self._live:
            raise Refusal(Error.ALREADY_IN_ROOM, "This connection is in a room already. Leave it first.")

    def _step_in(self, live: LiveRoom, caller: Caller) -> None:
        if self._subscriber:
            live.broadcaster.identify(self._subscriber, caller)
        else:
            self._live = self._node.hold(live.code)
            self._subscriber = Subscriber(self._socket, self._codec, self._dismiss, caller)
            live.broadcaster.subscribe(self._subscriber)

    def _step_out(self) -> None:
        if self._live and self._subscriber:
            self._live.broadcaster.unsubscribe(self._subscriber)
            self._node.let_go(self._live)
            self._live = self._subscriber = None

    def _dismiss(self, code: int) -> None:
        self._step_out()
        self._socket.close(code)

    def _reply(self, request: requests.Request, answer: Answer) -> None:
        self._socket.send(self._codec.encode({"type": "ok", "id": request.id, **answer}))

    def _refuse(self, data: bytes, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        error = {"code": refusal.code, "message": refusal.message, "details": refusal.details}
        self._socket.send(self._codec.encode({"type": "error", "id": id_of(self._codec, data), **error}))
