"""One connection's requests: each is read, checked against the limits, carried out and answered, in order."""

import asyncio
import time
from functools import partial

import structlog

from rummy_engine.refusal import Refusal
from rummy_server import metrics
from rummy_server.live.live_room import LiveRoom
from rummy_server.live.presence import note_presence
from rummy_server.net.websocket import WebSocket
from rummy_server.node import Node
from rummy_server.protocol import requests, text
from rummy_server.protocol.codec import Codec, id_of, read_request
from rummy_server.protocol.errors import Error
from rummy_server.room import changes
from rummy_server.room.draft import Caller, Draft
from rummy_server.room.state import Room
from rummy_server.session import admission, queries
from rummy_server.session.queries import Answer
from rummy_server.store.backend import Unreachable

log = structlog.get_logger()

_COSTLY = (requests.Hint, requests.Review, requests.Record, requests.History, requests.Qr, requests.Rooms)


class Session:
    __slots__ = ("_address", "_live", "_node", "caller", "codec", "seated", "shown", "socket")

    def __init__(self, node: Node, socket: WebSocket, codec: Codec, address: str) -> None:
        self.caller = Caller(node.new_connection(), None)
        self.codec = codec
        self.seated = False
        self.shown = 0
        self._node = node
        self.socket = socket
        self._address = address
        self._live: LiveRoom | None = None

    async def answer(self, data: bytes) -> None:
        """The reply and the view that follows it leave in one write."""
        began = time.perf_counter()
        request = None
        try:
            request = self._admit(data)
            reply = {"type": "ok", "id": request.id, **await self._carry_out(request)}
        except Refusal as refusal:
            reply = self._error(data, refusal)
        except Unreachable:
            reply = self._error(data, Refusal(Error.UNAVAILABLE, "The server cannot save right now. Please try again."))
        except Exception:
            log.exception("request_failed", request=type(request).__name__)
            reply = self._error(data, Refusal(Error.INTERNAL, "Something went wrong on the server."))
        self.socket.hold(self.codec.encode(reply))
        if self._live:
            self._live.show()
        self.socket.flush()
        if isinstance(request, requests.Act):
            metrics.LATENCY.observe(time.perf_counter() - began)
        elif request is None:
            # Whoever floods is answered at a pace that costs the others nothing.
            await asyncio.sleep(0.001)

    def dismiss(self, code: int) -> None:
        self._step_out()
        self.socket.close(code)

    def caught_up(self) -> None:
        if self._live:
            self._live.show()

    def heartbeat(self) -> bytes | None:
        if self._live is None:
            return None
        return self.codec.encode(
            {"type": "heartbeat", "version": self._live.room.version, "stored": self._node.healthy}
        )

    def closed(self) -> None:
        node = self._node
        node.connections.discard(self.caller.connection)
        if self._live and not node.stopping:
            node.in_background(note_presence(node, self._live.code, {self.caller.connection}))
        self._step_out()

    def _admit(self, data: bytes) -> requests.Request:
        rate_limits = self._node.rate_limits
        try:
            rate_limits.messages.spend(self.caller.connection)
        except Refusal:
            request = read_request(self.codec, data)
            if self._live and changes.is_repeat(self._live.room, self.caller, request):
                return request
            raise
        return read_request(self.codec, data)

    async def _carry_out(self, request: requests.Request) -> Answer:
        node, live = self._node, self._live
        if live and isinstance(request, requests.Act):
            await live.change(partial(changes.apply, node.world, self.caller, request))
            return {}
        if isinstance(request, _COSTLY):
            node.rate_limits.hints.spend(self.caller.token if self.seated else self._address)
        if isinstance(request, requests.OpenQuestion):
            return await queries.anywhere(node, request)
        if isinstance(request, requests.Create | requests.Entrance):
            with admission.guessing(node, self._address, request):
                return await (self._create(request) if isinstance(request, requests.Create) else self._enter(request))
        if live is None:
            raise Refusal(Error.NOT_IN_ROOM, "Create a room or join one first.")
        if isinstance(request, requests.RoomQuestion):
            return await queries.in_room(node, live, self, request)
        if isinstance(request, requests.Say | requests.React | requests.AskSeat):
            node.rate_limits.chat.spend(self.caller.token if self.seated else self._address)
        draft = await self._change(live, request)
        if isinstance(request, requests.Leave):
            self._step_out()
            live.show()
        elif isinstance(request, requests.Hint):
            live.show()
            return await queries.hint(node, live, draft.room, request.lang)
        return draft.reply

    async def _create(self, request: requests.Create) -> Answer:
        self._require_outside()
        while True:
            draft = admission.new_room(self._node, self._address, self.caller, request)
            with self._node.live_room(draft.room.code) as live:
                if live.stored is None and await live.create(draft):
                    self.caller = Caller(self.caller.connection, draft.token)
                    self._step_in(live)
                    return draft.reply

    async def _enter(self, request: requests.Entrance) -> Answer:
        code = text.room_code(request.room)
        if self.seated or not self._live or self._live.code != code:
            self._require_outside()
        with self._node.live_room(code) as live:
            draft = await self._change(live, request)
            self._step_in(live)
        return draft.reply

    async def _change(self, live: LiveRoom, request: requests.RoomChange) -> Draft:
        def change(room: Room, at: int) -> Draft | None:
            if self.socket.gone and isinstance(request, requests.Entrance):
                # While Redis was slow the player may have come in elsewhere, and must not be thrown out there.
                raise Refusal(Error.UNAVAILABLE, "The connection ended first.")
            return changes.apply(self._node.world, self.caller, request, room, at)

        draft = await live.change(change)
        assert draft, "only a repeated move changes nothing"
        if draft.token:
            self.caller = Caller(self.caller.connection, draft.token)
        return draft

    def _require_outside(self) -> None:
        if self._live:
            raise Refusal(Error.ALREADY_IN_ROOM, "This connection is in a room already. Leave it first.")

    def _step_in(self, live: LiveRoom) -> None:
        if self._live is None:
            self._live = self._node.hold(live.code)
            live.broadcaster.subscribers.append(self)

    def _step_out(self) -> None:
        if live := self._live:
            self._live, self.seated, self.shown = None, False, 0
            self.caller = Caller(self.caller.connection, None)
            live.broadcaster.subscribers.remove(self)
            self._node.let_go(live)

    def _error(self, data: bytes, refusal: Refusal) -> dict[str, object]:
        metrics.REFUSALS.labels(refusal.code).inc()
        error = {"code": refusal.code, "message": refusal.message, "details": refusal.details}
        return {"type": "error", "id": id_of(self.codec, data), **error}
