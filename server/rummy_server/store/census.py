"""Who holds how much of the store, and which rooms may give way to new ones."""

from collections import defaultdict
from dataclasses import dataclass, field

from rummy_server.clock import now
from rummy_server.room.state import Room
from rummy_server.store.backend import Backend

# Fields of each room's archive, so that a census need not read the rooms.
CREATOR, SPARE = "_origin", "_spare"


def is_lasting(room: Room) -> bool:
    """Such a room outlives its time, until the store needs the space."""
    return bool(room.title) or (room.options.slow and not room.between_matches)


def is_spare(room: Room) -> bool:
    """A lasting room, and one of two people now or in a finished match, always stays for its promised time."""
    return not is_lasting(room) and not room.played_together and len(room.members) < 2


def spare_rank(room: Room, at: int) -> bytes | None:
    """Sorts rooms in the order in which they give way: the unplayed ones first, and the longest unused."""
    return bytes([room.matches > 0]) + at.to_bytes(6) if is_spare(room) else None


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
    over: dict[str, tuple[bytes, int]] = field(default_factory=dict)  # the same, of those whose time is over

    def add(self, code: str, creator: bytes, size: int) -> None:
        self.rooms += 1
        self.size += size
        if creator:  # rooms of earlier releases have none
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
    census, ranked, over = Census(), [], []
    async for listed in backend.survey((CREATOR, SPARE)):
        creator, rank = listed.fields
        census.add(listed.code, creator or b"", listed.size)
        if rank:
            ranked.append((rank, listed.code, creator or b"", listed.size))
        if listed.expires <= now():
            over.append((listed.expires, listed.code, creator or b"", listed.size))
    census.over = {code: (creator, size) for _, code, creator, size in sorted(over)}
    census.spare = {code: (creator, size) for _, code, creator, size in sorted(ranked)}
    return census
