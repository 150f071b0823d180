"""The server's own backup, on each day on which it runs and a room has changed."""

import asyncio
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

import structlog

from rummy_server.backup import exporting
from rummy_server.store import backups
from rummy_server.store.backend import ID_BYTES, Backend, Damaged, Unreachable

log = structlog.get_logger()

_HOUR = 3600


async def run(backend: Backend, folder: Path | None) -> None:
    while folder:
        try:
            await back_up(backend, folder, date.today())
        except (OSError, Unreachable, Damaged) as error:
            log.error("backup_failed", folder=str(folder), cause=str(error))
        await asyncio.sleep(_HOUR)


async def back_up(backend: Backend, folder: Path, today: date) -> None:
    if any(backups.file_for(folder, today, kind).exists() for kind in (backups.WHOLE, backups.DAMAGED)):
        return
    commits, last = await _commits_in(backend), await asyncio.to_thread(backups.newest, folder, today)
    if not commits or (last and commits == await asyncio.to_thread(backups.commits_in, last)):
        return
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for scratch in folder.glob(f"{exporting.SCRATCH}*"):  # of a server that was killed in mid-backup
        with suppress(OSError):
            if date.fromtimestamp(scratch.stat().st_mtime) < today:
                shutil.rmtree(scratch)
    with exporting.draft_in(folder) as draft:
        report = await exporting.write_file(backend, draft)
        if not await asyncio.to_thread(backups.commits_in, draft):
            raise Damaged("no room could be read back from the new backup")
        kind = backups.DAMAGED if report.damage else backups.WHOLE
        file = draft.replace(backups.file_for(folder, today, kind))
    log.info("backed_up", file=str(file), rooms=report.rooms)
    if report.damage:
        log.error("backup_damaged", rooms=len(report.damage), first=report.damage[0])
    await asyncio.to_thread(backups.prune, folder, kind)


async def _commits_in(backend: Backend) -> set[tuple[str, bytes]]:
    commits = set()
    async for listed in backend.survey(()):
        with suppress(Damaged):
            if found := await backend.read(listed.code, b"", None):
                commits.add((listed.code, found[0][:ID_BYTES]))
    return commits
