"""The answers to requests that change nothing."""

from msgspec import Raw
from msgspec.structs import asdict

from rummy_bots.languages import Language
from rummy_engine.core.cards import parse_card
from rummy_engine.core.refusal import Refusal
from rummy_engine.parts.preview import is_quick
from rummy_engine.solver import drafted, preview
from rummy_engine.switches import read_rules, write_rules
from rummy_engine.view import view
from rummy_server.live.daily_deals import today
from rummy_server.live.live_room import LiveRoom
from rummy_server.node import Node
from rummy_server.protocol import requests, text
from rummy_server.protocol.codec import Codec
from rummy_server.protocol.errors import Error
from rummy_server.push import notifier
from rummy_server.room import deadlines, identity
from rummy_server.room.awaiting import waiting_for
from rummy_server.room.draft import Caller
from rummy_server.room.play import match_of
from rummy_server.room.state import Person, Room, hashed
from rummy_server.standings import reading
from rummy_server.standings.records import KeptMatch
from rummy_server.store.formats import may_hold_chat
from rummy_server.workers import jobs, verifying

Answer = dict[str, object]

QUICK_HISTORY = 500  # entries; decoding more can take longer than the event loop may be held
LONGEST_HISTORY = 2000


async def anywhere(node: Node, request: requests.OpenQuestion) -> Answer:
    match request:
        case requests.Ping():
            return {}
        case requests.CheckRules():
            return {"rules": write_rules(read_rules(request.rules, request.seats))}
        case requests.Qr():
            return {"rows": await node.hint_workers.run(jobs.qr_rows, request.text)}
        case requests.Today():
            return {"day": today()}
        case requests.PushKey():
            return {"key": await notifier.public_key(node)}
        case requests.Rooms():
            return {"rooms": [found for seat in request.seats if (found := await _summary(node, seat))]}


async def in_room(node: Node, live: LiveRoom, caller: Caller, codec: Codec, request: requests.RoomQuestion) -> Answer:
    if isinstance(request, requests.Preview):
        try:
            return await _preview(node, live.room, caller, request)
        except Refusal:
            await live.refresh()
            return await _preview(node, live.room, caller, request)
    # One at a time, so that however many ask, the room takes one place in the workers' queue and in the event loop.
    async with live.look_ups:
        with node.store.naming_damage(live.code):
            return await _look_up(node, live, caller, codec, request)


async def _look_up(node: Node, live: LiveRoom, caller: Caller, codec: Codec, request: requests.RoomQuestion) -> Answer:
    assert not isinstance(request, requests.Preview)
    await live.refresh()
    room = live.room
    match request:
        case requests.History():
            return await _history(node, live, room, request, codec)
        case requests.Expert():
            return await node.daily_deals.experts_result(room)
        case requests.Sheet():
            return _sheet(room)
        case requests.Record():
            played, _ = await _played(node, live, request.match)
            record, sitters = await node.record_workers.run(jobs.record, played, codec.binary)
            return {"record": Raw(record), "sitters": sitters}
        case requests.Review():
            me = _member(room, caller)
            played, finished = await _played(node, live, request.match)
            if not 1 <= request.round <= finished:
                raise Refusal(Error.NO_SUCH_ROUND, f"Round {request.round} of this match has not been played out.")
            return {"marks": await node.record_workers.run(jobs.review, played, request.round, me.id, request.lang)}
        case requests.Standings():
            return await reading.standings(node.store, room, request)


async def hint(node: Node, live: LiveRoom, room: Room, caller: Caller, lang: Language) -> Answer:
    """For the caller's seat in `room`, once the table has been told."""
    log = await live.log(room, after=room.marks.round_version)
    with node.store.naming_damage(live.code):
        return await node.hint_workers.run(jobs.hint, view(match_of(room), _seat(room, caller)), log, lang)


async def verify(node: Node, connection: str, address: str, request: requests.Verify) -> Answer:
    """Takes a part of a record, and with the last gives the verdict."""
    if request.offset == 0:
        node.rate_limits.records.spend(address)
    file = node.uploads.add(connection, request.offset, request.data)
    if request.more:
        return {}
    node.uploads.forget(connection)
    return await node.record_workers.run(verifying.verdict, bytes(file))


