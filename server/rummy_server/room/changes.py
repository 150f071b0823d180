"""Every way in which a room changes. Each gives a finished Draft, None if there is nothing to do, or a Refusal."""

from collections.abc import Callable, Container, Iterable, Sequence

from msgspec.structs import replace

from rummy_engine.actions import Action
from rummy_engine.refusal import Refusal
from rummy_engine.switches import read_rules
from rummy_server.protocol import requests, text
from rummy_server.protocol.errors import Error
from rummy_server.room import deadlines, host_controls, play, seating
from rummy_server.room.draft import Caller, Draft, World
from rummy_server.room.log import Chat, Reaction
from rummy_server.room.state import Options, Room

Change = Callable[[Room, int], Draft | None]
"""A change that is yet to be made: of a room, at a time."""

_PLAYING = (requests.Act, requests.Ready, requests.Contribute, requests.Start, requests.StandIn)
_WAYS_OUT = (requests.Resume, requests.Leave, requests.Rematch)


def create(world: World, caller: Caller, request: requests.Create, now: int) -> Draft:
    rules = read_rules(request.rules, request.seats)
    code = text.code_from(world.random(16), text.ROOM_CODE_LENGTH)
    room = Room(code, rules, Options(request.bots), (None,) * request.seats, next_secret=world.random(32))
    draft = Draft(room, now, world)
    seating.join(draft, caller.connection, request.name)
    return _finished(draft, room)


def is_repeat(room: Room, caller: Caller, request: requests.Request) -> bool:
    """Whether this is the seat's last accepted move, sent again."""
    if not isinstance(request, requests.Act) or request.step >= room.step:
        return False
    return any(seat.token == caller.token and seat.last_act == play.remembered(request) for _, seat in room.people)


def apply(world: World, caller: Caller, request: requests.RoomChange, room: Room, now: int) -> Draft | None:
    if is_repeat(room, caller, request):
        return None
    if room.log_bytes > world.most_bytes // 2:
        _require_space(world, room, request)
    draft = Draft(room, now, world)
    if isinstance(request, requests.Entrance):
        _enter(draft, caller.connection, request)
        number = draft.room.seat_with(draft.token)
    else:
        number = seating.reconnect(draft, caller)
        _from_inside(draft, caller, number, request)
    # A contribution is the browser's doing, and no sign of life.
    if number == room.host and number is not None and not isinstance(request, requests.Contribute):
        deadlines.host_acted(draft)
    return _finished(draft, room)


def tick(world: World, room: Room, now: int) -> Draft | None:
    """What is due without thought: people's deadlines, and the next action of a bot's plan."""
    draft = Draft(room, now, world)
    if deadlines.run_out(draft):
        return _finished(draft, room)
    return bot_plays(world, room.step, room.plan, room, now) if room.plan else None


def bot_plays(world: World, step: int, plan: Sequence[Action], room: Room, now: int) -> Draft | None:
    """Begins a plan that was made at `step`, unless the table has moved on or the person is back."""
    if room.step != step or not deadlines.bot_is_due(room, now):
        return None
    draft = Draft(room, now, world)
    play.bot_move(draft, plan)
    return _finished(draft, room)


def presence(world: World, here: Iterable[Caller], gone: Container[str], room: Room, now: int) -> Draft | None:
    """Notes which connections have gone, and brings back those that were wrongly thought to have."""
    draft = Draft(room, now, world)
    seating.disconnect(draft, gone)
    for caller in here:
        number = room.seat_with(caller.token)
        if number is not None and draft.seat(number).connection is None:
            seating.reconnect(draft, caller)
        elif number is None and not room.watcher_at(caller.connection) and len(room.watchers) < world.most_watchers:
            seating.watch(draft, caller.connection, None)
    return None if draft.room == room else _finished(draft, room)


def _require_space(world: World, room: Room, request: requests.RoomChange) -> None:
    """Half of a room's size is kept for the match, and the last tenth for getting back in, out, or to a new match."""
    share = 1.0 if isinstance(request, _WAYS_OUT) else 0.9 if isinstance(request, _PLAYING) else 0.5
    if room.log_bytes > world.most_bytes * share:
        raise Refusal(Error.RATE_LIMITED, "This room has stored all that it can of that. Please start a new match.")


def _enter(draft: Draft, connection: str, request: requests.Entrance) -> None:
    match request:
        case requests.Join() | requests.Claim() if seating.repeat_entry(draft, connection):
            pass
        case requests.Join():
            seating.join(draft, connection, request.name)
        case requests.Resume():
            seating.resume(draft, connection, request.token)
        case requests.Watch():
            seating.watch(draft, connection, request.name)
        case requests.Claim():
            seating.claim(draft, connection, request.code)


def _from_inside(
    draft: Draft,
    caller: Caller,
    number: int | None,
    request: requests.FromSeat | requests.AskSeat | requests.Leave | requests.Say | requests.React,
) -> None:
    match request:
        case requests.Act() if number is not None:
            play.act(draft, number, request)
        case requests.Say():
            draft.tell(Chat(seat=number, name=_name(draft, caller, number), text=text.chat(request.text)))
        case requests.React():
            draft.tell(Reaction(seat=number, name=_name(draft, caller, number), reaction=request.reaction))
        case requests.AskSeat():
            seating.ask_seat(draft, caller, request.name)
        case requests.Leave() if number is not None:
            seating.vacate(draft, number, "left")
        case requests.Leave():
            seating.disconnect(draft, {caller.connection})
        case _ if number is None:
            code = Error.NOT_HOST if isinstance(request, requests.Control) else Error.NOT_SEATED
            raise Refusal(code, "You are only watching.")
        case _:
            _from_seat(draft, number, request)


def _from_seat(draft: Draft, number: int, request: requests.RoomChange) -> None:
    match request:
        case requests.Hint():
            play.note_hint(draft, number)
        case requests.Ready():
            play.ready(draft, number)
        case requests.Contribute():
            play.contribute(draft, number, request)
        case requests.Wait():
            deadlines.wait(draft, number)
        case requests.Back():
            seating.come_back(draft, number)
        case requests.Rename():
            draft.set_seat(number, name=text.name(request.name))
        case requests.MoveSeat():
            seating.offer_move(draft, number)
        case requests.Rematch():
            host_controls.rematch(draft, number, request)
        case _ if isinstance(request, requests.Control):
            host_controls.control(draft, number, request)


def _name(draft: Draft, caller: Caller, number: int | None) -> str | None:
    if number is not None:
        return draft.seat(number).name
    watcher = draft.room.watcher_at(caller.connection)
    return watcher.name if watcher else None


def _finished(draft: Draft, before: Room) -> Draft:
    play.deal_if_ready(draft)
    room = draft.room
    draft.room = replace(
        room,
        version=room.version + 1,
        last_event=room.last_event + len(draft.events),
        clocks=deadlines.update_deadlines(draft, before),
        plan=room.plan if room.plan and room.bot_on_turn else (),
    )
    return draft
