"""Who someone is: their id, name and face."""

from itertools import count

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol import text
from rummy_server.protocol.errors import Error
from rummy_server.protocol.lookalikes import look_alike
from rummy_server.protocol.requests import FACES, Level
from rummy_server.room.draft import Draft
from rummy_server.room.state import Former, Person, Room

MOST_MEMBERS = 20
BOT_NAMES = {100: "Pixel", 101: "Robo", 102: "Chip", 103: "Turbo", 104: "Nano", 105: "Bit"}  # by face


def add(draft: Draft) -> int:
    """A nameless watcher, who has yet to be connected."""
    id = new_id(draft)
    draft.set(others=(*draft.room.others, Person(id, "")))
    return id


def forget(draft: Draft, id: int) -> None:
    """Takes someone who has no seat out of the room."""
    draft.set(others=tuple(other for other in draft.room.others if other.id != id))


def new_bot(draft: Draft, level: Level) -> Person:
    members = [person for person in draft.room.everyone if person.member or person.bot]
    faces = [face for face in BOT_NAMES if all(person.face != face for person in members)]
    face = min(faces, key=lambda face: _is_taken(BOT_NAMES[face], members))
    return Person(new_id(draft), _unlike(BOT_NAMES[face], members), face, level)


def rename(draft: Draft, id: int, name: str) -> None:
    """A name that looks like another's gets a number. A watcher never keeps a member from a name, and gives way."""
    rivals = [person for person in draft.room.everyone if person.id != id and not person.has_left]
    if draft.person(id).member:
        rivals = [person for person in rivals if person.member or person.bot]
    draft.update(id, name=_unlike(name, rivals))
    if draft.person(id).member:
        make_watchers_give_way(draft, draft.person(id).name)


def make_watchers_give_way(draft: Draft, name: str) -> None:
    for watcher in draft.room.watchers:
        if look_alike(watcher.name, name):
            rename(draft, watcher.id, watcher.name)


def make_member(draft: Draft, id: int, name: str, face: int | None = None) -> None:
    """`face` is a wish. A member who comes again keeps the face that they had."""
    if not draft.person(id).member:
        _make_way_for_member(draft)
        taken = {person.face for person in draft.room.everyone}
        free = [each for each in range(FACES) if each not in taken]
        by_lot = free[int.from_bytes(draft.world.random(4)) % len(free)]
        draft.update(id, member=True, face=face if face in free else by_lot)
    draft.update(id, ask=None, sits_out=False)
    rename(draft, id, name)


def set_face(draft: Draft, id: int, face: int) -> None:
    for person in draft.room.everyone:
        if person.face == face and person.id != id:
            if not person.has_left:
                raise Refusal(Error.FACE_TAKEN, f"{person.name} has that face. Please choose another.")
            draft.update(person.id, face=draft.person(id).face)
    draft.update(id, face=face)


def member_named(room: Room, name: str) -> Person:
    """One who has left only if nobody else has that name."""
    named = [member for member in room.members if look_alike(member.name, name.strip())]
    if not named:
        names = ", ".join(member.name for member in room.members)
        raise Refusal(Error.NO_SUCH_PERSON, f"No member of this table is called {name!r}. It has: {names}.")
    return min(named, key=lambda member: member.has_left)


def removed(room: Room) -> list[Former]:
    return [former for former in room.former if former.why == "removed"]


def new_id(draft: Draft) -> int:
    draft.set(last_person=draft.room.last_person + 1)
    return draft.room.last_person


def _make_way_for_member(draft: Draft) -> None:
    members = draft.room.members
    if len(members) >= MOST_MEMBERS:
        gone = next((member for member in members if member.has_left), None)
        if gone is None:
            message = f"A table has at most {MOST_MEMBERS} members. The host can remove one."
            raise Refusal(Error.ROOM_FULL, message, {"why": "members", "limit": MOST_MEMBERS})
        forget(draft, gone.id)


def _is_taken(name: str, rivals: list[Person]) -> bool:
    return any(look_alike(name, rival.name) for rival in rivals)


def _unlike(name: str, rivals: list[Person]) -> str:
    numbers, free = count(2), name
    while _is_taken(free, rivals):
        suffix = f" {next(numbers)}"
        free = name[: text.LONGEST_NAME - len(suffix)] + suffix
    return free
