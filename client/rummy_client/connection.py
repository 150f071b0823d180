"""One open socket: requests and their replies, the newest view, and the round's events."""

import asyncio
import secrets
import time
from collections.abc import Callable

import msgspec
from websockets.asyncio.client import ClientConnection

from rummy_client.journal import Journal, Message
from rummy_engine import Refusal

# A server takes 30 requests a second, unless it is set up otherwise.
_GAP = 1 / 25
_TRY_AGAIN_AFTER = 1.0


def new_request(type: str, **fields: object) -> Message:
    return {"type": type, "id": secrets.token_hex(8), **fields}


def _passes(refusal: Refusal) -> bool:
    return refusal.code in ("unavailable", "rate_limited") and refusal.details != {"why": "turn_too_long"}


class Connection:
    def __init__(self, socket: ClientConnection) -> None:
        self.view: Message = {}
        self.journal = Journal()
        self._socket = socket
        self._next_request = 0.0

    async def ask(self, type: str, **fields: object) -> Message:
        return await self.send(new_request(type, **fields))

    async def send(self, request: Message) -> Message:
        """The `ok`, or a Refusal. While the server cannot save, or asks for patience, the same request goes again."""
        while True:
            await asyncio.sleep(self._next_request - time.monotonic())
            self._next_request = time.monotonic() + _GAP
            await self._socket.send(msgspec.json.encode(request), text=True)
            while (reply := await self._receive()).get("id") != request["id"]:
                pass
            if reply["type"] == "ok":
                return reply
            refusal = Refusal(reply["code"], reply["message"], reply.get("details"))
            if not (self.view and _passes(refusal)):
                raise refusal
            self._next_request = time.monotonic() + _TRY_AGAIN_AFTER

    async def until(self, condition: Callable[[Message], object]) -> Message:
        """The first view, from the present one on, that meets the condition."""
        while not (self.view and condition(self.view)):
            await self._receive()
        return self.view

    async def _receive(self) -> Message:
        message: Message = msgspec.json.decode(await self._socket.recv())
        if message["type"] == "view":
            self.view = message
            self.journal.follow(message)
        return message
