"""`rummy rooms`: what the store holds, a way to delete from it, and a new link for someone who has lost theirs."""

import os
from functools import partial
from typing import Annotated

import typer

from rummy_engine.core.refusal import Refusal
from rummy_server.cli.failure import BadInput
from rummy_server.cli.store_options import DataDir, RedisUrl, with_store
from rummy_server.clock import now
from rummy_server.protocol import text
from rummy_server.protocol.errors import Error
from rummy_server.room import changes
from rummy_server.room.state import Room
from rummy_server.store.backend import Backend
from rummy_server.store.rooms import Store

_NODE = "command"
_ROW = "{:6}  {:>6}  {:15}  {}"


def rooms(
    codes: Annotated[list[str] | None, typer.Argument(help="Only these rooms, by code or link.")] = None,
    delete: Annotated[bool, typer.Option("--delete", help="Delete the named rooms for good.")] = False,
    link: Annotated[str | None, typer.Option(metavar="NAME", help="Print a new personal link for this member.")] = None,
    public_url: Annotated[
        str, typer.Option(envvar="RUMMY_PUBLIC_URL", help="The address with which that link begins.")
    ] = "http://127.0.0.1:8000",
    data_dir: DataDir = None,
    redis_url: RedisUrl = "",
) -> None:
    """List the rooms, or show or delete those that are named."""
    named = list(dict.fromkeys(map(_code, codes or ())))
    if delete and not named:
        raise BadInput("--delete needs the codes of the rooms.")
    if link is None:
        with_store(redis_url, data_dir, partial(_delete if delete else _list, named), read_only=not delete)
    elif delete or len(named) != 1:
        raise BadInput("--link needs the code of one room, and does not go with --delete.")
    else:
        with_store(redis_url, data_dir, partial(_print_link, named[0], link, public_url))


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


async def _print_link(code: str, name: str, address: str, backend: Backend) -> None:
    store = Store(backend, _NODE)
    await _require_rooms(store, [code])
    while True:
        try:
            stored = await store.read(code)
            draft = changes.new_link(os.urandom, name, stored.room, now())
        except Refusal as refusal:
            raise BadInput(refusal.message) from None
        if await store.commit(store.prepare(stored, draft.room, draft.entry, draft.now)):
            print(f"{address.rstrip('/')}/r/{code}#me={draft.reply['token']}")
            return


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
