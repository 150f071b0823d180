"""Those who are connected to one room on this node, and the views that they are sent."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from rummy_server.clock import now
from rummy_server.net.websocket import WebSocket
from rummy_server.protocol.codec import Codec
from rummy_server.protocol.errors import SEAT_GONE, SEAT_RESUMED_ELSEWHERE
from rummy_server.room import connections, views
from rummy_server.room.draft import Caller
from rummy_server.room.log import RoomEvent
from rummy_server.room.state import Room


class Subscriber(Struct, eq=False):
    """One connection's place in a room. Only the broadcaster writes to it."""

    socket: WebSocket
    codec: Codec
    dismiss: Callable[[int], None]
    caller: Caller
    member: bool = False
    shown: int = 0  # the version last sent


class Broadcaster:
    __slots__ = ("_news", "subscribers")

    def __init__(self) -> None:
        self.subscribers: list[Subscriber] = []
        self._news: list[RoomEvent] = []

    def subscribe(self, subscriber: Subscriber) -> None:
        self.subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self.subscribers.remove(subscriber)

    def identify(self, subscriber: Subscriber, caller: Caller) -> None:
        subscriber.caller = caller

    def add_news(self, events: list[RoomEvent]) -> None:
        self._news += events

    def show(self, room: Room) -> None:
        """Sends the room, with the news, to each subscriber who has not seen it and whose socket keeps up."""
        news, self._news = self._news, []
        shared: dict[Codec, bytes] = {}
        for subscriber in tuple(self.subscribers):
            if subscriber.shown >= room.version:
                continue
            caller, codec = subscriber.caller, subscriber.codec
            person = caller.person_in(room)
            if person is None and (subscriber.member or connections.has_lost_place(room, caller)):
                subscriber.dismiss(SEAT_GONE)
            elif person and person.connection and person.connection != caller.connection:
                subscriber.dismiss(SEAT_RESUMED_ELSEWHERE)
            elif subscriber.socket.keeps_up:
                if person and person.id != caller.person:
                    subscriber.caller = replace(caller, person=person.id)
                subscriber.member, subscriber.shown = bool(person and person.member), room.version
                if codec not in shared:
                    shared[codec] = codec.opening(views.shared_parts(room, news, now()), views.OWN_FIELDS)
                own = views.own_parts(room, person.id if person else None)
                subscriber.socket.send(shared[codec] + codec.closing(own))

    def dismiss(self, code: int) -> None:
        for subscriber in tuple(self.subscribers):
            subscriber.dismiss(code)
