"""A table of Rommé on our server, over msgpack as the page speaks it."""

from itertools import count
from time import perf_counter

from msgspec import Struct, msgpack

from .player import choose
from .table import SEATS, Table
from .wire import connect


class Head(Struct):
    """The few fields read from every message; only the seat on turn reads its view further."""

    type: str
    status: str = ""
    step: int = 0
    round: int = 0
    turn: int | None = None


decode_head = msgpack.Decoder(Head).decode
request_ids = count()


class RummyTable(Table):
    """People take the first seats and `bots` the rest. Play goes on for ever, or rests after `last_round`."""

    def __init__(self, rules="romme", seats=SEATS, people=SEATS, bots="hard", rematches=True):
        super().__init__()
        self.settings = {"rules": rules, "seats": seats, "bots": bots}
        self.people = people
        self.views = [b""] * people
        self.last_round = None
        self.rematches = rematches
        self.bots_waits = []  # seconds from one step to the next, where a bot was on turn
        self.head, self.stepped_at = Head(""), 0

    async def open(self, port):
        for _ in range(self.people):
            self.sockets.append(await connect(port, "/ws", "rummy.v1.msgpack"))
        created = await self.ask(0, type="create", name="Player 0", **self.settings)
        self.code = created["room"]
        for seat in range(1, self.people):
            await self.ask(seat, type="join", name=f"Player {seat}", room=self.code)
        await self.ask(0, type="start")
        self.listen(-1)

    def send(self, seat, **request):
        self.sockets[seat].send(msgpack.encode({"id": str(next(request_ids)), **request}))

    async def ask(self, seat, **request):
        self.send(seat, **request)
        while (reply := msgpack.decode(await self.sockets[seat].receive()))["type"] not in ("ok", "error"):
            pass
        assert reply["type"] == "ok", reply
        return reply

    def send_action(self):
        seat = self.head.turn
        self.send(seat, type="act", step=self.head.step, action=choose(self.views[seat]))

    def read(self, seat, message):
        head = decode_head(message)
        assert head.type != "error", msgpack.decode(message)
        if head.type == "view" and head.status != "lobby" and head.step > self.steps[seat]:
            if self.people < SEATS and head.step > self.head.step:
                self.note_pace()
            self.head, self.views[seat], self.free = head, message, False
            self.saw(seat, head.step)

    def note_pace(self):
        before, self.stepped_at = self.stepped_at, perf_counter()
        if self.head.status == "playing" and self.head.turn >= self.people:
            self.bots_waits.append(self.stepped_at - before)

    @property
    def resting(self):
        return self.head.status != "playing" and self.head.round == self.last_round

    def settled(self):
        if self.head.status == "playing":
            if self.head.turn < self.people:
                super().settled()
        elif self.head.round != self.last_round:
            self.move_on()

    def move_on(self):
        if self.head.status == "match_over":
            if self.rematches:
                self.send(0, type="rematch")
        else:
            for seat in range(self.people):
                self.send(seat, type="ready")
