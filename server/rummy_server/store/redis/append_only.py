"""Checks a private Redis's files before it starts, since Redis cuts off some damage in silence, or starts over."""

import json
import shutil
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import hiredis
import structlog

from rummy_server.store.backend import Damaged

log = structlog.get_logger()

FOLDER = "appendonlydir"
_SNAPSHOT = "appendonly.aof"  # as deploy/restore leaves it
_MANIFEST = "appendonly.aof.manifest"
_SIZES = "sizes-at-stop.json"
_CHUNK = 2**20


def exists(data: Path) -> bool:
    # Redis 6 leaves an empty file before the server turns it down.
    snapshot = data / _SNAPSHOT
    return any((data / FOLDER).glob("*")) or (snapshot.exists() and snapshot.stat().st_size > 0)


def written_by(data: Path) -> str:
    """Newer Redises and Valkeys cannot read each other's snapshots."""
    for base in (data / FOLDER).glob("*.base.rdb"):
        with base.open("rb") as file:
            if b"valkey" in file.read(32).lower():
                return "valkey-server"
    return "redis-server"


def note_sizes(data: Path) -> None:
    """After a clean stop nothing is half written, so a file that is shorter at the next start has been cut."""
    sizes = {file.name: file.stat().st_size for file in (data / FOLDER).glob("appendonly.aof.*")}
    (data / FOLDER / _SIZES).write_text(json.dumps(sizes))


def check(data: Path) -> None:
    """Raises Damaged, unless all that is wrong is the torn end that a crash leaves."""
    folder = data / FOLDER
    if not any(folder.glob("*")):
        return
    files = _listed(folder)
    for name, size in _sizes(folder).items():
        if (folder / name).exists() and (folder / name).stat().st_size < size:
            raise Damaged(f"{FOLDER}/{name} has been cut off (delete {_SIZES} beside it to go on with what is left)")
    _mend_end(files[-1])
    (folder / _SIZES).unlink(missing_ok=True)


def _listed(folder: Path) -> list[Path]:
    """The files that Redis would load. The last is the one that it appends to."""
    if not (folder / _MANIFEST).exists():
        raise Damaged(f"{FOLDER}/{_MANIFEST} is missing")
    lines = [line.split() for line in (folder / _MANIFEST).read_text("ascii", "replace").splitlines()]
    entries = [dict(zip(words[::2], words[1::2], strict=False)) for words in lines]
    files = [folder / entry.get("file", "?") for entry in entries if entry.get("type") in ("b", "i")]
    if not files or (files[-1].suffixes[-2:] != [".incr", ".aof"] and any(folder.glob("*.incr.aof"))):
        raise Damaged(f"{FOLDER}/{_MANIFEST} has been cut off")
    for file in files:
        if not file.exists():
            raise Damaged(f"{FOLDER}/{file.name} is missing")
    return files


def _sizes(folder: Path) -> dict[str, int]:
    with suppress(FileNotFoundError, ValueError):
        return dict(json.loads((folder / _SIZES).read_text()))
    return {}


def _mend_end(file: Path) -> None:
    """A power cut can leave zeros, which stop Redis, and half a commit, which it drops. That one was not confirmed."""
    if not file.name.endswith(".incr.aof"):
        return
    end = _end_before_zeros(file)
    if _is_whole(file, end) and end == file.stat().st_size:
        return
    copy = file.parent.parent / f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{file.name}"
    try:
        shutil.copyfile(file, copy)
    except OSError:
        copy.unlink(missing_ok=True)  # on a full disk each try would leave a part
        raise
    with file.open("r+b") as opened:
        opened.truncate(end)
    log.warning("store_mended", cause=f"{FOLDER}/{file.name} had a damaged end, which is dropped", copy=str(copy))


def _end_before_zeros(file: Path) -> int:
    end = read = 0
    with file.open("rb") as opened:
        for chunk in iter(partial(opened.read, _CHUNK), b""):
            if written := len(chunk.rstrip(b"\0")):
                end = read + written
            read += len(chunk)
    return end


def _is_whole(file: Path, end: int) -> bool:
    """Whether the commands up to there end with a complete one, outside any transaction."""
    reader = hiredis.Reader()
    in_transaction = False
    try:
        with file.open("rb") as opened:
            while chunk := opened.read(min(_CHUNK, end - opened.tell())):
                reader.feed(chunk)
                while (command := reader.gets()) is not False:
                    if command in ([b"MULTI"], [b"EXEC"]):
                        in_transaction = command == [b"MULTI"]
    except hiredis.ProtocolError:
        raise Damaged(f"{FOLDER}/{file.name} has bytes in it that Redis did not write") from None
    # The parser takes this for a reply of its own only if it is in the middle of nothing.
    reader.feed(b"+end\r\n")
    with suppress(hiredis.ProtocolError):
        return reader.gets() == b"end" and not in_transaction
    return False
