"""Who sits where: taking and giving up seats, their number and order, and stand-ins."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy_engine.core.refusal import Refusal
from rummy_engine.switches import check_playable
from rummy_server.protocol.errors import Error
from rummy_server.protocol.requests import Level
from rummy_server.room import people
from rummy_server.room.draft import Draft
from rummy_server.room.state import Person, Room


def sit(draft: Draft, id: int, number: int) -> None:
    """Seats a member who has no seat. Whoever sat there stands up."""
    stand_up(draft, number)
    person = replace(draft.person(id), ask=None, sits_out=False, ready=False, next_seat=None)
    people.forget(draft, id)
    draft.put_seat(number, person)
    if draft.room.host is None:
        draft.set(host=id, host_seen=draft.now)


def give(draft: Draft, id: int, number: int, by: int) -> None:
    """A seat changes hands on somebody's word. In a round that waits for the next deal, so that nobody sees two hands.

    The exception is someone who plays bots alone, and has nobody to cheat.
    """
    room, holder = draft.room, draft.room.seats[number]
    if any(person.next_seat == number for person in room.waiting):
        raise Refusal(Error.SEAT_TAKEN, "Someone else gets that seat at the next deal.")
    plays_alone = room.hands_seen == 1 and room.seat_of(by) is not None
    if room.status == "playing" and not (plays_alone and holder and holder.bot):
        draft.update(id, next_seat=number, sits_out=False)
        draft.notice("next_deal", id)
        if holder and not holder.bot:
            stand_in(draft, holder.id)
        return
    sit(draft, id, number)
    draft.update(id, dealt_to=draft.person(id).came_as)
    draft.set(hands_seen=room.hands_seen + 1)
    draft.notice("admitted", id)


def keep_seat(draft: Draft, id: int) -> None:
    """Whoever is back before the next deal keeps their seat. Who was to have it gets a bot's, or asks on."""
    for person in draft.room.waiting:
        if person.next_seat == draft.room.seat_of(id):
            number = free_seat(draft)
            draft.update(person.id, next_seat=number)
            if number is None:
                draft.notice("sits_out", person.id)


def before_deal(draft: Draft) -> None:
    """The promised seats change hands, and each hand goes to the token with which its player last came in."""
    _hand_over(draft)
    seats = tuple(seat and replace(seat, dealt_to=seat.came_as) for seat in draft.room.seats)
    draft.set(seats=seats, hands_seen=len(draft.room.people))


def follow(draft: Draft) -> None:
    """What follows for the seats from any change."""
    room = draft.room
    if room.status == "playing":
        # Over days the browser that has the hand may be opened later, and nobody is in a hurry.
        if not room.options.slow:
            for person in _without_hand(room):
                stand_in(draft, person.id)
        return
    if room.status == "lobby":
        for person in room.people:
            draft.update(person.id, stand_in=False)
    for person in _without_hand(room):
        draft.update(person.id, dealt_to=person.came_as)
        come_back(draft, person.id)
    if room.between_matches or not any(person.connection and not person.stand_in for person in draft.room.people):
        _hand_over(draft)  # no deal would come otherwise
    seat_those_present(draft)


def _without_hand(room: Room) -> list[Person]:
    return [person for person in room.people if person.connection and not person.may_see_hand(person.came_as)]


def _hand_over(draft: Draft) -> None:
    for person in draft.room.waiting:
        assert person.next_seat is not None
        sit(draft, person.id, person.next_seat)
        draft.notice("admitted", person.id)


def stand_up(draft: Draft, number: int) -> None:
    """Empties the seat. A person stays in the room, and a bot goes."""
    seat = draft.room.seats[number]
    draft.put_seat(number, None)
    if seat and not seat.bot:
        standing = replace(seat, stand_in=False, ready=False, contribution=None, last_act=None)
        draft.set(others=(*draft.room.others, standing))


def vacate(draft: Draft, id: int) -> None:
    """Takes the person's seat from them, if they have one. Once the cards are dealt it goes to a bot."""
    number = draft.room.seat_of(id)
    if number is not None:
        stand_up(draft, number)
        if draft.room.status != "lobby":
            seat_bot(draft, number, draft.room.options.bots)


