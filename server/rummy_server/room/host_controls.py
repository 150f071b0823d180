"""The host's controls: who may use them, whom they are aimed at, and the room's settings."""

from msgspec.structs import replace

from rummy_engine.core.refusal import Refusal
from rummy_engine.match import without_asides
from rummy_server.protocol import requests, text
from rummy_server.protocol.errors import Error
from rummy_server.room import ending, host_role, identity, links, lobby, membership, seating
from rummy_server.room.draft import Draft
from rummy_server.room.state import Person

TURN_LIMITS = range(15, 601)


def control(draft: Draft, me: Person, request: requests.Control) -> None:
    if isinstance(request, requests.HostsAlone):
        host_role.require_host(draft.room, me.id)
    elif not (isinstance(request, requests.StandIn) and request.person == me.id):
        require_in_charge(draft, me)
    match request:
        case requests.Start():
            lobby.start(draft, fill=request.fill)
        case requests.EndMatch():
            lobby.end_match(draft, me.id)
        case requests.Arrange():
            lobby.arrange(draft, request.order)
        case requests.Configure():
            _configure(draft, me, request)
        case requests.SetBot():
            _set_bot(draft, request)
        case requests.StandIn():
            _stand_in(draft, _target(draft, request), on=request.on)
        case requests.Remove():
            membership.remove(draft, me.id, _target(draft, request))
        case requests.Admit():
            _require_still_there(draft, request.seat, request.person)
            membership.admit(draft, me.id, request)
        case requests.Decline():
            membership.decline(draft, request.ask)
        case requests.Readmit():
            membership.readmit(draft, request.person)
        case requests.Merge():
            identity.merge(draft, request.person, request.into)
        case requests.Strike():
            ending.strike(draft, me.id, request.match, struck=request.struck)
        case requests.PassHost():
            host_role.pass_on(draft, request.person)
        case requests.Invite():
            links.invite(draft, request.person)
        case requests.DeleteRoom():
            draft.deleted = True


def require_in_charge(draft: Draft, me: Person) -> None:
    if not draft.room.is_in_charge(me):
        raise Refusal(Error.NOT_HOST, "Only the host can do that." if me.member else "You are only watching.")


def _target(draft: Draft, request: requests.Remove | requests.StandIn) -> Person:
    """A person, wherever they sit by now; without one, whoever has the seat."""
    if request.person is not None:
        person = draft.person(request.person)
        if person.has_left:
            raise Refusal(Error.NO_SUCH_PERSON, f"{person.name} has left.")
        return person
    if request.seat is None:
        raise Refusal(Error.BAD_MESSAGE, "Name a `person` or a `seat`.")
    return draft.seat(request.seat)


def _require_still_there(draft: Draft, seat: int | None, person: int | None) -> None:
    if seat is not None and person is not None and draft.room.seat_of(person) != seat:
        raise Refusal(Error.NO_SUCH_PERSON, "Someone else has that seat by now.")


def _configure(draft: Draft, me: Person, request: requests.Configure) -> None:
    if request.turn_limit and request.turn_limit not in TURN_LIMITS:
        limits = f"{TURN_LIMITS[0]} to {TURN_LIMITS[-1]}"
        raise Refusal(Error.BAD_MESSAGE, f"A turn limit is {limits} seconds, or 0 for none.")
    if request.title is not None:
        _set_title(draft, me, request.title)
    old = draft.room.options
    given = {name: value for name in old.__struct_fields__ if (value := getattr(request, name)) is not None}
    new = replace(old, **given)
    rules = draft.room.rules_in_force
    if new.slow and not draft.room.between_matches and rules != without_asides(rules):
        message = "This match has moves out of turn, which play over days has not. Switch it on before the next."
        raise Refusal(Error.WRONG_STATUS, message, {"why": "asides"})
    draft.set(options=new)
    if request.rules is not None or request.seats is not None:
        lobby.set_game(draft, request.rules, request.seats)
    if (new.turn_limit, new.turn_days, new.slow) != (old.turn_limit, old.turn_days, old.slow):
        draft.set(clocks=replace(draft.room.clocks, turn=0, deal=0))
    if new.slow and not old.slow:
        for person in draft.room.people:
            seating.stop_stand_in(draft, person.id)
    if new.closed != old.closed:
        host_role.require_host(draft.room, me.id)
        draft.notice("closed" if new.closed else "opened", me.id)


def _set_title(draft: Draft, me: Person, typed: str) -> None:
    title = text.title(typed) if typed.strip() else None
    if title != draft.room.title:
        host_role.require_host(draft.room, me.id)
        draft.set(title=title)


def _set_bot(draft: Draft, request: requests.SetBot) -> None:
    draft.require_seat(request.seat)
    _require_still_there(draft, request.seat, request.person)
    seat = draft.room.seats[request.seat]
    if seat is None:
        seating.seat_bot(draft, request.seat, request.level)
    elif seat.bot:
        draft.update(seat.id, bot=request.level)
    else:
        raise Refusal(Error.SEAT_TAKEN, f"{seat.name} is sitting there.")


def _stand_in(draft: Draft, person: Person, *, on: bool) -> None:
    draft.require_status("playing", "round_over")
    if person.bot:
        raise Refusal(Error.BAD_SEAT, "A bot is sitting there already.")
    if draft.room.seat_of(person.id) is None:
        raise Refusal(Error.BAD_SEAT, "That person has no seat.")
    if on:
        seating.stand_in(draft, person.id)
    else:
        seating.stop_stand_in(draft, person.id)
