"""A person at a table who plays on through any fault, and writes down all that they sent and were told."""

import asyncio
import random
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from websockets.exceptions import WebSocketException

from rummy_bots.levels import LEVELS
from rummy_client.reading import typed
from rummy_engine import Action
from rummy_engine.switches import read_rules
from tests.sockets import Client

LOST = (OSError, EOFError, WebSocketException)


def is_done(view):
    """A table stops short of its match's end, which would fold the log that is to be checked."""
    return view["status"] == "round_over" and view["round"] == read_rules(view["rules"]).match_rounds - 1


class CannotSave(ConnectionError):
    """The node answered `unavailable`. As after a lost connection, nobody knows whether the request took effect."""


@dataclass
class Move:
    """`answer` is "ok", an error's code, or None while the outcome is unknown."""

    id: str
    seat: int
    step: int
    action: dict
    answer: str | None = None
    sent: int = 0

    @property
    def is_aside(self):
        return msgspec.convert(self.action, Action).aside


class Player:
    """Starts at `nodes[first]`, and takes another node when that one fails or is silent for `patience` seconds."""

    def __init__(self, nodes, first, room, token, *, think, patience, idle=False):
        self.room, self.token = room, token
        self.node = nodes[first % len(nodes)]
        self.view = None
        self.moves = []
        self.events = []
        self.hands = {}  # by version
        self.pauses = []  # seconds from losing a node to the first view from the next
        self.close_codes = []
        self._nodes, self._think, self._patience, self._idle = nodes, think, patience, idle
        self._lost_at = None
        self._plan = {}  # by step

    async def play(self):
        while not (self.view and is_done(self.view)):
            client = None
            try:
                client = await Client.open(self.node, random.choice(("json", "msgpack")), open_timeout=self._patience)
                await self._sit(client)
            except LOST:
                self._lost_at = self._lost_at or time.monotonic()
                self.node = random.choice([node for node in self._nodes if node is not self.node] or self._nodes)
            finally:
                if client:
                    self._note(client)
                    self.close_codes.append(client.socket.close_code)
                    client.socket.transport.abort()
                    await client.close()
            await asyncio.sleep(0.05)

    async def _sit(self, client):
        reply = await self._ask(client, "resume", room=self.room, token=self.token)
        assert reply["type"] == "ok", reply
        await self._wait(client, bool)
        if self._lost_at:
            self.pauses.append(time.monotonic() - self._lost_at)
            self._lost_at = None
        if self.moves and self.moves[-1].answer is None:
            await self._send(client, self.moves[-1])
        while not is_done(view := await self._wait(client, self._is_wanted)):
            with suppress(TimeoutError):  # a closed socket is noticed while thinking, too
                await asyncio.wait_for(client.socket.wait_closed(), self._think)
            if view["legal"]:
                if client.view is view:
                    action = self._choose(view)
                    self.moves.append(Move(secrets.token_hex(6), view["you"], view["step"], action))
                    await self._send(client, self.moves[-1])
            else:
                await self._ask(client, "ready")

    def _choose(self, view):
        """As the game's easy bot would. Every aside that may be made is, so that it crosses the others' moves."""
        if view["turn"] != view["you"]:
            return view["legal"][0]
        if view["step"] not in self._plan or self.moves[-1].answer != "ok":
            plan = LEVELS["easy"].choose(typed(view), (), view["step"])
            self._plan = dict(enumerate(msgspec.json.decode(msgspec.json.encode(plan)), view["step"]))
        return self._plan[view["step"]]

    def _is_wanted(self, view):
        waits_for_me = view["status"] == "round_over" and not view["seats"][view["you"]]["ready"]
        return (view["legal"] and not self._idle) or waits_for_me or is_done(view)

    async def _send(self, client, move):
        move.sent += 1
        reply = await self._ask(client, "act", id=move.id, step=move.step, action=move.action)
        move.answer = reply.get("code", "ok")

    async def _ask(self, client, type, **fields):
        async with asyncio.timeout(self._patience):
            reply = await client.request(type, **fields)
        if reply.get("code") == "unavailable":
            raise CannotSave
        assert reply.get("code") != "internal", reply
        return reply

    async def _wait(self, client, condition):
        while True:
            try:
                async with asyncio.timeout(self._patience):
                    await client.wait_for(lambda: self._note(client) and condition(client.view))
                return client.view
            except TimeoutError:
                await self._ask(client, "ping")

    def _note(self, client):
        for message in client.messages:
            if message["type"] == "view":
                self.view = message
                self.events += message["events"]
                self.hands[message["version"]] = (message["you"], message["hand"])
        client.messages.clear()
        return client.view
