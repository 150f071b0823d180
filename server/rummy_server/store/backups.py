"""The folder of daily exports: their names, which is the newest, and which are kept."""

from datetime import date
from pathlib import Path

from rummy_server.store.backend import ID_BYTES
from rummy_server.store.export import BadExport, Reader

FOLDER = "backups"
WHOLE, DAMAGED = ".export", ".damaged.export"  # the second has a damaged room, and is counted apart
_DAYS, _MONTHS = 7, 12


def file_for(folder: Path, day: date, kind: str) -> Path:
    return folder / f"rooms-{day}{kind}"


def commits_in(file: Path) -> set[tuple[str, bytes]]:
    """Each room's code and last commit; none if the file is not whole."""
    try:
        with file.open("rb") as opened:
            return {(room.code, room.state[:ID_BYTES]) for room in Reader(opened).rooms()}
    except (OSError, BadExport):
        return set()


def newest(folder: Path, today: date) -> Path | None:
    """Of those that can be imported. One from the future was dated by a wrong clock, and comes last."""
    files = [*_listed(folder, WHOLE), *_listed(folder, DAMAGED)]
    files.sort(key=lambda file: (_day(file) <= str(today), _day(file)), reverse=True)
    return next(filter(commits_in, files), None)


def prune(folder: Path, kind: str) -> None:
    """By count and not by age, so that neither a pause nor a wrong clock empties the folder."""
    files = list(filter(commits_in, _listed(folder, kind)))
    first_of_month = {_day(file)[:7]: file for file in reversed(files)}
    for file in set(files[:-_DAYS]) - set(sorted(first_of_month.values())[-_MONTHS:]):
        file.unlink(missing_ok=True)


def _listed(folder: Path, kind: str) -> list[Path]:
    return sorted(folder.glob(f"rooms-????-??-??{kind}"))


def _day(file: Path) -> str:
    return file.name.removeprefix("rooms-")[:10]
