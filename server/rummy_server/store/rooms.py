"""The store as a node uses it: commits and reads rooms and their archives, finds overdue ones, and keeps leases."""

import hmac
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import structlog
from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.core.refusal import Refusal
from rummy_server.logs import warn_seldom
from rummy_server.protocol.errors import Error
from rummy_server.room import deadlines
from rummy_server.room.log import Entry
from rummy_server.room.state import Room, node_of
from rummy_server.store import census, formats, upgrade_2
from rummy_server.store.backend import ID_BYTES, NEVER, UNSALTED, Backend, Damaged, Dump, Unreachable, Write
from rummy_server.store.census import Census

log = structlog.get_logger()

# What is left of the log when a rematch starts: enough for other nodes to catch up, and to look up a commit.
_ENTRIES_KEPT = 100


class Stored(Struct, frozen=True, gc=False):
    """A room at a commit. `log` has the entries that were asked for, as they are stored."""

    commit: bytes
    room: Room
    log: Sequence[bytes] = ()
    # Known only after this node's own commit, and then the next one need not write them again.
    due: int = 0
    expires: int = 0

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(formats.unpack_entries(self.log))

    @property
    def first_commit(self) -> bytes:
        return self.log[0][:ID_BYTES] if self.log else b""


class Commit(Struct, frozen=True, gc=False):
    """A write that is ready to send. It may be sent any number of times, and takes effect at most once."""

    result: Stored
    write: Write
    deadline: int | None


