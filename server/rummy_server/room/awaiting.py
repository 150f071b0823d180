"""What the table waits for, besides a move: something that only those in charge can do."""

from typing import Literal, NamedTuple

from rummy_server.room.state import Person, Room

Need = Literal["ask", "start", "rematch"]


class Wait(NamedTuple):
    need: Need
    name: str  # of someone who waits


def waiting_for(room: Room) -> Wait | None:
    for person in room.others:
        if ask := person.open_ask:
            return Wait("ask", ask.name or person.name)
    if not room.between_matches:
        return None
    if room.match:
        waiting = [member for member in room.members if member.ready]
    else:
        waiting = [person for person in room.people if person.id != room.host and _is_there(room, person)]
    if not waiting or any(room.is_in_charge(person) for person in waiting):
        return None
    return Wait("rematch" if room.match else "start", waiting[-1].name)


def _is_there(room: Room, person: Person) -> bool:
    return room.options.slow or person.connection is not None
