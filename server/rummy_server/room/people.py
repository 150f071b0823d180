"""Who someone is: their id, name, face and tokens."""

from itertools import count

from rummy_engine.refusal import Refusal
from rummy_server.protocol import text
from rummy_server.protocol.errors import Error
from rummy_server.protocol.lookalikes import look_alike
from rummy_server.protocol.requests import FACES, Level
from rummy_server.room.draft import Draft
from rummy_server.room.state import Former, Loss, Person, Room, hashed

MOST_MEMBERS = 20
_MOST_TOKENS = 6
_MOST_FORMER = 30
BOT_NAMES = {100: "Pixel", 101: "Robo", 102: "Chip", 103: "Turbo", 104: "Nano", 105: "Bit"}  # by face


def add(draft: Draft) -> int:
    """A nameless watcher, who has yet to be connected."""
    id = _new_id(draft)
    draft.set(others=(*draft.room.others, Person(id, "")))
    return id


def forget(draft: Draft, id: int) -> None:
    """Takes someone who has no seat out of the room."""
    draft.set(others=tuple(other for other in draft.room.others if other.id != id))


def new_bot(draft: Draft, level: Level) -> Person:
    members = [person for person in draft.room.everyone if person.member or person.bot]
    faces = [face for face in BOT_NAMES if all(person.face != face for person in members)]
    face = min(faces, key=lambda face: _is_taken(BOT_NAMES[face], members))
    return Person(_new_id(draft), _unlike(BOT_NAMES[face], members), face, level)


def rename(draft: Draft, id: int, name: str) -> None:
    """A name that looks like another's gets a number. A watcher never keeps a member from a name, and gives way."""
    rivals = [person for person in draft.room.everyone if person.id != id and not has_left(person)]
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
        if id != draft.room.host:  # who may be returning to a table that others have filled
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
            if not has_left(person):
                raise Refusal(Error.FACE_TAKEN, f"{person.name} has that face. Please choose another.")
            draft.update(person.id, face=draft.person(id).face)
    draft.update(id, face=face)


def has_left(person: Person) -> bool:
    """Such a member is remembered only so that the same browser, if it joins again, is the same person."""
    return person.member and not person.tokens


def member_with(room: Room, device: bytes | None) -> Person | None:
    """The member who uses that browser, or else one who did and has left."""
    return min((member for member in room.members if device and member.device == device), key=has_left, default=None)


def new_token(draft: Draft, id: int) -> bytes:
    """Gives the person one more token, in the reply, and returns its hash."""
    token = draft.world.random(24).hex()
    draft.reply["token"] = token
    add_tokens(draft, id, (hashed(token),))
    return hashed(token)


def add_tokens(draft: Draft, id: int, tokens: tuple[bytes, ...]) -> None:
    """The first is always kept, since it may be in a personal link."""
    first, *later = draft.person(id).tokens + tokens
    draft.update(id, tokens=(first, *later[1 - _MOST_TOKENS :]))


def end_tokens(draft: Draft, id: int, why: Loss) -> None:
    person = draft.person(id)
    former = [*draft.room.former, Former(why, id, person.name, person.tokens, person.device, person.member)]
    if len(former) > _MOST_FORMER:
        former.remove(min(former, key=lambda each: each.why == "removed"))
    draft.set(former=tuple(former))
    draft.update(id, tokens=(), device=None, move_code=None, last_act=None, subscriptions=())


def removed(room: Room) -> list[Former]:
    return [former for former in room.former if former.why == "removed"]


def _new_id(draft: Draft) -> int:
    draft.set(last_person=draft.room.last_person + 1)
    return draft.room.last_person


def _make_way_for_member(draft: Draft) -> None:
    members = draft.room.members
    if len(members) >= MOST_MEMBERS:
        gone = next(filter(has_left, members), None)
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