class Store:
    def __init__(self, backend: Backend, node: str) -> None:
        self._backend = backend
        self._node = node
        self._damaged: set[str] = set()
        self._secret = b""

    def prepare(
        self,
        base: Stored | None,
        room: Room,
        entry: Entry,
        now: int,
        archive: Mapping[str, bytes | None] | None = None,
        deleted: bool = False,
        folded: bytes = b"",
        restart_log: bool = False,
    ) -> Commit:
        """The commit that puts `room` on top of `base`, or creates it, or deletes it with its log and archive.

        `archive` has the fields that change with it; None deletes one. `folded` replaces the log up to `base`.
        """
        commit = formats.new_commit_id(room.version)
        logged = formats.pack(commit, entry)
        room = replace(room, log_bytes=room.log_bytes + len(logged))

        # A room is kept a little longer than promised, so that most commits can leave its expiry alone.
        promised = deadlines.kept_for(room)
        longest = promised + promised // 1000
        if base and not archive and promised <= base.expires - now <= longest:
            kept_for, expires = 0, base.expires
        else:
            kept_for, expires = longest, now + longest
            archive = {**(archive or {}), census.SPARE: census.spare_rank(room, now)}
        deadline = deadlines.next_deadline(room)
        due = deadline or NEVER

        write = Write(
            room.code,
            base.commit if base else b"",
            b"" if deleted else formats.pack(commit, room),
            logged,
            tell=self._other_nodes(base.room if base else room),
            due=0 if base and due == base.due else due,
            kept_for=kept_for,
            entries_kept=_ENTRIES_KEPT if restart_log else 0,
            folded=folded,
            archive=archive,
        )
        return Commit(Stored(commit, room, (), due, expires), write, deadline)

    async def commit(self, commit: Commit) -> bool:
        """False if the room's last commit is not the base: another came first, or this very one has landed before."""
        try:
            return await self._backend.commit(commit.write)
        except Damaged as error:
            raise self._damage(commit.write.code, error) from None
        except Unreachable as error:
            # The lease's small write may still succeed where this one does not, and then nothing else would say so.
            warn_seldom("commit_failed", cause=str(error))
            raise

    async def delete(self, stored: Stored) -> bool:
        """False if the room has changed since. The nodes that serve it are told."""
        code = stored.room.code
        with _whole_store():
            return await self._backend.commit(Write(code, stored.commit, b"", b"", self._other_nodes(stored.room)))

    async def read(self, code: str, *, after: int | None = None, known: Stored | None = None) -> Stored:
        """The room, with its log's entries after that version; or `known` itself if that is still the newest."""
        with self.naming_damage(code):
            found = await self._backend.read(code, known.commit if known else b"", after)
            if found is None:
                raise Refusal(Error.NO_SUCH_ROOM, "There is no room with that code. Please check it.")
            state, entries = found
            if known and not state:
                return known
            room = formats.unpack_room(state)
            if formats.format_of(state) == 2 and room.archived:
                room = upgrade_2.with_finished(room, *await self._backend.read_archive(code, [upgrade_2.TOTALS]))
            return Stored(state[:ID_BYTES], room, entries)

    async def read_archive(self, code: str, names: Sequence[str]) -> Sequence[bytes | None]:
        """These fields of the room's archive, as of one moment; None for each that it does not have."""
        with self.naming_damage(code):
            return await self._backend.read_archive(code, names) if names else []

    @contextmanager
    def naming_damage(self, code: str) -> Iterator[None]:
        """Damage that is found inside the block is logged as that room's, and becomes a refusal."""
        try:
            yield
        except Damaged as error:
            raise self._damage(code, error) from None

    async def set_default(self, name: str, value: bytes) -> bytes:
        """The server-wide value of that name, which becomes `value` if there is none yet. It never expires."""
        with _whole_store():
            return await self._backend.set_default(name, value)

    async def secret(self, purpose: str) -> bytes:
        """32 bytes that nobody can guess: the same on every node and after an import, and others for each purpose."""
        self._secret = self._secret or await self.set_default("secret", secrets.token_bytes(32))
        return hmac.digest(self._secret, purpose.encode(), "sha256")

    async def creator_tag(self, address: str) -> bytes:
        """Short enough not to give the address away, and long enough that two hardly ever share it."""
        return (await self.secret(f"address {address}"))[:3]

    async def upgrade(self) -> None:
        with _whole_store():
            await self._backend.upgrade()

    async def is_over(self, code: str) -> bool:
        """Whether the time for which that room is promised has passed."""
        with self.naming_damage(code):
            dump = await self._backend.dump(code)
        return dump is not None and dump.kept_for <= 0

    async def overdue(self, before: int) -> tuple[list[str], int]:
        """Rooms with a deadline before that time, and how many rooms there are in all."""
        with _whole_store():
            return await self._backend.overdue(before)

    async def fullness(self) -> float:
        return await self._backend.fullness()

    async def take_census(self) -> Census:
        with _whole_store():
            return await census.take(self._backend)

    async def is_served(self, room: Room) -> bool:
        """Whether anyone is connected to it, on a node that is alive."""
        return any([await self.has_lease(node) for node in {node_of(connection) for connection in room.connections}])

    async def renew_lease(self, milliseconds: int) -> None:
        with _whole_store():
            await self._backend.renew_lease(self._node, milliseconds)

    async def has_lease(self, node: str) -> bool:
        with _whole_store():
            return await self._backend.has_lease(node)

    async def listen(self, changed: Callable[[str | None], None]) -> None:
        """Names each room that another node changes while this one serves it; None if some may have been missed."""
        await self._backend.listen(self._node, changed)

    def _other_nodes(self, room: Room) -> set[str]:
        """A room knows its connections' nodes, so a room that one node serves alone tells nobody."""
        nodes = set()
        for person in room.seats + room.others:
            if person and person.connection and not person.connection.startswith(self._node):
                nodes.add(node_of(person.connection))
        return nodes

    def _damage(self, code: str, cause: Exception) -> Refusal:
        if code not in self._damaged:
            self._damaged.add(code)
            log.error("room_damaged", room=code, cause=str(cause))
        message = "This room's saved data is damaged. Whoever runs the server can restore it from a backup."
        return Refusal(Error.UNREADABLE_ROOM, message)


@contextmanager
def _whole_store() -> Iterator[None]:
    """Damage that is no one room's is, to the server, a store that does not answer."""
    try:
        yield
    except Damaged as error:
        raise Unreachable(f"the store is damaged: {error}") from None


def upgraded(dump: Dump) -> Dump:
    """What `Backend.upgrade` does, for a room that comes from a file."""
    try:
        deadline = deadlines.next_deadline(formats.unpack_room(dump.state))
    except (Damaged, Refusal):
        deadline = None
    archive = {name: value for name, value in dump.archive.items() if name != UNSALTED}
    return replace(dump, due=deadline or NEVER, archive=archive)