async def _played(node: Node, live: LiveRoom, number: int | None) -> tuple[jobs.LiveMatch | KeptMatch, int]:
    """That match or else the present one, and how many of its rounds are finished."""
    room = live.room
    if number is not None and (number != room.matches or room.match is None):
        return await reading.kept_match(node.store, room, number)
    if room.match and room.archived == room.matches:
        return await reading.kept_match(node.store, room, room.matches)
    finished = len(room.match.sheet) if room.match else 0
    log = await live.log(room, after=room.marks.match_version) if finished else ()
    return jobs.LiveMatch(room.rules_in_force, log, finished), finished


async def _preview(node: Node, room: Room, caller: Caller, request: requests.Preview) -> Answer:
    try:
        if request.draft is not None:
            return asdict(drafted(match_of(room).round, _seat(room, caller), request.draft))
        if request.cards is None:
            raise ValueError("A preview needs cards or a draft")
        cards = tuple(map(parse_card, request.cards))
    except ValueError as error:
        raise Refusal(Error.BAD_MESSAGE, f"{str(error)[:200]}.") from None
    asked = (match_of(room).round, _seat(room, caller), cards)
    found = preview(*asked) if is_quick(cards) else await node.hint_workers.run(preview, *asked)
    return asdict(found)


async def _history(node: Node, live: LiveRoom, room: Room, request: requests.History, codec: Codec) -> Answer:
    after = room.marks.round_event if request.after is None else request.after
    if request.only == "chat":
        # Chat has its own limit of size, so all of it can be given. Only entries that may hold some are decoded.
        log = [entry for entry in await live.log(room, after=0) if may_hold_chat(entry)]
    elif room.match and room.archived == room.matches and after < room.last_event:
        match, _ = await reading.kept_match(node.store, room, room.matches)
        whole = await live.log(room, after=0)
        return {"events": Raw(await node.record_workers.run(jobs.finished_history, whole, match, after, codec.binary))}
    else:
        since = room.marks.round_version if after >= room.marks.round_event else 0
        log = list(await live.log(room, after=max(since, room.version - LONGEST_HISTORY)))
    asked = (log, after, request.only == "chat", codec.binary)
    events = jobs.history(*asked) if len(log) <= QUICK_HISTORY else await node.record_workers.run(jobs.history, *asked)
    return {"events": Raw(events)}


def _sheet(room: Room) -> Answer:
    rounds = []
    scores = (0,) * len(room.seats)
    for number, line in enumerate(room.match.sheet if room.match else (), 1):
        gains = line.gains
        scores = tuple(score + gain for score, gain in zip(scores, gains, strict=True))
        row = {"ending": line.ending, "winner": line.winner, "penalties": gains, "gains": gains, "scores": scores}
        rounds.append(row | {"players": room.players_of(number)})
    return {"rounds": rounds}


async def _summary(node: Node, saved: requests.SavedSeat) -> Answer | None:
    """A wrong code and a wrong token look the same here, so this is no way to find rooms."""
    try:
        room = (await node.store.read(text.room_code(saved.room))).room
    except Refusal:
        return None
    me = room.person_with(hashed(saved.token))
    if me is None:
        return None
    wait = waiting_for(room)
    seated = [seat for seat in room.seats if seat]
    return {
        "room": room.code,
        "title": room.title,
        "status": room.status,
        "rules": write_rules(room.rules),
        "daily": room.daily,
        "slow": room.options.slow,
        "kept_days": deadlines.kept_for(room) // deadlines.DAY,
        "name": me.name,
        "member": me.member,
        "says_to_be": claimed.name if (claimed := identity.claimed_by(room, me)) else None,
        "names": [seat.name for seat in seated],
        "faces": [seat.face for seat in seated],
        "match": room.matches,
        "round": room.match.number if room.match else 0,
        "your_turn": room.on_turn is not None and room.on_turn.id == me.id,
        "awaited": wait.need if wait and room.is_in_charge(me) else None,
        "together": len(room.members) > 1,
        "news": me.connection is None and (me.seen or 0) < room.last_event,
    }


def _member(room: Room, caller: Caller) -> Person:
    person = caller.person_in(room)
    if person is None or not person.member:
        raise Refusal(Error.NOT_SEATED, "You are only watching.")
    return person


def _seat(room: Room, caller: Caller) -> int:
    number = room.seat_with(caller.token)
    if number is None:
        raise Refusal(Error.NOT_SEATED, "You are only watching.")
    return number
