"""What a room is. It is stored by position, so a new field goes last and has a default."""

import hashlib
from typing import Literal

from msgspec import Struct

from rummy_engine.actions import Action
from rummy_engine.match import Match
from rummy_engine.record import Inputs
from rummy_engine.rules import Rules
from rummy_server.protocol.requests import Level, Pace

Status = Literal["lobby", "playing", "round_over", "match_over"]


class Seat(Struct, frozen=True, array_like=True):
    name: str
    bot: Level | None = None
    token: bytes | None = None  # hashed
    connection: str | None = None  # "node:number"
    stand_in: bool = False
    ready: bool = False
    contribution: str | None = None  # to the next shuffle
    last_act: tuple[str, int] | None = None  # the id and step of the last accepted one
    move_code: bytes | None = None  # hashed
    move_until: int = 0


class Watcher(Struct, frozen=True, array_like=True):
    connection: str
    name: str | None
    ask: int | None = None
    token: bytes | None = None  # hashed; becomes the seat's if the host agrees


class Options(Struct, frozen=True):
    bots: Level
    pace: Pace = "normal"
    turn_limit: int = 0
    hints: bool = True


class Clocks(Struct, frozen=True, array_like=True):
    """When each thing is due, in milliseconds since 1970; 0 while its clock stands."""

    bot: int = 0
    stand_in: int = 0
    turn: int = 0
    deal: int = 0
    host: int = 0
    stall: int = 0


class Marks(Struct, frozen=True, array_like=True):
    """Where in the room's log the match and the round begin: the last version and event before them."""

    match_version: int = 0
    round_version: int = 0
    round_event: int = 0


class Room(Struct, frozen=True, array_like=True):
    code: str
    rules: Rules
    options: Options
    seats: tuple[Seat | None, ...]
    next_secret: bytes
    host: int | None = None
    shared_controls: bool = False
    watchers: tuple[Watcher, ...] = ()
    version: int = 0
    last_event: int = 0
    log_bytes: int = 0
    marks: Marks = Marks()
    clocks: Clocks = Clocks()
    matches: int = 0
    match: Match | None = None
    inputs: Inputs | None = None  # of the present round's deal
    step: int = 0
    turn_step: int = 0  # the step at which the present turn began
    timed_out: bool = False  # a bot finishes the present turn
    plan: tuple[Action, ...] = ()  # what the bot on turn has yet to play

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        if self.match.round.result is None:
            return "playing"
        return "round_over" if self.match.champion is None else "match_over"

    @property
    def people(self) -> list[tuple[int, Seat]]:
        return [(number, seat) for number, seat in enumerate(self.seats) if seat and not seat.bot]

    @property
    def connections(self) -> list[str]:
        seated = [seat.connection for seat in self.seats if seat and seat.connection]
        return seated + [watcher.connection for watcher in self.watchers] if self.watchers else seated

    @property
    def on_turn(self) -> Seat | None:
        return self.seats[self.match.round.turn] if self.match and self.match.round.result is None else None

    @property
    def bot_on_turn(self) -> Level | None:
        """The level of the bot that has to move now, in its own seat or for a person."""
        seat = self.on_turn
        if seat is None:
            return None
        return seat.bot or (self.options.bots if seat.stand_in or self.timed_out else None)

    def seat_with(self, token: bytes | None) -> int | None:
        if token:
            for number, seat in enumerate(self.seats):
                if seat and seat.token == token:
                    return number
        return None

    def watcher_at(self, connection: str) -> Watcher | None:
        return next((watcher for watcher in self.watchers if watcher.connection == connection), None)


def hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()[:16]


def node_of(connection: str) -> str:
    return connection.partition(":")[0]
