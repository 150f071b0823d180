"""Those who are connected to one room on this node, and the views that they are sent."""

from typing import Protocol

from rummy_server.clock import now
from rummy_server.codec import Codec
from rummy_server.errors import SEAT_GONE, SEAT_RESUMED_ELSEWHERE
from rummy_server.net.websocket import WebSocket
from rummy_server.room import views
from rummy_server.room.draft import Caller
from rummy_server.room.log import RoomEvent
from rummy_server.room.state import Room


class Guest(Protocol):
    """A connection, as its table knows it."""

    caller: Caller
    socket: WebSocket
    codec: Codec
    seated: bool
    shown: int

    def dismiss(self, code: int) -> None: ...


class Audience:
    __slots__ = ("guests", "news")

    def __init__(self) -> None:
        self.guests: list[Guest] = []
        self.news: list[RoomEvent] = []

    def show(self, room: Room) -> None:
        """Sends the room, with the news, to each guest who has not seen it and whose socket keeps up."""
        news, self.news = self.news, []
        shared: dict[Codec, bytes] = {}
        for guest in tuple(self.guests):
            if guest.shown >= room.version:
                continue
            number = room.seat_with(guest.caller.token)
            seat = None if number is None else room.seats[number]
            if seat is None and guest.seated:
                guest.dismiss(SEAT_GONE)
            elif seat and seat.connection and seat.connection != guest.caller.connection:
                guest.dismiss(SEAT_RESUMED_ELSEWHERE)
            elif guest.socket.keeps_up:
                codec = guest.codec
                if codec not in shared:
                    shared[codec] = codec.opening(views.shared_parts(room, news, now()), views.OWN_FIELDS)
                guest.seated, guest.shown = seat is not None, room.version
                guest.socket.send(shared[codec] + codec.encode(views.own_part(room, number))[1:])

    def dismiss(self, code: int) -> None:
        for guest in tuple(self.guests):
            guest.dismiss(code)
