"""Tables of the minimal games in ../peers, in the wire formats of boardgame.io and Colyseus."""

import json

from msgspec import msgpack

from .table import SEATS, Table
from .wire import TEXT, connect, post


def move_at(step):
    """The seat, the move and its arguments: each in turn draws, then discards from a changing place."""
    return (step // 2 % SEATS, "discard", [step % 13]) if step % 2 else (step // 2 % SEATS, "draw", [])


class BoardgameTable(Table):
    """Seats come from the lobby's HTTP API, and moves go over socket.io, straight on a WebSocket."""

    async def open(self, port):
        self.match = (await post(port, "/games/draw/create", numPlayers=SEATS))["matchID"]
        self.credentials = []
        for seat in range(SEATS):
            joined = await post(port, f"/games/draw/{self.match}/join", playerID=str(seat), playerName=f"Player {seat}")
            self.credentials.append(joined["playerCredentials"])
            socket = await connect(port, "/socket.io/?EIO=4&transport=websocket")
            self.sockets.append(socket)
            await socket.receive()
            socket.send(b"40/draw,", TEXT)
            await socket.receive()
            self.emit(seat, "sync", self.match, str(seat), self.credentials[seat], SEATS)
            assert b'"sync"' in await socket.receive()
        self.listen(0)
        self.settled()

    def emit(self, seat, *event):
        self.sockets[seat].send(b"42/draw," + json.dumps(event).encode(), TEXT)

    def send_action(self):
        seat, move, arguments = move_at(self.steps[0])
        payload = {"type": move, "args": arguments, "playerID": str(seat), "credentials": self.credentials[seat]}
        self.emit(seat, "update", {"type": "MAKE_MOVE", "payload": payload}, self.steps[0], self.match, str(seat))

    def read(self, seat, message):
        if message.startswith(b'42/draw,["update"'):
            start = message.index(b'"_stateID":') + len(b'"_stateID":')
            self.saw(seat, int(message[start : message.index(b",", start)].rstrip(b"}")))
        elif message == b"2":
            self.sockets[seat].send(b"3", TEXT)


class ColyseusTable(Table):
    """Seats come from the matchmaker's HTTP API. `step` is the state's first field, so a move's patch opens with it."""

    JOIN_ROOM, ROOM_DATA, ROOM_STATE, STEP_PATCH = b"\x0a", b"\x0d", b"\x0e", b"\x0f\x80"

    async def open(self, port):
        path = "/matchmake/create/draw"
        for _ in range(SEATS):
            seat = await post(port, path)
            path = f"/matchmake/joinById/{seat['roomId']}"
            socket = await connect(port, "/{processId}/{roomId}?sessionId={sessionId}".format_map(seat))
            self.sockets.append(socket)
            assert (await socket.receive()).startswith(self.JOIN_ROOM)
            socket.send(self.JOIN_ROOM)
            assert (await socket.receive()).startswith(self.ROOM_STATE)
        self.listen(0)
        self.settled()

    def send_action(self):
        seat, move, arguments = move_at(self.steps[0])
        self.sockets[seat].send(self.ROOM_DATA + b"".join(map(msgpack.encode, [move, *arguments])))

    def read(self, seat, message):
        if message.startswith(self.STEP_PATCH):
            self.saw(seat, int.from_bytes(message[2:6], "little"))
