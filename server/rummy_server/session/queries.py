"""The answers to requests that change nothing."""

from itertools import accumulate

from msgspec import Raw

from rummy_engine.cards import parse_card
from rummy_engine.preview import preview
from rummy_engine.refusal import Refusal
from rummy_engine.switches import read_rules, write_rules
from rummy_engine.view import view
from rummy_server.live.broadcast import Subscriber
from rummy_server.live.live_room import LiveRoom
from rummy_server.node import Node
from rummy_server.protocol import requests, text
from rummy_server.protocol.errors import Error
from rummy_server.room.draft import Caller
from rummy_server.room.log import events_in
from rummy_server.room.play import match_of
from rummy_server.room.state import Room, hashed
from rummy_server.store.formats import unpack_entries
from rummy_server.workers import jobs

Answer = dict[str, object]

QUICK_PREVIEW = 7  # cards; splitting more can take longer than the event loop may be held
LONGEST_HISTORY = 2000


async def anywhere(node: Node, request: requests.OpenQuestion) -> Answer:
    match request:
        case requests.Ping():
            return {}
        case requests.CheckRules():
            return {"rules": write_rules(read_rules(request.rules, request.seats))}
        case requests.Qr():
            return {"rows": await node.advisers.run(jobs.qr_rows, request.text)}
        case requests.Rooms():
            return {"rooms": [found for seat in request.seats if (found := await _summary(node, seat))]}


async def in_room(node: Node, live: LiveRoom, subscriber: Subscriber, request: requests.RoomQuestion) -> Answer:
    if isinstance(request, requests.Preview):
        try:
            return await _preview(node, live.room, subscriber.caller, request)
        except Refusal:
            await live.refresh()
            return await _preview(node, live.room, subscriber.caller, request)
    await live.refresh()
    room = live.room
    finished = len(room.match.sheet) if room.match else 0
    match request:
        case requests.History():
            return await _history(live, room, request.after)
        case requests.Sheet():
            return _sheet(room)
        case requests.Record():
            log = await live.log(room, after=room.marks.match_version) if finished else ()
            return {"record": Raw(await node.bots.run(jobs.record, room.rules, log, finished, subscriber.codec.binary))}
        case requests.Review():
            seat = _seat(room, subscriber.caller)
            if not 1 <= request.round <= finished:
                raise Refusal(Error.NO_SUCH_ROUND, f"Round {request.round} of this match has not been played out.")
            log = await live.log(room, after=room.marks.match_version)
            return {"marks": await node.bots.run(jobs.review, room.rules, log, request.round, seat, request.lang)}


async def hint(node: Node, live: LiveRoom, room: Room, lang: requests.Language) -> Answer:
    """For the seat on turn in `room`, once the table has been told."""
    match = match_of(room)
    log = await live.log(room, after=room.marks.round_version)
    return await node.advisers.run(jobs.hint, view(match, match.round.turn), log, lang)


async def _preview(node: Node, room: Room, caller: Caller, request: requests.Preview) -> Answer:
    try:
        cards = tuple(map(parse_card, request.cards))
    except ValueError as error:
        raise Refusal(Error.BAD_MESSAGE, f"{error}.") from None
    asked = (match_of(room).round, _seat(room, caller), cards)
    found = preview(*asked) if len(cards) <= QUICK_PREVIEW else await node.advisers.run(preview, *asked)
    return {name: getattr(found, name) for name in found.__struct_fields__}


async def _history(live: LiveRoom, room: Room, after: int | None) -> Answer:
    after = room.marks.round_event if after is None else after
    since = room.marks.round_version if after >= room.marks.round_event else 0
    entries = await live.log(room, after=max(since, room.version - LONGEST_HISTORY))
    return {"events": [event for event in events_in(unpack_entries(entries)) if event.n > after]}


def _sheet(room: Room) -> Answer:
    lines = room.match.sheet if room.match else ()
    totals = accumulate((line.penalties for line in lines), lambda a, b: tuple(map(sum, zip(a, b, strict=True))))
    rounds = [
        {"ending": line.ending, "winner": line.winner, "penalties": line.penalties, "scores": scores}
        for line, scores in zip(lines, totals, strict=True)
    ]
    return {"rounds": rounds}


async def _summary(node: Node, saved: requests.SavedSeat) -> Answer | None:
    """A wrong code and a wrong token look the same here, so this is no way to find rooms."""
    try:
        room = (await node.store.read(text.room_code(saved.room))).room
    except Refusal:
        return None
    number = room.seat_with(hashed(saved.token))
    if number is None:
        return None
    return {
        "room": room.code,
        "status": room.status,
        "rules": write_rules(room.rules),
        "names": [seat.name for seat in room.seats if seat],
        "round": room.match.number if room.match else 0,
        "your_turn": room.on_turn is room.seats[number],
    }


def _seat(room: Room, caller: Caller) -> int:
    number = room.seat_with(caller.token)
    if number is None:
        raise Refusal(Error.NOT_SEATED, "You are only watching.")
    return number
