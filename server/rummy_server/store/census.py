"""Who holds how much of the store, and which rooms may give way to new ones."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field

from rummy_server.room.state import Room
from rummy_server.store.backend import Backend

# Fields of each room's archive, so that a census need not read the rooms.
CREATOR, SPARE = "_creator", "_spare"


def creator_tag(address: str) -> bytes:
    """Short enough not to give the address away, and long enough that two hardly ever share it."""
    return hashlib.sha256(address.encode()).digest()[:3]


def is_spare(room: Room) -> bool:
    """A room of two people, now or in a finished match, always stays for its promised time."""
    return not room.played_together and len(room.members) < 2


def spare_rank(room: Room, now: int) -> bytes | None:
    """Sorts rooms in the order in which they give way: the unplayed ones first, and the longest unused."""
    return bytes([room.matches > 0]) + now.to_bytes(6) if is_spare(room) else None


@dataclass
class Holding:
    size: int = 0
    codes: set[str] = field(default_factory=set)


@dataclass
class Census:
    rooms: int = 0
    size: int = 0
    holdings: defaultdict[bytes, Holding] = field(default_factory=lambda: defaultdict(Holding))  # by creator
    spare: dict[str, tuple[bytes, int]] = field(default_factory=dict)  # creator and size by code, in order

    def add(self, code: str, creator: bytes, size: int) -> None:
        self.rooms += 1
        self.size += size
        if creator:  # rooms of release 1.0 have none
            self.holdings[creator].size += size
            self.holdings[creator].codes.add(code)

    def remove(self, code: str, creator: bytes, size: int) -> None:
        self.rooms -= 1
        self.size -= size
        if creator:
            self.holdings[creator].size -= size
            self.holdings[creator].codes.discard(code)


async def take(backend: Backend) -> Census:
    """`spare` is as of each room's last renewal, so a room must be looked at before it is deleted."""
    census, ranked = Census(), []
    async for listed in backend.survey((CREATOR, SPARE)):
        creator, rank = listed.fields
        census.add(listed.code, creator or b"", listed.size)
        if rank:
            ranked.append((rank, listed.code, creator or b"", listed.size))
    census.spare = {code: (creator, size) for _, code, creator, size in sorted(ranked)}
    return census
