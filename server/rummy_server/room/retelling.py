"""A finished match's plain moves are not kept as events, since playing its record again gives them back."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from rummy_engine.core.rules import Rules
from rummy_engine.events import Dealt, Event, Participant
from rummy_engine.match import apply
from rummy_engine.record import Script, dealt
from rummy_server.room.log import Chat, Notice, Reaction, RoomEvent, seat_in

_NO_MOVES = (Chat, Reaction, Notice)


def without_plain_moves(events: Iterable[RoomEvent]) -> Iterator[RoomEvent]:
    """A move is plain if it was made by the person who was dealt that seat's cards, under the same name."""
    players: Sequence[Participant] = ()
    for event in events:
        if isinstance(event, Dealt):
            players = event.players
        if isinstance(event, _NO_MOVES) or seat_in(event) is None or event != _plain(event, event.n, players):
            yield event


def retold(kept: Sequence[RoomEvent], rules: Rules, scripts: Sequence[Script]) -> list[RoomEvent]:
    """`kept` with the plain moves of its last match, which these scripts play, in the gaps of its numbers."""
    events = {event.n: event for event in kept}
    n = max(event.n for event in kept if isinstance(event, Dealt) and event.round == 1)
    players: Sequence[Participant] = ()
    for move in _played(rules, scripts):
        while isinstance(events.get(n), _NO_MOVES):
            n += 1
        event = events.setdefault(n, _plain(move, n, players))
        if isinstance(event, Dealt):
            players = event.players
        n += 1
    return [events[n] for n in sorted(events)]


def _played(rules: Rules, scripts: Sequence[Script]) -> Iterator[Event]:
    match = None
    for script in scripts:
        match, events = dealt(rules, match, script.inputs)
        yield from events
        for seat, action in zip(script.seats, script.actions, strict=True):
            match, events = apply(match, seat, action)
            yield from events


def _plain(move: Event, n: int, players: Sequence[Participant]) -> Event:
    """Format 1 names no players, and so nobody in its events."""
    seat = seat_in(move)
    player = players[seat] if players and seat is not None else None
    return replace(move, n=n, stand_in=False, person=player and player.person, name=player and player.name)
