"""One change to a room while it is being made."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine import Action
from rummy_engine.core.refusal import Refusal
from rummy_engine.core.round import put
from rummy_engine.record import Inputs
from rummy_server.protocol.errors import Error
from rummy_server.room.awaiting import Need
from rummy_server.room.log import Entry, Notice, RoomEvent, What
from rummy_server.room.state import Person, Room, Status

Why = Literal["turn", "match_over", "ended", "took_host"] | Need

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
    """A connection, with the token that it has shown or been given, and the person whom it entered as."""

    connection: str
    token: bytes | None = None  # hashed
    person: int | None = None
    plain_token: str = ""  # never stored

    def person_in(self, room: Room) -> Person | None:
        """A watcher has no token, or one that has ended, and is known by the connection alone."""
        return room.person_with(self.token) or next((w for w in room.watchers if w.connection == self.connection), None)


class Ended(Struct, frozen=True):
    """A match that this change brings to its end."""

    room: Room  # as the match left it, before anyone changed seats
    by: str | None = None  # who ended it before it had a champion


class Notification(Struct, frozen=True):
    person: Person
    why: Why
    about: str  # the name of whoever waits, has won or has acted; empty for a turn without a nudge


class Draft(Struct, eq=False):
    """The room so far, what there is to tell, and the reply. The room that it began with is never touched."""

    room: Room
    now: int
    world: World
    events: list[RoomEvent] = []
    move: tuple[int, Action] | None = None  # with its seat
    inputs: Inputs | None = None
    reply: dict[str, object] = {}
    caller: Caller | None = None  # what the caller is known by from now on
    merged: tuple[int, int] | None = None  # the id that has ended, and the one that it was joined to
    struck: tuple[int, bool] | None = None  # a match, and whether it is out of the standings from now on
    archive: dict[str, bytes | None] = {}  # fields to put into the room's archive, or to delete from it
    ended: Ended | None = None
    log_restarted: bool = False
    deleted: bool = False
    notifications: tuple[Notification, ...] = ()  # to send once this is stored

    @property
    def entry(self) -> Entry:
        if self.move is None:
            return Entry(tuple(self.events), inputs=self.inputs)
        seat, action = self.move
        return Entry(tuple(self.events), action, self.inputs, seat, self.seat(seat).bot)

    def set(self, **changes: Any) -> None:
        self.room = replace(self.room, **changes)

    def restart_log(self) -> None:
        """Lets go of all but the log's last entries."""
        self.set(log_bytes=0, talk_bytes=0, quiet_entries=0)
        self.log_restarted = True

    def person(self, id: int) -> Person:
        if person := self.room.person(id):
            return person
        raise Refusal(Error.NO_SUCH_PERSON, "That person is no longer here.")

    def update(self, id: int, **changes: Any) -> None:
        """Changes a person, wherever they are."""
        room = self.room
        number = room.seat_of(id)
        if number is None:
            self.set(others=tuple(replace(other, **changes) if other.id == id else other for other in room.others))
        else:
            self.put_seat(number, replace(self.seat(number), **changes))

    def seat(self, number: int) -> Person:
        seats = self.room.seats
        if 0 <= number < len(seats) and (seat := seats[number]):
            return seat
        self.require_seat(number)
        raise Refusal(Error.BAD_SEAT, "That seat is empty.")

    def put_seat(self, number: int, seat: Person | None) -> None:
        self.room = replace(self.room, seats=put(self.room.seats, number, seat))

    def tell(self, event: RoomEvent, by: Person | None = None, *, stand_in: bool = False) -> None:
        n = self.room.last_event + len(self.events) + 1
        if by is None:
            self.events.append(replace(event, n=n, stand_in=stand_in))
        else:
            self.events.append(replace(event, n=n, stand_in=stand_in, person=by.id, name=by.name or None))

    def notice(self, what: What, id: int) -> None:
        self.tell(Notice(what=what, seat=self.room.seat_of(id), name=None), self.person(id))

    def require_seat(self, number: int) -> None:
        if not 0 <= number < len(self.room.seats):
            raise Refusal(Error.BAD_SEAT, f"The seats are numbered 0 to {len(self.room.seats) - 1}.")

    def require_status(self, *wanted: Status) -> None:
        if self.room.status not in wanted:
            raise Refusal(Error.WRONG_STATUS, _NOT_NOW[self.room.status])
