"""All that the server asks of Redis, as Lua scripts over opaque bytes, and what it takes to run them."""

import hashlib
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Protocol

PARTITIONS = 64
"""Part of the stored format: a room's keys carry its partition as their hash tag."""

Argument = bytes | str | int


class Unreachable(Exception):
    """Redis gave no answer, or an error. A script may or may not have run."""


class Script:
    def __init__(self, keys: int, source: str) -> None:
        self.keys = keys
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


class Backend(Protocol):
    """Something that runs the scripts. `shared` says whether other nodes can reach it too."""

    shared: bool

    def run(self, partition: int, script: Script, *arguments: Argument) -> Awaitable[Any]: ...

    def one_partition_each(self) -> Iterable[int]:
        """A partition on each server that holds any."""

    async def fullness(self) -> float:
        """The share of its memory limit that the fullest server uses; 0 where there is no limit."""

    async def listen(self, channel: str, heard: Callable[[bytes | None], None]) -> None:
        """Passes on this channel's messages from every partition, for ever; None whenever some may have been lost."""


def key(partition: int, name: str) -> str:
    return f"rummy:{{{partition}}}:{name}"


# The only script that writes a room. A stored room and a log entry both begin with their commit's id, of 16 bytes.
# SET comes first: Redis checks its memory at a script's first write only, so a full Redis changes nothing.
COMMIT = Script(
    3,
    """
local room, log, deadlines = KEYS[1], KEYS[2], KEYS[3]
local base, state, entry, kept_for = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local deadline, code, entries_kept = ARGV[5], ARGV[6], ARGV[7]
if string.sub(redis.call('GET', room) or '', 1, 16) ~= base then return 0 end
redis.call('SET', room, state, 'PX', kept_for)
redis.call('RPUSH', log, entry)
if entries_kept ~= '' then redis.call('LTRIM', log, '-' .. entries_kept, '-1') end
redis.call('PEXPIRE', log, kept_for)
redis.call('ZADD', deadlines, deadline, code)
for i = 8, #ARGV do redis.call('SPUBLISH', ARGV[i], code) end
return 1
""",
)

# 0 if there is no such room, 1 if its last commit is the known one, else the room and the entries after a version.
# An id begins with its version in eight hex digits.
READ = Script(
    3,
    """
local room, log, deadlines = KEYS[1], KEYS[2], KEYS[3]
local known, after, code = ARGV[1], ARGV[2], ARGV[3]
local state = redis.call('GET', room)
if not state then redis.call('ZREM', deadlines, code) return 0 end
if string.sub(state, 1, 16) == known then return 1 end
local missed = after ~= '' and tonumber(string.sub(state, 1, 8), 16) - tonumber(after) or 0
if missed <= 0 then return {state, {}} end
return {state, redis.call('LRANGE', log, string.format('-%d', missed), '-1')}
""",
)

# Every room is in its partition's deadlines, at the latest with its expiry, so this counts the rooms too.
OVERDUE = Script(
    1,
    "return {redis.call('ZCARD', KEYS[1]), redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', '0', '100')}",
)

RENEW_LEASE = Script(1, "redis.call('SET', KEYS[1], '1', 'PX', ARGV[1]) return 1")
HAS_LEASE = Script(1, "return redis.call('EXISTS', KEYS[1])")
