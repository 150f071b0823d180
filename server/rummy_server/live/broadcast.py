"""Those who are connected to one room on this node, and the views that they are sent."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.view import resting_seats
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
    own: bytes = b""  # the end of the view last sent
    own_key: object = None  # while this is equal, so is that


class Broadcaster:
    __slots__ = ("_news", "_setting_key", "_settings", "subscribers")

    def __init__(self) -> None:
        self.subscribers: list[Subscriber] = []
        self._news: list[RoomEvent] = []
        self._setting_key: object = None
        self._settings: dict[Codec, bytes] = {}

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
        hands, resting = (room.match.round.hands, resting_seats(room.match)) if room.match else ((), set())
        seats: dict[bytes | None, int] = {
            token: number for number, person in enumerate(room.seats) if person for token in person.tokens
        }
        for subscriber in tuple(self.subscribers):
            if subscriber.shown >= room.version:
                continue
            caller, codec = subscriber.caller, subscriber.codec
            seat = seats.get(caller.token)
            person = caller.person_in(room) if seat is None else room.seats[seat]
            if person is None and (subscriber.member or connections.has_lost_place(room, caller)):
                subscriber.dismiss(SEAT_GONE)
            elif person and person.connection and person.connection != caller.connection:
                subscriber.dismiss(SEAT_RESUMED_ELSEWHERE)
            elif subscriber.socket.keeps_up:
                if person and person.id != caller.person:
                    subscriber.caller = replace(caller, person=person.id)
                subscriber.member, subscriber.shown = person is not None and person.member, room.version
                if codec not in shared:
                    shared[codec] = self._shared(room, news, codec)
                # Most moves leave most hands as they are.
                key = (subscriber.caller.person, seat, hands[seat]) if seat is not None and seat in resting else None
                if key is None or key != subscriber.own_key:
                    me = views.Me(person.id if person else None)
                    subscriber.own_key, subscriber.own = key, codec.middle(me) + codec.closing(views.hand(room, seat))
                subscriber.socket.send(shared[codec] + subscriber.own)

    def dismiss(self, code: int) -> None:
        for subscriber in tuple(self.subscribers):
            subscriber.dismiss(code)

    def _shared(self, room: Room, news: list[RoomEvent], codec: Codec) -> bytes:
        key = views.setting_key(room)
        if key != self._setting_key:
            self._setting_key, self._settings = key, {}
        if codec not in self._settings:
            self._settings[codec] = codec.opening(views.setting(room), views.fields_after_setting(room))
        shared = self._settings[codec]
        for part in views.moment(room, news, now()):
            shared += codec.middle(part)
        return shared
