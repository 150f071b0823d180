"""One connection's requests: each is read, checked against the limits, carried out and answered, in order."""

import asyncio
import time
from functools import partial

import structlog

from rummy_engine.refusal import Refusal
from rummy_server import admission, metrics, questions, requests, typed
from rummy_server.codec import Codec, id_of, read_request
from rummy_server.errors import Error
from rummy_server.net.websocket import WebSocket
from rummy_server.node import Node
from rummy_server.presence import note_presence
from rummy_server.questions import Answer
from rummy_server.room import changes
from rummy_server.room.draft import Caller, Draft
from rummy_server.room.state import Room
from rummy_server.store.scripts import Unreachable
from rummy_server.table import Table

log = structlog.get_logger()

_COSTLY = (requests.Hint, requests.Review, requests.Record, requests.History, requests.Qr, requests.Rooms)


class Session:
    __slots__ = ("_address", "_node", "_table", "caller", "codec", "seated", "shown", "socket")

    def __init__(self, node: Node, socket: WebSocket, codec: Codec, address: str) -> None:
        self.caller = Caller(node.new_connection(), None)
        self.codec = codec
        self.seated = False
        self.shown = 0
        self._node = node
        self.socket = socket
        self._address = address
        self._table: Table | None = None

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
        if self._table:
            self._table.show()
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
        if self._table:
            self._table.show()

    def heartbeat(self) -> bytes | None:
        if self._table is None:
            return None
        return self.codec.encode(
            {"type": "heartbeat", "version": self._table.room.version, "stored": self._node.healthy}
        )

    def closed(self) -> None:
        node = self._node
        node.connections.discard(self.caller.connection)
        if self._table and not node.stopping:
            node.in_background(note_presence(node, self._table.code, {self.caller.connection}))
        self._step_out()

    def _admit(self, data: bytes) -> requests.Request:
        allowances = self._node.allowances
        try:
            allowances.messages.spend(self.caller.connection)
        except Refusal:
            request = read_request(self.codec, data)
            if self._table and changes.is_repeat(self._table.room, self.caller, request):
                return request
            raise
        return read_request(self.codec, data)

    async def _carry_out(self, request: requests.Request) -> Answer:
        node, table = self._node, self._table
        if table and isinstance(request, requests.Act):
            await table.change(partial(changes.apply, node.world, self.caller, request))
            return {}
        if isinstance(request, _COSTLY):
            node.allowances.hints.spend(self.caller.token if self.seated else self._address)
        if isinstance(request, requests.OpenQuestion):
            return await questions.anywhere(node, request)
        if isinstance(request, requests.Create | requests.Entrance):
            with admission.guessing(node, self._address, request):
                return await (self._create(request) if isinstance(request, requests.Create) else self._enter(request))
        if table is None:
            raise Refusal(Error.NOT_IN_ROOM, "Create a room or join one first.")
        if isinstance(request, requests.RoomQuestion):
            return await questions.in_room(node, table, self, request)
        if isinstance(request, requests.Say | requests.React | requests.AskSeat):
            node.allowances.chat.spend(self.caller.token if self.seated else self._address)
        draft = await self._change(table, request)
        if isinstance(request, requests.Leave):
            self._step_out()
            table.show()
        elif isinstance(request, requests.Hint):
            table.show()
            return await questions.hint(node, table, draft.room, request.lang)
        return draft.reply

    async def _create(self, request: requests.Create) -> Answer:
        self._require_outside()
        while True:
            draft = admission.new_room(self._node, self._address, self.caller, request)
            with self._node.table(draft.room.code) as table:
                if table.stored is None and await table.found(draft):
                    self.caller = Caller(self.caller.connection, draft.token)
                    self._step_in(table)
                    return draft.reply

    async def _enter(self, request: requests.Entrance) -> Answer:
        code = typed.room_code(request.room)
        if self.seated or not self._table or self._table.code != code:
            self._require_outside()
        with self._node.table(code) as table:
            draft = await self._change(table, request)
            self._step_in(table)
        return draft.reply

    async def _change(self, table: Table, request: requests.RoomChange) -> Draft:
        def change(room: Room, at: int) -> Draft | None:
            if self.socket.gone and isinstance(request, requests.Entrance):
                # While Redis was slow the player may have come in elsewhere, and must not be thrown out there.
                raise Refusal(Error.UNAVAILABLE, "The connection ended first.")
            return changes.apply(self._node.world, self.caller, request, room, at)

        draft = await table.change(change)
        assert draft, "only a repeated move changes nothing"
        if draft.token:
            self.caller = Caller(self.caller.connection, draft.token)
        return draft

    def _require_outside(self) -> None:
        if self._table:
            raise Refusal(Error.ALREADY_IN_ROOM, "This connection is in a room already. Leave it first.")

    def _step_in(self, table: Table) -> None:
        if self._table is None:
            self._table = self._node.hold(table.code)
            table.audience.guests.append(self)

    def _step_out(self) -> None:
        if table := self._table:
            self._table, self.seated, self.shown = None, False, 0
            self.caller = Caller(self.caller.connection, None)
            table.audience.guests.remove(self)
            self._node.let_go(table)

    def _error(self, data: bytes, refusal: Refusal) -> dict[str, object]:
        metrics.REFUSALS.labels(refusal.code).inc()
        error = {"code": refusal.code, "message": refusal.message, "details": refusal.details}
        return {"type": "error", "id": id_of(self.codec, data), **error}
