"""Coming and going: who sits where, who watches, and who is connected."""

from collections.abc import Container

from rummy_engine.refusal import Refusal
from rummy_server.protocol import text
from rummy_server.protocol.errors import Error
from rummy_server.protocol.requests import Level
from rummy_server.room.draft import Caller, Draft
from rummy_server.room.log import What
from rummy_server.room.state import Seat, Watcher, hashed

MOVE_SECONDS = 300
_MOVE_CODE_LENGTH = 8
_BOT_NAMES = ("Pixel", "Robo", "Chip", "Turbo", "Nano", "Bit")


def join(draft: Draft, connection: str, name: str) -> None:
    name = text.name(name)
    if None not in draft.room.seats:
        why = "Every seat is taken." if draft.room.status == "lobby" else "The game has begun."
        raise Refusal(Error.ROOM_FULL, f"{why} You can watch, and ask the host for a seat.")
    number = draft.room.seats.index(None)
    draft.put_seat(number, Seat(name))
    _enter(draft, number, connection, draft.new_token())
    draft.notice("joined", number)


def repeat_entry(draft: Draft, connection: str) -> bool:
    """Whether an earlier try, whose outcome the caller never learned, has seated it. If so, it gets a token now."""
    for number, seat in draft.room.people:
        if seat.connection == connection:
            _enter(draft, number, connection, draft.new_token())
            return True
    return False


def resume(draft: Draft, connection: str, token: str) -> None:
    draft.token = hashed(token)
    number = draft.room.seat_with(draft.token)
    if number is None:
        raise Refusal(Error.BAD_TOKEN, "That seat is no longer yours. The host can give it back to you.")
    _enter(draft, number, connection, draft.token)


def offer_move(draft: Draft, number: int) -> None:
    code = text.code_from(draft.world.random(16), _MOVE_CODE_LENGTH)
    draft.set_seat(number, move_code=hashed(code), move_until=draft.now + MOVE_SECONDS * 1000)
    draft.reply |= {"code": code, "seconds": MOVE_SECONDS}


def claim(draft: Draft, connection: str, code: str) -> None:
    given = hashed(text.plain_code(code))
    for number, seat in draft.room.people:
        if seat.move_code == given and draft.now <= seat.move_until:
            draft.set_seat(number, move_code=None, last_act=None)
            _enter(draft, number, connection, draft.new_token())
            draft.notice("moved", number)
            return
    raise Refusal(Error.BAD_CODE, "That code is wrong, used or too old. Get a new one on the other device.")


def watch(draft: Draft, connection: str, name: str | None) -> None:
    put_watcher(draft, Watcher(connection, None if name is None else text.name(name)))
    draft.reply["room"] = draft.room.code


def ask_seat(draft: Draft, caller: Caller, name: str) -> None:
    if draft.room.seat_with(caller.token) is not None:
        raise Refusal(Error.ALREADY_IN_ROOM, "You have a seat already.")
    ask = draft.room.version + 1
    put_watcher(draft, Watcher(caller.connection, text.name(name), ask, draft.new_token()))
    draft.reply["ask"] = ask


def put_watcher(draft: Draft, watcher: Watcher) -> None:
    _drop_watchers(draft, {watcher.connection})
    if len(draft.room.watchers) >= draft.world.most_watchers:
        raise Refusal(Error.RATE_LIMITED, f"At most {draft.world.most_watchers} people can watch one room.")
    draft.set(watchers=(*draft.room.watchers, watcher))


def occupy(draft: Draft, number: int, connection: str, token: bytes | None) -> None:
    """The person in this seat is now the holder of that token, at that connection."""
    _drop_watchers(draft, {connection})
    draft.set_seat(number, connection=connection, token=token)
    come_back(draft, number)
    if draft.room.host is None:
        draft.set(host=number)


def stand_in(draft: Draft, number: int) -> None:
    if not draft.seat(number).stand_in:
        draft.set_seat(number, stand_in=True)
        draft.notice("stand_in", number)


def come_back(draft: Draft, number: int) -> None:
    if draft.seat(number).stand_in:
        draft.set_seat(number, stand_in=False)
        draft.notice("back", number)


def vacate(draft: Draft, number: int, what: What) -> None:
    draft.notice(what, number)
    draft.put_seat(number, None)
    if draft.room.status != "lobby":
        seat_bot(draft, number, draft.room.options.bots)
    if draft.room.host == number:
        heirs = sorted(draft.room.people, key=lambda person: person[1].connection is None)
        draft.set(host=heirs[0][0] if heirs else None, shared_controls=False)
        if heirs:
            draft.notice("host", heirs[0][0])


def seat_bot(draft: Draft, number: int, level: Level) -> None:
    taken = {seat.name for seat in draft.room.seats if seat}
    draft.put_seat(number, Seat(next(name for name in _BOT_NAMES if name not in taken), bot=level))


def disconnect(draft: Draft, connections: Container[str]) -> None:
    _drop_watchers(draft, connections)
    for number, seat in draft.room.people:
        if seat.connection in connections:
            draft.set_seat(number, connection=None)


def reconnect(draft: Draft, caller: Caller) -> int | None:
    """The caller's seat. A node that was taken for dead, and was not, gets its people back this way."""
    number = draft.room.seat_with(caller.token)
    if number is None:
        return None
    holder = draft.seat(number).connection
    if holder is None:
        occupy(draft, number, caller.connection, caller.token)
    elif holder != caller.connection:
        raise Refusal(Error.NOT_SEATED, "Your seat is now played from another window.")
    return number


def _enter(draft: Draft, number: int, connection: str, token: bytes) -> None:
    occupy(draft, number, connection, token)
    draft.reply |= {"room": draft.room.code, "seat": number}


def _drop_watchers(draft: Draft, connections: Container[str]) -> None:
    draft.set(watchers=tuple(watcher for watcher in draft.room.watchers if watcher.connection not in connections))
