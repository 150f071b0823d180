"""Those who are connected to one room on this node, and the views that they are sent."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.core.cards import Cards
from rummy_engine.view import resting_hands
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
    person: int | None = None
    seat: int | None = None
    shown: int = 0  # the version last sent
    own: bytes = b""  # the end of the view last sent
    resting_with: Cards | None = None  # the hand in `own`, if that stays the same for as long as the seat rests


class Broadcaster:
    __slots__ = ("_news", "_setting_key", "_settings", "subscribers")

    def __init__(self) -> None:
        self.subscribers: list[Subscriber] = []
        self._news: list[RoomEvent] = []
        self._setting_key: object = None
        self._settings: dict[Codec, bytes] = {}

    def subscribe(self, subscriber: Subscriber) -> None:
        self.subscribers.append(subscriber)
        self._setting_key = None

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self.subscribers.remove(subscriber)

    def identify(self, subscriber: Subscriber, caller: Caller) -> None:
        subscriber.caller = caller
        self._setting_key = None

    def add_news(self, events: list[RoomEvent]) -> None:
        self._news += events

    def show(self, room: Room) -> None:
        """Sends the room, with the news, to each subscriber who has not seen it and whose socket keeps up."""
        news, self._news = self._news, []
        key = views.setting_key(room)
        if key != self._setting_key:
            self._setting_key, self._settings = key, {}
            for subscriber in tuple(self.subscribers):
                _find_place(subscriber, room)
        shared: dict[Codec, bytes] = {}
        resting = resting_hands(room.match) if room.match else {}
        for subscriber in self.subscribers:
            if subscriber.shown < room.version and subscriber.socket.keeps_up:
                codec, seat = subscriber.codec, subscriber.seat
                if codec not in shared:
                    shared[codec] = self._shared(room, news, codec)
                # Most moves leave most hands as they are.
                hand = None if seat is None else resting.get(seat)
                if hand is None or hand != subscriber.resting_with:
                    subscriber.own = codec.middle(views.Me(subscriber.person)) + codec.closing(views.hand(room, seat))
                subscriber.shown, subscriber.resting_with = room.version, hand
                subscriber.socket.send(shared[codec] + subscriber.own)

    def dismiss(self, code: int) -> None:
        for subscriber in tuple(self.subscribers):
            subscriber.dismiss(code)

    def _shared(self, room: Room, news: list[RoomEvent], codec: Codec) -> bytes:
        if codec not in self._settings:
            self._settings[codec] = codec.opening(views.setting(room), views.fields_after_setting(room))
        shared = self._settings[codec]
        for part in views.moment(room, news, now()):
            shared += codec.middle(part)
        return shared


def _find_place(subscriber: Subscriber, room: Room) -> None:
    """Notes who and where the subscriber is in this room, or dismisses them if they have no place in it."""
    caller = subscriber.caller
    person = caller.person_in(room)
    if person is None and (subscriber.member or connections.has_lost_place(room, caller)):
        subscriber.dismiss(SEAT_GONE)
    elif person and person.connection and person.connection != caller.connection:
        subscriber.dismiss(SEAT_RESUMED_ELSEWHERE)
    elif person:
        subscriber.caller = replace(caller, person=person.id)
        subscriber.member, subscriber.person, subscriber.seat = person.member, person.id, room.seat_with(caller.token)
    else:
        subscriber.person = subscriber.seat = None
    subscriber.resting_with = None
