"""Every way in which a room changes. Each gives a finished Draft, None if there is nothing to do, or a Refusal."""

from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from rummy_engine import Action
from rummy_engine.core.refusal import Refusal
from rummy_engine.games import game_of
from rummy_engine.switches import check_playable, read_rules
from rummy_server.protocol import requests, text
from rummy_server.protocol.errors import Error
from rummy_server.room import (
    connections,
    daily,
    deadlines,
    ending,
    entering,
    host_controls,
    host_role,
    links,
    lobby,
    membership,
    notifications,
    people,
    play,
    quota,
    seating,
    tokens,
)
from rummy_server.room.draft import Caller, Draft, World
from rummy_server.room.log import Chat, Reaction
from rummy_server.room.state import Clocks, Options, Person, Room, hashed

Change = Callable[[Room, int], Draft | None]
"""A change that is yet to be made: of a room, at a time."""

_NO_SIGN_OF_LIFE = (requests.Contribute, requests.Subscribe)  # the browser sends these by itself
_FOR_ASKERS_TOO = (requests.Subscribe, requests.Unsubscribe)  # their first turn may come while they are away


def create(
    world: World, caller: Caller, request: requests.Create, now: int, deal: daily.DailyDeal | None = None
) -> Draft:
    rules = read_rules(request.rules)
    seats = request.seats or game_of(rules).default_seats
    check_playable(rules, seats)
    code = text.code_from(world.random(16), text.ROOM_CODE_LENGTH)
    room = Room(code, rules, Options(request.bots, request.pace), (None,) * seats, next_secret=world.random(32))
    draft = Draft(room, now, world)
    entering.join(draft, caller.connection, request)
    if deal:
        daily.set_up(draft, deal)
    return _finished(draft, room)


def is_repeat(room: Room, caller: Caller, request: requests.Request) -> bool:
    """Whether this is the seat's last accepted move, sent again."""
    if type(request) is not requests.Act:
        return False
    person = room.person_with(caller.token)
    return person is not None and play.is_repeat(person, request)


def apply(world: World, caller: Caller, request: requests.RoomChange, room: Room, now: int) -> Draft | None:
    if is_repeat(room, caller, request):
        return None
    draft = Draft(room, now, world)
    if isinstance(request, requests.Entrance):
        me = _enter(draft, caller.connection, request)
        quota.require_space(world, room, request, me)
    else:
        me = connections.reconnect(draft, caller)
        quota.require_space(world, room, request, me)
        _from_inside(draft, caller, me, request)
    if me.id == room.host and type(request) not in _NO_SIGN_OF_LIFE:
        deadlines.host_acted(draft)
    return _finished(draft, room)


def tick(world: World, room: Room, now: int) -> Draft | None:
    """What is due without thought: people's deadlines, and the next action of a bot's plan."""
    draft = Draft(room, now, world)
    if deadlines.run_out(draft):
        return _finished(draft, room)
    return bot_plays(world, room.step, room.plan, room, now) if room.plan else None


def restart_clocks(world: World, room: Room, now: int) -> Draft:
    return _finished(Draft(replace(room, clocks=Clocks()), now, world), room)


def bot_plays(world: World, step: int, plan: Sequence[Action], room: Room, now: int) -> Draft | None:
    """Begins a plan that was made at `step`, unless the table has moved on or the person is back."""
    if room.step != step or not deadlines.bot_is_due(room, now):
        return None
    draft = Draft(room, now, world)
    play.bot_move(draft, plan)
    return _finished(draft, room)


def bots_answer(world: World, turn_step: int, aside: tuple[int, Action] | None, room: Room, now: int) -> Draft | None:
    """What the bots out of turn chose in that turn: one seat's aside, after which the rest are asked again, or none."""
    if room.turn_step != turn_step or not deadlines.aside_is_due(room, now):
        return None
    draft = Draft(room, now, world)
    if aside:
        with suppress(Refusal):
            play.bot_aside(draft, *aside)
    deadlines.bots_answered(draft)
    return _finished(draft, room)


def presence(world: World, here: Iterable[Caller], gone: Container[str], room: Room, now: int) -> Draft | None:
    """Notes which connections have gone, and brings back those that were wrongly thought to have."""
    draft = Draft(room, now, world)
    connections.disconnect(draft, gone)
    for caller in here:
        with suppress(Refusal):  # whoever has no place any more is dismissed with the next view
            connections.reconnect(draft, caller)
    return None if draft.room == room else _finished(draft, room)


def drop_subscription(world: World, person: int, field: str, room: Room, now: int) -> Draft:
    """The push service no longer knows that browser."""
    draft = Draft(room, now, world)
    notifications.unsubscribe(draft, draft.person(person), field)
    return _finished(draft, room)


