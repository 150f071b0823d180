"""All that the server asks of a store, over opaque bytes. Redis and SQLite each provide it."""

from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

ID_BYTES = 16
"""A stored room and a log entry both begin with their commit's id, and that with its version in eight hex digits."""

NEVER = 2**52
"""When a room with no deadline is due."""

UNSALTED = "_creator"
"""The archive's field in which release 1.1 kept a plain hash of the creator's address."""


class Unreachable(Exception):
    """The store gave no answer, or an error. A write may or may not have landed."""


class Damaged(Exception):
    """The store works, but what it has of one room is not what a server wrote."""


class Write(Struct, frozen=True, gc=False):
    """One commit. Most are plain moves, which leave everything from `due` on as it is."""

    code: str
    base: bytes  # the id of the commit that must be the room's last; empty for a new room
    state: bytes  # empty to delete the room
    entry: bytes
    tell: Collection[str] = ()  # the other nodes that serve the room
    due: int = 0  # when `overdue` is to name the room
    kept_for: int = 0  # from now, if that is longer; always given for a new room and with a change of the archive
    entries_kept: int = 0  # how many of the log's last entries stay
    folded: bytes = b""  # takes the place of all entries before this one
    archive: Mapping[str, bytes | None] | None = None  # None deletes a field


class Dump(Struct, frozen=True, array_like=True):
    """All of one room, as of one moment."""

    code: str
    state: bytes
    log: Sequence[bytes]
    archive: dict[str, bytes]
    due: int
    kept_for: int  # less than 1 if its time is over


class Listed(Struct, frozen=True):
    """A room in a survey: about how many bytes it takes, when its time is over, and some fields of its archive."""

    code: str
    size: int
    expires: int
    fields: Sequence[bytes | None]


class Backend(Protocol):
    async def upgrade(self) -> None:
        """Earlier releases let the store delete a room at its expiry, and made it due then. Undoes both."""

    async def commit(self, write: Write) -> bool:
        """All of it, durably; or nothing and False, if the room's last commit is not the base."""

    async def read(self, code: str, known: bytes, after: int | None) -> tuple[bytes, Sequence[bytes]] | None:
        """The room and its log's entries after a version. The room is empty if its last commit is the known one."""

    async def read_archive(self, code: str, names: Sequence[str]) -> Sequence[bytes | None]: ...

    async def overdue(self, before: int) -> tuple[list[str], int]:
        """Some of the rooms that were due before that time, and how many rooms there are in all."""

    async def fullness(self) -> float:
        """The share of its space that the store uses; 0 where it has no limit."""

    async def set_default(self, name: str, value: bytes) -> bytes:
        """The server-wide value of that name, which becomes `value` if there is none yet."""

    async def values(self) -> dict[str, bytes]: ...

    async def set_value(self, name: str, value: bytes) -> None: ...

    async def renew_lease(self, node: str, milliseconds: int) -> None:
        """Unreachable while any of the store takes no writes."""

    async def has_lease(self, node: str) -> bool: ...

    async def listen(self, node: str, changed: Callable[[str | None], None]) -> None:
        """For ever, names each room of which that node is told; None whenever some may have been missed."""

    def survey(self, names: Sequence[str]) -> AsyncIterator[Listed]:
        """Every room that is there from start to end, at least once, without holding them all in memory."""

    async def dump(self, code: str) -> Dump | None: ...

    async def restore(self, dump: Dump, *, overwrite: bool) -> bool:
        """False if a room with that code is there, and stays."""

    async def delete(self, code: str) -> bool:
        """Whatever its state, a damaged room too. False if there was none."""
