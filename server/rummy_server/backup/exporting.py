"""Writes a store to an export, room by room, and finds damage while an earlier export still has the room whole."""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from rummy_engine.core.refusal import Refusal
from rummy_server.standings import fields
from rummy_server.store import formats
from rummy_server.store.backend import Backend, Damaged, Dump
from rummy_server.store.export import Writer

SCRATCH = ".rummy-"
_STANDINGS = (fields.INDEX, fields.EARLIER, "summary/", "record/", "totals/")


@dataclass
class Report:
    rooms: int = 0
    damage: list[str] = field(default_factory=list)  # a sentence for each damaged room


async def write(backend: Backend, file: IO[bytes]) -> Report:
    report, writer = Report(), Writer(file, await backend.values())
    async for listed in backend.survey(()):
        outcome = "left out"
        try:
            if room := await backend.dump(listed.code):
                await asyncio.to_thread(writer.add, room)
                report.rooms, outcome = report.rooms + 1, "exported as it is"
                await asyncio.to_thread(_check, room)
        except Damaged as error:
            report.damage.append(f"Room {listed.code} is damaged, and {outcome}: {error}")
    writer.finish()
    return report


async def write_file(backend: Backend, file: Path) -> Report:
    with file.open("wb") as opened:
        report = await write(backend, opened)
        opened.flush()
        await asyncio.to_thread(os.fsync, opened)
    return report


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A file that only its owner can read, and that goes again unless it is renamed."""
    with tempfile.TemporaryDirectory(dir=folder, prefix=SCRATCH, ignore_cleanup_errors=True) as scratch:
        draft = Path(scratch) / "draft"
        draft.touch(0o600)
        yield draft


def _check(room: Dump) -> None:
    try:
        formats.unpack_room(room.state)
        formats.unpack_entries(room.log)
    except Refusal:
        return  # a newer format is no damage
    names = [name for name in room.archive if name.startswith(_STANDINGS)]
    try:
        if names:
            names += map(fields.summary, fields.unpack(room.archive.get(fields.INDEX), fields.Index).matches)
        for name in set(names):
            fields.unpack(room.archive.get(name), object)
    except Refusal:
        raise Damaged("its earlier matches cannot all be read") from None
