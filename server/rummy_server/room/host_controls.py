"""The host's controls."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy_engine.refusal import Refusal
from rummy_engine.rules import SEATS
from rummy_engine.switches import check_playable, read_rules
from rummy_server.protocol import requests
from rummy_server.protocol.errors import Error
from rummy_server.room import play, seating
from rummy_server.room.draft import Draft
from rummy_server.room.log import Notice
from rummy_server.room.state import Seat, Watcher

TURN_LIMITS = range(15, 601)


def control(draft: Draft, number: int, request: requests.Control) -> None:
    if not _may_control(draft, number):
        raise Refusal(Error.NOT_HOST, "Only the host can do that.")
    match request:
        case requests.Start():
            _start(draft, fill=request.fill)
        case requests.Configure():
            _configure(draft, request)
        case requests.SetBot():
            _set_bot(draft, request)
        case requests.Arrange():
            _arrange(draft, request.order)
        case requests.Remove():
            _remove(draft, number, request.seat)
        case requests.StandIn():
            _stand_in(draft, request.seat)
        case requests.Admit():
            _admit(draft, _asker(draft, request.ask), request.seat)
        case requests.Decline():
            watcher = _asker(draft, request.ask)
            seating.put_watcher(draft, Watcher(watcher.connection, watcher.name))
            draft.tell(Notice(what="declined", seat=None, name=watcher.name))


def rematch(draft: Draft, number: int, request: requests.Rematch) -> None:
    draft.require_status("match_over")
    draft.notice("rematch", number)
    if not _may_control(draft, number):
        draft.set_seat(number, ready=True)
        return
    room = draft.room
    rules = room.rules if request.rules is None else read_rules(request.rules, len(room.seats))
    seats = tuple(seat and replace(seat, ready=False) for seat in room.seats)
    draft.set(rules=rules, seats=seats, match=None, inputs=None, log_bytes=0)
    if not request.lobby:
        play.deal(draft)


def _may_control(draft: Draft, number: int) -> bool:
    return number == draft.room.host or draft.room.shared_controls


def _start(draft: Draft, *, fill: bool) -> None:
    draft.require_status("lobby")
    taken = [number for number, seat in enumerate(draft.room.seats) if seat]
    if not fill:
        if len(taken) < SEATS[0]:
            raise Refusal(Error.TOO_FEW_PLAYERS, "It takes two to play: wait for someone, or start with bots.")
        _reseat(draft, taken)
    for number, seat in enumerate(draft.room.seats):
        if seat is None:
            seating.seat_bot(draft, number, draft.room.options.bots)
    play.deal(draft)


def _configure(draft: Draft, request: requests.Configure) -> None:
    if request.turn_limit and request.turn_limit not in TURN_LIMITS:
        limits = f"{TURN_LIMITS[0]} to {TURN_LIMITS[-1]}"
        raise Refusal(Error.BAD_MESSAGE, f"A turn limit is {limits} seconds, or 0 for none.")
    if request.rules is not None or request.seats is not None:
        draft.require_status("lobby")
        _resize(draft, request.seats or len(draft.room.seats))
        if request.rules is not None:
            draft.set(rules=read_rules(request.rules))
        check_playable(draft.room.rules, len(draft.room.seats))
    if request.turn_limit not in (None, draft.room.options.turn_limit):
        draft.set(clocks=replace(draft.room.clocks, turn=0))
    given = {name: getattr(request, name) for name in draft.room.options.__struct_fields__}
    draft.set(options=replace(draft.room.options, **{name: given[name] for name in given if given[name] is not None}))


def _resize(draft: Draft, size: int) -> None:
    """Empty seats go first, then bots, each from the far end; people stay."""
    seats = draft.room.seats
    people = [number for number, _ in draft.room.people]
    if size < len(people):
        raise Refusal(Error.SEAT_TAKEN, f"{len(people)} people are seated. Remove someone first.")
    keenest = sorted(range(len(seats)), key=lambda number: (number not in people, seats[number] is None))
    _reseat(draft, sorted(keenest[:size]))
    draft.set(seats=draft.room.seats + (None,) * (size - len(seats)))


def _arrange(draft: Draft, order: Sequence[int]) -> None:
    draft.require_status("lobby")
    if sorted(order) != list(range(len(draft.room.seats))):
        raise Refusal(Error.BAD_SEAT, "The new order must name every seat once.")
    _reseat(draft, order)


def _reseat(draft: Draft, order: Sequence[int]) -> None:
    room = draft.room
    host = None if room.host is None else order.index(room.host)
    draft.set(seats=tuple(room.seats[number] for number in order), host=host)


def _set_bot(draft: Draft, request: requests.SetBot) -> None:
    draft.require_seat(request.seat)
    seat = draft.room.seats[request.seat]
    if seat is None:
        seating.seat_bot(draft, request.seat, request.level)
    elif seat.bot:
        draft.set_seat(request.seat, bot=request.level)
    else:
        raise Refusal(Error.SEAT_TAKEN, f"{seat.name} is sitting there.")


def _remove(draft: Draft, own: int, number: int) -> None:
    if number == own:
        raise Refusal(Error.BAD_SEAT, "That is your own seat: leave the room instead.")
    if number == draft.room.host:
        raise Refusal(Error.BAD_SEAT, "The host cannot be removed. A bot can stand in for them.")
    if draft.seat(number).bot:
        draft.require_status("lobby")
        draft.put_seat(number, None)
    else:
        seating.vacate(draft, number, "removed")


def _stand_in(draft: Draft, number: int) -> None:
    draft.require_status("playing", "round_over")
    if draft.seat(number).bot:
        raise Refusal(Error.BAD_SEAT, "A bot is sitting there already.")
    seating.stand_in(draft, number)


def _asker(draft: Draft, ask: int) -> Watcher:
    for watcher in draft.room.watchers:
        if watcher.ask == ask:
            return watcher
    raise Refusal(Error.NO_SUCH_ASK, "That person is no longer asking for a seat.")


def _admit(draft: Draft, watcher: Watcher, number: int | None) -> None:
    if number is None:
        number = _free_seat(draft)
    draft.require_seat(number)
    seat = draft.room.seats[number]
    if seat and seat.connection:
        raise Refusal(Error.SEAT_TAKEN, f"{seat.name} is still connected to that seat.")
    draft.put_seat(number, Seat(watcher.name or ""))
    seating.occupy(draft, number, watcher.connection, watcher.token)
    draft.notice("admitted", number)


def _free_seat(draft: Draft) -> int:
    room = draft.room
    if None in room.seats:
        return room.seats.index(None)
    if room.status == "lobby" and len(room.seats) < SEATS[-1]:
        check_playable(room.rules, len(room.seats) + 1)
        _resize(draft, len(room.seats) + 1)
        return len(room.seats)
    for number, seat in enumerate(room.seats):
        if seat and seat.bot:
            return number
    raise Refusal(Error.ROOM_FULL, "No seat is free, and no bot has one to give up.")
