"""Who has asked to be notified, and when that is due. A subscription itself lies in the room's archive."""

import hashlib
from collections.abc import Sequence
from typing import get_args

import msgspec

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error
from rummy_server.protocol.requests import Subscribe
from rummy_server.room.awaiting import Need, waiting_for
from rummy_server.room.draft import Draft, Ended, Notification, Why
from rummy_server.room.state import Person, Room

MOST_DEVICES = 3
NUDGE_INTERVAL = 3600 * 1000


def field_for(person: int, endpoint: str) -> str:
    return f"push/{person}/{hashlib.sha256(endpoint.encode()).hexdigest()[:12]}"


def subscribe(draft: Draft, me: Person, request: Subscribe) -> None:
    field = field_for(me.id, request.endpoint)
    _add(draft, me.id, [field])
    draft.archive[field] = msgspec.msgpack.encode(msgspec.structs.replace(request, id=""))


def unsubscribe(draft: Draft, me: Person, field: str) -> None:
    draft.update(me.id, subscriptions=tuple(each for each in me.subscriptions if _browser(each) != _browser(field)))


def hand_on(draft: Draft, double: Person, into: int) -> None:
    """Two entries become one person, who is notified on the devices of both."""
    _add(draft, into, double.subscriptions)


def tell_members(draft: Draft, why: Why, about: str) -> None:
    for member in filter(_can_be_told, draft.room.members):
        _notify(draft, member, why, about)


def follow(draft: Draft, before: Room) -> None:
    """Decides who is told of this change. Being part of the commit, that is decided by one node alone."""
    room = draft.room
    if room.notified_step != room.turn_step:
        player = room.on_turn
        if player and player.subscriptions and not player.connection and not room.bot_on_turn:
            draft.set(notified_step=room.turn_step)
            _notify(draft, player, "turn")
    if draft.ended:
        _tell_of_the_end(draft, draft.ended)
    if not draft.move:
        _call_those_in_charge(draft)
        draft.archive |= dict.fromkeys(_fields(before) - _fields(room))


def nudge(draft: Draft, me: Person, id: int) -> None:
    """Tells someone again what they are awaited for. The reply says whether a notification goes out."""
    room, person, wait = draft.room, draft.person(id), waiting_for(draft.room)
    why: Why
    if me.member and person == room.on_turn and not room.bot_on_turn:
        why = "turn"
    elif wait and (me.member or me.ask) and room.is_in_charge(person):
        why = wait.need
    elif me.member:
        raise Refusal(Error.WRONG_STATUS, f"The table is not waiting for {person.name}.")
    else:
        raise Refusal(Error.NOT_SEATED, "You are only watching.")
    notified = _can_be_told(person) and draft.now >= person.next_nudge
    draft.reply["notified"] = notified
    if notified:
        draft.update(id, next_nudge=draft.now + NUDGE_INTERVAL)
        _notify(draft, person, why, me.name if why == "turn" or not wait else wait.name)


def is_still_news(notification: Notification, field: str, then: Room, now: Room) -> bool:
    """Whether one that could not be sent at once is still wanted and true."""
    person = now.person(notification.person.id)
    if not person or field not in person.subscriptions or person.connection or person.seen != notification.person.seen:
        return False
    if notification.why == "turn":
        return now.turn_step == then.turn_step and not now.between_matches and not now.bot_on_turn
    wait = waiting_for(now)
    return notification.why not in get_args(Need) or (wait is not None and wait.need == notification.why)


def _tell_of_the_end(draft: Draft, ended: Ended) -> None:
    room, match = ended.room, ended.room.match
    assert match
    for person in filter(_can_be_told, room.people):
        if match.champion is None:
            _notify(draft, person, "ended", ended.by or "")
        else:
            _notify(draft, person, "match_over", room.players_of(match.number)[match.champion].name)


def _call_those_in_charge(draft: Draft) -> None:
    """Once for each need until they have looked in, so that nobody can make a phone ring by coming and going."""
    room, wait = draft.room, waiting_for(draft.room)
    absent = {member.id for member in room.members if not member.connection}
    called = [(id, need) for id, need in room.called if id in absent or (wait and need == wait.need)]
    for member in filter(_can_be_told, room.members):
        if wait and room.is_in_charge(member) and (member.id, wait.need) not in called:
            called.append((member.id, wait.need))
            _notify(draft, member, wait.need, wait.name)
    draft.set(called=tuple(called))


def _add(draft: Draft, id: int, fields: Sequence[str]) -> None:
    browsers = {_browser(field) for field in fields}
    earlier = [each for each in draft.person(id).subscriptions if _browser(each) not in browsers]
    draft.update(id, subscriptions=(*earlier, *fields)[-MOST_DEVICES:])


def _browser(field: str) -> str:
    return field.rpartition("/")[2]


def _can_be_told(person: Person) -> bool:
    return bool(person.subscriptions) and not person.connection


def _notify(draft: Draft, person: Person, why: Why, about: str = "") -> None:
    draft.notifications += (Notification(person, why, about),)


def _fields(room: Room) -> set[str]:
    return {field for person in room.everyone for field in person.subscriptions}
