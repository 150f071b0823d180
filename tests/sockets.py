"""A plain client of the protocol for tests. It knows only what docs/protocol.md says."""

import asyncio
import json
from contextlib import suppress
from itertools import count

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE = 30
_ids = count()


def _is_up(view):
    return view["status"] != "playing" or view["turn"] == view["you"]


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.binary = socket.subprotocol == "rummy.v1.msgpack"
        self.messages = []
        self.view = None
        self.room = self.token = None
        self._replies = {}
        self._news = asyncio.Condition()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, server, encoding="json", **options):
        subprotocols = [f"rummy.v1.{encoding}"] if encoding else None
        return cls(await connect(server.socket_url, subprotocols=subprotocols, max_size=None, proxy=None, **options))

    async def _read(self):
        with suppress(ConnectionClosed):
            async for data in self.socket:
                assert isinstance(data, bytes) == self.binary
                message = msgpack.unpackb(data) if self.binary else json.loads(data)
                self.messages.append(message)
                if message["type"] == "view":
                    assert (
                        not self.view
                        or self.view["room"] != message["room"]
                        or message["version"] > self.view["version"]
                    )
                    self.view = message
                elif message["type"] in ("ok", "error"):
                    self._replies[message["id"]] = message
                async with self._news:
                    self._news.notify_all()
        async with self._news:
            self._news.notify_all()

    async def wait_for(self, condition):
        """The first true `condition()`, checked after each message. A ConnectionError if the socket closes first."""
        async with asyncio.timeout(PATIENCE), self._news:
            while not (value := condition()):
                if self._reader.done():
                    self._reader.result()
                    raise ConnectionError(f"closed with {self.socket.close_code}")
                await self._news.wait()
        return value

    async def sees(self, condition=bool):
        return await self.wait_for(lambda: self.view and condition(self.view) and self.view)

    async def reply_to(self, id):
        return await self.wait_for(lambda: self._replies.pop(id, None))

    async def request(self, type, **fields):
        message = {"type": type, "id": str(next(_ids))} | fields
        await self.socket.send(msgpack.packb(message) if self.binary else json.dumps(message))
        return await self.reply_to(message["id"])

    async def ok(self, type, **fields):
        """The reply, once the view that follows it is here too."""
        reply = await self.request(type, **fields)
        assert reply["type"] == "ok", reply
        self.room, self.token = reply.get("room", self.room), reply.get("token", self.token)
        await self.request("ping")
        return reply

    async def refused(self, type, **fields):
        """The error's code."""
        reply = await self.request(type, **fields)
        assert reply["type"] == "error" and reply["message"], reply
        return reply["code"]

    async def act(self, type, **action):
        return await self.ok("act", step=self.view["step"], action={"type": type, **action})

    async def closed(self):
        """The close code, once the server has closed the socket."""
        async with asyncio.timeout(PATIENCE):
            await self.socket.wait_closed()
        return self.socket.close_code

    async def close(self):
        await self.socket.close()
        await self._reader

    @property
    def events(self):
        return [event for message in self.messages if message["type"] == "view" for event in message["events"]]

    async def choose(self):
        """A plain move on one's turn: draws, lays what `preview` and `legal` offer, and throws the loosest card."""
        view = self.view
        legal = {kind: [a for a in view["legal"] if a["type"] == kind] for kind in ("draw", "lay_off", "discard")}
        if view["phase"] != "play" and not view["stock"]:
            return view["legal"][-1]
        if knocks := [action for action in view["legal"] if action["type"] == "knock"]:
            return knocks[0]
        if legal["draw"]:
            return legal["draw"][0]
        split = await self.request("preview", cards=view["hand"])
        if split.get("can_lay"):
            return {"type": "meld", "melds": split["melds"]}
        loose = [action for action in legal["discard"] if action["card"] in split.get("unused", ())]
        return (legal["lay_off"] or loose or legal["discard"] or view["legal"])[0]

    async def play_round(self):
        while (view := await self.sees(_is_up))["legal"]:
            await self.ok("act", step=view["step"], action=await self.choose())
        return view

    async def play_match(self):
        while (view := await self.play_round())["status"] != "match_over":
            await self.ok("ready")
            await self.sees(lambda v, over=view: v["round"] > over["round"])
        return view
