"""`rummy rooms`: what the store holds, and a way to delete from it."""

from functools import partial
from typing import Annotated

import typer

from rummy_engine.refusal import Refusal
from rummy_server.cli.failure import BadInput
from rummy_server.cli.store_options import DataDir, RedisUrl, with_store
from rummy_server.protocol import text
from rummy_server.protocol.errors import Error
from rummy_server.room.state import Room
from rummy_server.store.backend import Backend
from rummy_server.store.rooms import Store

_NODE = "command"
_ROW = "{:6}  {:>6}  {:15}  {}"


def rooms(
    codes: Annotated[list[str] | None, typer.Argument(help="Only these rooms, by code or link.")] = None,
    delete: Annotated[bool, typer.Option("--delete", help="Delete the named rooms for good.")] = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = "",
) -> None:
    """List the rooms, or show or delete those that are named."""
    named = list(dict.fromkeys(map(_code, codes or ())))
    if delete and not named:
        raise BadInput("--delete needs the codes of the rooms.")
    with_store(redis_url, data_dir, partial(_delete if delete else _list, named), read_only=not delete)


async def _list(codes: list[str], backend: Backend) -> None:
    store = Store(backend, _NODE)
    await _require_rooms(store, codes)
    print(_ROW.format("code", "KB", "status", "table and people"))
    async for listed in backend.survey(()):
        if codes and listed.code not in codes:
            continue
        try:
            room = (await store.read(listed.code)).room
            status, who = str(room.status), _who(room)
        except Refusal as refusal:
            if refusal.code == Error.NO_SUCH_ROOM:
                continue
            status, who = refusal.code, ""
        print(_ROW.format(listed.code, f"{listed.size / 1000:.1f}", status, who).rstrip())


async def _delete(codes: list[str], backend: Backend) -> None:
    store = Store(backend, _NODE)
    await _require_rooms(store, codes)
    for code in codes:
        try:
            while not await store.delete(await store.read(code)):
                pass
        except Refusal:
            await backend.delete(code)
        print(f"Deleted {code}.")


async def _require_rooms(store: Store, codes: list[str]) -> None:
    if missing := [code for code in codes if not await _exists(store, code)]:
        raise BadInput(f"There is no room {', '.join(missing)}. Nothing was changed.")


async def _exists(store: Store, code: str) -> bool:
    try:
        await store.read(code)
    except Refusal as refusal:
        return refusal.code != Error.NO_SUCH_ROOM
    return True


def _code(typed: str) -> str:
    try:
        return text.room_code(typed)
    except Refusal:
        raise BadInput(f"{typed!r} is no room's code. Nothing was changed.") from None


def _who(room: Room) -> str:
    names = ", ".join(member.name for member in room.members)
    return f"{room.title}: {names}" if room.title else names