def resubscribe(world: World, token: str, request: requests.Resubscribe, room: Room, now: int) -> Draft | None:
    """A browser has replaced its subscription while no page was open. Its person does not come in by that."""
    me = room.person_with(hashed(token))
    if me is None or not (me.member or me.ask) or notifications.field_for(me.id, request.endpoint) in me.subscriptions:
        return None
    subscription = requests.Subscribe("", request.endpoint, request.keys, request.lang)
    quota.require_space(world, room, subscription, me)
    draft = Draft(room, now, world)
    notifications.unsubscribe(draft, me, notifications.field_for(me.id, request.replaces))
    notifications.subscribe(draft, draft.person(me.id), subscription)
    return _finished(draft, room)


def new_link(random: Callable[[int], bytes], name: str, room: Room, now: int) -> Draft:
    """Whoever runs the server gives a member one more token of their own, in the reply.

    Nothing else follows from it, so it needs none of the server's settings.
    """
    draft = Draft(room, now, World(random, bot_delay=0, most_watchers=0, most_bytes=0))
    member = people.member_named(room, name)
    tokens.new(draft, member.id, origin=None)
    draft.set(version=room.version + 1, host=room.host or member.id)
    return draft


def _enter(draft: Draft, connection: str, request: requests.Entrance) -> Person:
    match request:
        case requests.Join():
            entering.join(draft, connection, request)
        case requests.Resume():
            entering.resume(draft, connection, request)
        case requests.Watch():
            entering.watch(draft, connection, request)
        case requests.Claim():
            entering.claim(draft, connection, request)
    assert draft.caller and draft.caller.person
    return draft.person(draft.caller.person)


def _from_inside(draft: Draft, caller: Caller, me: Person, request: requests.FromInside) -> None:
    if draft.room.daily:
        daily.require_allowed(request)
    seat = draft.room.seat_with(caller.token)
    if seat is not None and isinstance(request, requests.FromSeat):
        _from_seat(draft, me, seat, request)
    elif isinstance(request, requests.FromMember) and (me.member or (me.ask and isinstance(request, _FOR_ASKERS_TOO))):
        _from_member(draft, me, request)
    elif isinstance(request, requests.Control):
        host_controls.control(draft, me, request)
    elif isinstance(request, requests.FromAnyone):
        _from_anyone(draft, caller, me, request)
    else:
        raise Refusal(Error.NOT_SEATED, "You are only watching.")


def _from_seat(draft: Draft, me: Person, seat: int, request: requests.FromSeat) -> None:
    match request:
        case requests.Act():
            play.act(draft, me, seat, request)
        case requests.Hint():
            play.note_hint(draft, me)
        case requests.Ready():
            play.ready(draft, me)
        case requests.Contribute():
            play.contribute(draft, me, request)
        case requests.Wait():
            deadlines.wait(draft, request.person)
        case requests.Hurry():
            deadlines.hurry(draft)
        case requests.Back():
            seating.come_back(draft, me.id)


def _from_member(draft: Draft, me: Person, request: requests.FromMember) -> None:
    match request:
        case requests.Rename():
            people.rename(draft, me.id, text.name(request.name))
            if draft.person(me.id).name != me.name:
                draft.notice("renamed", me.id)
        case requests.SetFace():
            people.set_face(draft, me.id, request.face)
        case requests.MoveSeat():
            links.offer_move(draft, me)
        case requests.TakeHost():
            host_role.take(draft, me.id)
            notifications.tell_members(draft, "took_host", me.name)
        case requests.Rematch():
            lobby.rematch(draft, me.id, request)
        case requests.Subscribe():
            notifications.subscribe(draft, me, request)
        case requests.Unsubscribe():
            notifications.unsubscribe(draft, me, notifications.field_for(me.id, request.endpoint))
        case requests.SitOut():
            whom = me.id if request.person is None else request.person
            if whom != me.id:
                host_controls.require_in_charge(draft, me)
            lobby.sit_out(draft, me.id, whom)


def _from_anyone(draft: Draft, caller: Caller, me: Person, request: requests.FromAnyone) -> None:
    seat = draft.room.seat_of(me.id)
    match request:
        case requests.Say():
            words = text.chat(request.text)
            quota.spend_on_talk(draft, me, words)
            draft.tell(Chat(seat=seat, name=None, text=words), me)
        case requests.React():
            quota.spend_on_talk(draft, me, request.reaction)
            draft.tell(Reaction(seat=seat, name=None, reaction=request.reaction), me)
        case requests.AskSeat():
            entering.ask_seat(draft, caller, me, request)
        case requests.Nudge():
            notifications.nudge(draft, me, request.person)
        case requests.Leave():
            membership.leave(draft, me)


def _finished(draft: Draft, before: Room) -> Draft:
    """Adds what follows from any change."""
    # Nothing of this follows from a move in mid-round, which is nearly every change.
    if not draft.move or draft.room.status != "playing":
        ending.note_champion(draft)
        seating.follow(draft)
        play.deal_if_ready(draft)
        quota.bound_log(draft)
    notifications.follow(draft, before)
    room = draft.room
    draft.room = replace(
        room,
        version=room.version + 1,
        last_event=room.last_event + len(draft.events),
        clocks=deadlines.update_deadlines(draft, before),
        plan=room.plan if room.plan and room.bot_on_turn else (),
        hurried=room.hurried and bool(room.bot_on_turn),
    )
    return draft
