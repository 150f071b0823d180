"""Reads `rooms.burner`, in which release 1.0 kept its rooms without Redis: a snapshot of burner-redis, in msgpack."""

from pathlib import Path
from typing import Any

import msgspec

from rummy_server.store.backend import Damaged, Dump


def read_rooms(file: Path) -> list[Dump]:
    try:
        return _rooms(msgspec.msgpack.decode(file.read_bytes())[0])
    except (ValueError, TypeError, LookupError) as error:
        raise Damaged(f"{file.name} cannot be read ({error})") from None


def _rooms(keys: list[Any]) -> list[Dump]:
    states, logs = {}, {}
    deadlines: dict[str, int] = {}
    for key, (value, kept_for) in keys:
        match bytes(key).decode().split(":")[2:]:
            case ["room", code]:
                states[code] = bytes(value["String"]), kept_for
            case ["log", code]:
                logs[code] = [bytes(entry) for entry in value["List"]]
            case ["deadlines"]:
                deadlines |= {bytes(code).decode(): int(due) for due, code in value["SortedSet"][0]}
    return [Dump(code, state, logs[code], {}, deadlines[code], kept_for) for code, (state, kept_for) in states.items()]