def sit_out(draft: Draft, id: int) -> None:
    """Someone who is away is offered a seat again when they come."""
    draft.notice("sits_out", id)
    vacate(draft, id)
    draft.update(id, sits_out=bool(draft.person(id).connection))


def seat_bot(draft: Draft, number: int, level: Level) -> None:
    bot = people.new_bot(draft, level)
    draft.put_seat(number, bot)
    people.make_watchers_give_way(draft, bot.name)


def free_seat(draft: Draft) -> int | None:
    """An empty seat; else in the lobby a new one, if the rules allow; else a bot's that is not promised."""
    room = draft.room
    if None in room.seats:
        return room.seats.index(None)
    if room.status == "lobby" and _can_seat(room, len(room.seats) + 1):
        resize(draft, len(room.seats) + 1)
        return len(room.seats)
    promised = [person.next_seat for person in room.waiting]
    return next((number for number in _bots_seats(room) if number not in promised), None)


def seat_those_present(draft: Draft) -> None:
    """Between matches at a named table, members who are there come before those who are not, and before bots."""
    if not (draft.room.title and draft.room.between_matches):
        return
    for person in draft.room.others:
        if person.member and person.connection and not person.sits_out:
            room = draft.room
            empty = [number for number, seat in enumerate(room.seats) if seat is None]
            absent = absent_seats(room)
            own = [number for number in absent if number == room.seat_of(person.claims_to_be)]
            spare = own or empty or absent or _bots_seats(room)
            number = spare[0] if spare else free_seat(draft)
            if number is not None:
                sit(draft, person.id, number)


def absent_seats(room: Room) -> list[int]:
    """The seats that are not kept for those in them: at a named table, unless it plays over days.

    Whoever finished the last match keeps their seat until the table goes back to the lobby.
    """
    if not room.title or room.options.slow:
        return []
    away = [person for person in room.people if not person.connection and person.id not in room.last_players]
    return [number for number, seat in enumerate(room.seats) if seat in away]


def kept_seats(room: Room) -> list[int]:
    absent = absent_seats(room)
    return [number for number, seat in enumerate(room.seats) if seat and not seat.bot and number not in absent]


def resize(draft: Draft, size: int) -> None:
    """Empty seats go first, then bots, then the absent whose seats are not kept, each from the far end."""
    seats, kept, absent = draft.room.seats, kept_seats(draft.room), absent_seats(draft.room)
    if size < len(kept):
        message = f"{len(kept)} people are seated. Someone has to sit out first."
        raise Refusal(Error.SEAT_TAKEN, message, {"people": len(kept), "seats": size})
    empty = [number for number, seat in enumerate(seats) if seat is None]
    by_priority = kept + absent + _bots_seats(draft.room) + empty
    rearrange(draft, sorted(by_priority[:size]))
    draft.set(seats=draft.room.seats + (None,) * (size - len(seats)))


def rearrange(draft: Draft, order: Sequence[int]) -> None:
    """Keeps these seats, in this order."""
    for number in range(len(draft.room.seats)):
        if number not in order:
            stand_up(draft, number)
    draft.set(seats=tuple(draft.room.seats[number] for number in order))


def stand_in(draft: Draft, id: int) -> None:
    if not draft.person(id).stand_in:
        draft.update(id, stand_in=True)
        draft.notice("stand_in", id)


def stop_stand_in(draft: Draft, id: int) -> None:
    """The table waits for that person again, who may still be away."""
    if draft.person(id).stand_in:
        draft.update(id, stand_in=False)
        draft.notice("stand_in_stopped", id)


def come_back(draft: Draft, id: int) -> None:
    if draft.person(id).stand_in:
        draft.update(id, stand_in=False)
        draft.notice("back", id)


def _bots_seats(room: Room) -> list[int]:
    return [number for number, seat in enumerate(room.seats) if seat and seat.bot]


def _can_seat(room: Room, size: int) -> bool:
    try:
        check_playable(room.rules, size)
    except Refusal:
        return False
    return True
