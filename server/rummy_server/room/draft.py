"""One change to a room while it is being made."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.actions import Action
from rummy_engine.record import Inputs
from rummy_engine.refusal import Refusal
from rummy_engine.round import put
from rummy_server.protocol.errors import Error
from rummy_server.room.log import Entry, Notice, RoomEvent, What
from rummy_server.room.state import Room, Seat, Status, hashed

_NOT_NOW: dict[Status, str] = {
    "lobby": "The game has not started yet.",
    "playing": "Not while a round is being played.",
    "round_over": "Not between two rounds.",
    "match_over": "The match is over.",
}


class World(Struct, frozen=True):
    """All that a room takes from outside itself, besides the time."""

    random: Callable[[int], bytes]
    bot_delay: float
    most_watchers: int
    most_bytes: int


class Caller(Struct, frozen=True):
    connection: str
    token: bytes | None  # hashed


class Draft:
    """The room so far, what there is to tell, and the reply. The room that it began with is never touched."""

    __slots__ = ("action", "events", "inputs", "now", "reply", "room", "token", "world")

    def __init__(self, room: Room, now: int, world: World) -> None:
        self.room = room
        self.now = now
        self.world = world
        self.events: list[RoomEvent] = []
        self.action: Action | None = None
        self.inputs: Inputs | None = None
        self.reply: dict[str, object] = {}
        self.token: bytes | None = None  # hashed: what the caller is known by from now on

    @property
    def entry(self) -> Entry:
        return Entry(tuple(self.events), self.action, self.inputs)

    def set(self, **changes: Any) -> None:
        self.room = replace(self.room, **changes)

    def seat(self, number: int) -> Seat:
        seats = self.room.seats
        if 0 <= number < len(seats) and (seat := seats[number]):
            return seat
        self.require_seat(number)
        raise Refusal(Error.BAD_SEAT, "That seat is empty.")

    def put_seat(self, number: int, seat: Seat | None) -> None:
        self.room = replace(self.room, seats=put(self.room.seats, number, seat))

    def set_seat(self, number: int, **changes: Any) -> None:
        self.put_seat(number, replace(self.seat(number), **changes))

    def tell(self, event: RoomEvent, *, stand_in: bool = False) -> None:
        self.events.append(replace(event, n=self.room.last_event + len(self.events) + 1, stand_in=stand_in))

    def notice(self, what: What, number: int) -> None:
        self.tell(Notice(what=what, seat=number, name=self.seat(number).name))

    def new_token(self) -> bytes:
        """Makes the caller a token, and gives its hash."""
        token = self.world.random(24).hex()
        self.reply["token"] = token
        self.token = hashed(token)
        return self.token

    def require_seat(self, number: int) -> None:
        if not 0 <= number < len(self.room.seats):
            raise Refusal(Error.BAD_SEAT, f"The seats are numbered 0 to {len(self.room.seats) - 1}.")

    def require_status(self, *wanted: Status) -> None:
        if self.room.status not in wanted:
            raise Refusal(Error.WRONG_STATUS, _NOT_NOW[self.room.status])
