"""Those who are connected to one room on this node, and the views that they are sent."""

from typing import Protocol

from rummy_server.clock import now
from rummy_server.net.websocket import WebSocket
from rummy_server.protocol.codec import Codec
from rummy_server.protocol.errors import SEAT_GONE, SEAT_RESUMED_ELSEWHERE
from rummy_server.room import views
from rummy_server.room.draft import Caller
from rummy_server.room.log import RoomEvent
from rummy_server.room.state import Room


class Subscriber(Protocol):
    """A connection, as its table knows it."""

    caller: Caller
    socket: WebSocket
    codec: Codec
    seated: bool
    shown: int

    def dismiss(self, code: int) -> None: ...


class Broadcaster:
    __slots__ = ("news", "subscribers")

    def __init__(self) -> None:
        self.subscribers: list[Subscriber] = []
        self.news: list[RoomEvent] = []

    def show(self, room: Room) -> None:
        """Sends the room, with the news, to each guest who has not seen it and whose socket keeps up."""
        news, self.news = self.news, []
        shared: dict[Codec, bytes] = {}
        for subscriber in tuple(self.subscribers):
            if subscriber.shown >= room.version:
                continue
            number = room.seat_with(subscriber.caller.token)
            seat = None if number is None else room.seats[number]
            if seat is None and subscriber.seated:
                subscriber.dismiss(SEAT_GONE)
            elif seat and seat.connection and seat.connection != subscriber.caller.connection:
                subscriber.dismiss(SEAT_RESUMED_ELSEWHERE)
            elif subscriber.socket.keeps_up:
                codec = subscriber.codec
                if codec not in shared:
                    shared[codec] = codec.opening(views.shared_parts(room, news, now()), views.OWN_FIELDS)
                subscriber.seated, subscriber.shown = seat is not None, room.version
                subscriber.socket.send(shared[codec] + codec.encode(views.own_part(room, number))[1:])

    def dismiss(self, code: int) -> None:
        for subscriber in tuple(self.subscribers):
            subscriber.dismiss(code)
