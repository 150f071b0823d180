"""`rummy export` and `rummy import`. Each holds one room in memory at a time."""

import asyncio
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Annotated

import typer

from rummy_server.backup import exporting
from rummy_server.cli.failure import BadInput
from rummy_server.cli.store_options import DataDir, RedisUrl, data_folder, with_store
from rummy_server.store.backend import Backend, Damaged
from rummy_server.store.export import BadExport, Reader
from rummy_server.store.rooms import upgraded

_PIPE = Path("-")


def export(
    file: Annotated[Path, typer.Argument(help="The file to write, or - for standard output.")],
    force: Annotated[bool, typer.Option("--force", help="Replace an export by an empty or damaged one too.")] = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = "",
) -> None:
    """Write every room, with its history, to one file. People can play meanwhile."""
    try:
        if file == _PIPE:
            report = with_store(redis_url, data_dir, partial(exporting.write, file=sys.stdout.buffer), read_only=True)
            is_written = True
        elif file.exists() and not _is_replaceable(file):
            raise BadInput(f"{file} is there already, and is no earlier export. Choose another name.")
        else:
            with exporting.draft_in(file.resolve().parent) as draft:
                report = with_store(redis_url, data_dir, partial(exporting.write_file, file=draft), read_only=True)
                is_written = force or not file.exists() or bool(report.rooms and not report.damage)
                if is_written:
                    draft.replace(file.resolve())
    except OSError as error:
        raise BadInput(f"Cannot write {file}: {error.strerror}.") from None
    faults = report.damage or ([] if report.rooms or force else ["The store has no room. Is it the server's?"])
    if is_written:
        print(f"Exported {_rooms(report.rooms)}.", file=sys.stderr if file == _PIPE else sys.stdout)
    else:
        faults.append(f"The earlier {file} is kept. Choose another name, or replace it with --force.")
    for fault in faults:
        print("rummy:", fault, file=sys.stderr)
    if faults:
        raise typer.Exit(1)


def import_(
    file: Annotated[Path, typer.Argument(help="A file of `rummy export`, or - for standard input.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace rooms that are there already.")] = False,
    repair: Annotated[bool, typer.Option("--repair", help="Set a damaged data directory's files aside first.")] = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = "",
) -> None:
    """Read the rooms of an export into a store of any kind."""
    try:
        with _reading(file) as opened:
            for _ in Reader(opened).rooms():
                pass  # to the end first, so that a cut file imports nothing
            if repair and not redis_url.strip():
                _set_aside(data_folder(data_dir))
            counts = with_store(redis_url, data_dir, partial(_import, Reader(opened), overwrite), create=True)
    except OSError as error:
        raise BadInput(f"Cannot read {file}: {error.strerror}.") from None
    except BadExport as error:
        raise BadInput(f"{'The input' if file == _PIPE else file} {error}. Nothing was imported.") from None
    print(f"Imported {_rooms(counts['imported'])}.")
    if counts["skipped"]:
        print(f"Skipped {_rooms(counts['skipped'])} that the store has already; --overwrite replaces those.")
    if counts["values replaced"]:
        print("The server's keys were replaced by those in the file. Restart any server that is running on this store.")
    if counts["values kept"]:
        print("The store keeps its own keys, so players at the imported tables must turn notifications on again.")
    if counts["damaged"]:
        raise typer.Exit(1)


def _set_aside(folder: Path) -> None:
    from rummy_server.store.directory import has_store, set_aside_if_damaged

    if has_store(folder) and (aside := asyncio.run(set_aside_if_damaged(folder))):
        print(f"The damaged files are now in {aside}.")


async def _import(reader: Reader, overwrite: bool, backend: Backend) -> Counter[str]:
    counts: Counter[str] = Counter()
    # A server makes its keys when it starts. While it has no rooms, nothing depends on them.
    _, rooms_before = await backend.overdue(0)
    for name, value in reader.values.items():
        if await backend.set_default(name, value) == value:
            continue
        if overwrite or not rooms_before:
            await backend.set_value(name, value)
            counts["values replaced"] += 1
        elif name == "push_key":
            counts["values kept"] += 1
    for room in reader.rooms():
        try:
            counts["imported" if await backend.restore(upgraded(room), overwrite=overwrite) else "skipped"] += 1
        except Damaged as error:
            print(f"rummy: Room {room.code} is damaged, and left out: {error}", file=sys.stderr)
            counts["damaged"] += 1
    return counts


def _is_replaceable(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as opened:
        try:
            Reader(opened)
        except BadExport:
            return file.stat().st_size == 0
    return True


@contextmanager
def _reading(file: Path) -> Iterator[IO[bytes]]:
    """A file that can be read twice."""
    if file != _PIPE:
        with file.open("rb") as opened:
            yield opened
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(sys.stdin.buffer, copy)
        yield copy


def _rooms(count: int) -> str:
    return "1 room" if count == 1 else f"{count} rooms"
